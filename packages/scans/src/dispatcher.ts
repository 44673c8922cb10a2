import { CupelError, type Depth, LIMITS, unavailable } from "@cupel/contract";
import {
  Admission,
  Blobs,
  bareOrigin,
  type Lane,
  laneOf,
  Monitor,
  type PipelineState,
  Queues,
  queueDown,
  queueOf,
  type Redis,
  Replies,
  type ScanResult,
  STAGES,
  type Stage,
  type Step,
  stageDown,
  type Ticket,
} from "@cupel/pipeline";
import { repeat } from "@cupel/runtime";
import type { Subject } from "./subject.ts";

/** A queue whose front has waited this long is not keeping up, and a newcomer would only time out in it. */
const STALE_QUEUE_SECONDS = 15;

const STEPS = ["fetch", "analyze", "sign"] as const;

export interface DispatcherSettings {
  issuer: string;
  blobBudgetBytes: number;
  /** The most scans that may wait, in this gateway or in any one queue. */
  maxWaiting: number;
}

export interface ScanOrder {
  scanId: string;
  subject: Subject;
  depth: Depth;
  allowPrivate: boolean;
  urgency?: "single" | "batch";
  forComparison?: boolean;
  /** Whose share it counts against, and whether nobody wants it any more. */
  caller?: { id: string; gone?(): boolean };
}

const queueFull = (): CupelError =>
  unavailable("overloaded", "The scan queue is full. Nothing was charged; try again shortly.");

/** Bytes that the caller sent have no need of the fetcher. */
const stagesFor = (subject: Subject): readonly Stage[] => ("fetch" in subject ? STAGES : ["analyzer", "signer"]);

/** The gateway's end of the pipeline: admits a scan, sends it off and waits for its result. */
export class Dispatcher {
  readonly queues: Queues;
  readonly monitor: Monitor;
  readonly blobs: Blobs;
  private readonly replies: Replies;
  private readonly admission: Admission;
  private readonly stopWatching: () => Promise<void>;

  constructor(
    redis: Redis,
    readonly settings: DispatcherSettings,
  ) {
    this.queues = new Queues(redis);
    this.monitor = new Monitor(this.queues);
    this.blobs = new Blobs(redis, settings.blobBudgetBytes);
    this.replies = new Replies(redis);
    this.admission = new Admission(settings.maxWaiting);
    this.stopWatching = repeat(
      500,
      async () => this.replies.review(await this.monitor.refresh()),
      () => {},
    );
  }

  /** Why scans that need these stages cannot run at all. */
  outage(
    stages: readonly Stage[] = STAGES,
    { epoch, workers }: PipelineState = this.monitor.state,
  ): CupelError | undefined {
    if (epoch === undefined || !this.replies.listening) return queueDown();
    const missing = stages.find((stage) => workers[stage] === 0);
    return missing && stageDown(missing);
  }

  /** Whether a scan of this rank would wait too long. By default: whether even a caller's first scan is refused. */
  isBackedUp(steps: readonly Step[] = STEPS, lane: Lane = "single", rank = 0): boolean {
    const { queues, frontRanks } = this.monitor.state;
    return steps.some((step) => {
      const name = queueOf(step, lane);
      const { waiting = 0, oldest_seconds: age = 0 } = queues[name] ?? {};
      if (rank < (frontRanks?.[name] ?? 0)) return false;
      // A bulk queue is old whenever an audit runs, and a batch overtakes those jobs.
      return waiting >= this.settings.maxWaiting || (lane === "single" && age > STALE_QUEUE_SECONDS);
    });
  }

  /** Gives the signed result, or fails with the 422 or 503 that ended the scan. */
  async run({ subject, urgency = "single", caller, ...order }: ScanOrder): Promise<ScanResult> {
    const { issuer } = this.settings;
    const ticket: Ticket = {
      ...order,
      urgency,
      issuer,
      deadline: Date.now() + LIMITS.scanMs,
      replyTo: this.replies.channel,
      caller: caller?.id,
    };
    const stages = stagesFor(subject);
    // The last sight may predate a worker's return, so bad news is checked.
    const outage = this.outage(stages) && this.outage(stages, await this.monitor.refresh());
    if (outage) throw outage;
    // Nothing is awaited between finding room and taking it, or scans that come together would all find some.
    const source = caller?.id ?? ticket.scanId;
    ticket.rank = this.admission.nextRank(source);
    const steps = "fetch" in subject ? STEPS : STEPS.slice(1);
    const leave = !this.isBackedUp(steps, laneOf(ticket), ticket.rank) && this.admission.enter(source, ticket.rank);
    if (!leave) throw queueFull();
    const send = (): Promise<void> =>
      this.send(ticket, subject).catch((error: unknown) => {
        throw error instanceof CupelError ? error : queueDown();
      });
    return this.replies.await(ticket, stages, send, caller?.gone).finally(leave);
  }

  async close(): Promise<void> {
    await this.stopWatching();
    this.replies.close();
  }

  private async send(ticket: Ticket, subject: Subject): Promise<void> {
    if ("fetch" in subject) return this.queues.send("fetch", { ticket, target: subject.fetch });
    const cargo = await this.blobs.put([subject.part], ticket);
    await this.queues.send("analyze", { ticket, origin: bareOrigin({ type: subject.kind }), cargo });
  }
}
