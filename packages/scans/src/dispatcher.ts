import { CupelError, type Depth, LIMITS, unavailable } from "@cupel/contract";
import {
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
  stageDown,
  type Ticket,
} from "@cupel/pipeline";
import { repeat } from "@cupel/runtime";
import type { Subject } from "./subject.ts";

/** A queue whose front has waited this long is not keeping up, and a newcomer would only time out in it. */
const STALE_QUEUE_SECONDS = 15;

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
}

/** Bytes that the caller sent have no need of the fetcher. */
const stagesFor = (subject: Subject): readonly Stage[] => ("fetch" in subject ? STAGES : ["analyzer", "signer"]);

/** The gateway's end of the pipeline: admits a scan, sends it off and waits for its result. */
export class Dispatcher {
  readonly queues: Queues;
  readonly monitor: Monitor;
  readonly blobs: Blobs;
  private readonly replies: Replies;
  private readonly stopWatching: () => Promise<void>;

  constructor(
    redis: Redis,
    readonly settings: DispatcherSettings,
  ) {
    this.queues = new Queues(redis);
    this.monitor = new Monitor(this.queues);
    this.blobs = new Blobs(redis, settings.blobBudgetBytes);
    this.replies = new Replies(redis);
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

  private assertRoom(subject: Subject, lane: Lane): void {
    const { maxWaiting } = this.settings;
    const steps = "fetch" in subject ? (["fetch", "analyze", "sign"] as const) : (["analyze", "sign"] as const);
    // A bulk queue is old whenever an audit runs, and a batch overtakes those jobs.
    const backedUp = steps.some((step) => {
      const { waiting = 0, oldest_seconds: age = 0 } = this.monitor.state.queues[queueOf(step, lane)] ?? {};
      return waiting >= maxWaiting || (lane === "single" && age > STALE_QUEUE_SECONDS);
    });
    if (backedUp || this.replies.size >= maxWaiting) {
      throw unavailable("overloaded", "The scan queue is full. Nothing was charged; try again shortly.");
    }
  }

  /** Gives the signed result, or fails with the 422 or 503 that ended the scan. */
  async run({ subject, urgency = "single", ...order }: ScanOrder): Promise<ScanResult> {
    const { issuer } = this.settings;
    const ticket: Ticket = {
      ...order,
      urgency,
      issuer,
      deadline: Date.now() + LIMITS.scanMs,
      replyTo: this.replies.channel,
    };
    const stages = stagesFor(subject);
    // The last sight may predate a worker's return, so bad news is checked.
    const outage = this.outage(stages) && this.outage(stages, await this.monitor.refresh());
    if (outage) throw outage;
    // Nothing is awaited between finding room and taking it, or scans that come together would all find some.
    this.assertRoom(subject, laneOf(ticket));
    return this.replies.await(ticket, stages, () =>
      this.send(ticket, subject).catch((error: unknown) => {
        throw error instanceof CupelError ? error : queueDown();
      }),
    );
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
