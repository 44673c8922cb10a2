import { randomUUID } from "node:crypto";
import { type CupelError, unavailable } from "@cupel/contract";
import type { ScanEnding, ScanResult, Ticket } from "@cupel/contract/jobs";
import type { Redis } from "ioredis";
import { abandon, callerLeft } from "./abandoned.ts";
import type { Stage } from "./lanes.ts";
import type { PipelineState } from "./monitor.ts";
import { errorOf } from "./queues.ts";
import { channel, subscribe } from "./redis.ts";

/** Long enough for a supervisor to restart a worker, whose jobs then go on. */
const STAGE_GRACE_MS = 4000;

interface Waiter {
  stages: readonly Stage[];
  gone?(): boolean;
  end(result: ScanResult | undefined, error?: unknown): void;
}

export const queueDown = (): CupelError =>
  unavailable(
    "queue_unavailable",
    "The job queue (Redis) is unreachable or was reset. Nothing was charged; try again.",
  );

export const stageDown = (stage: Stage): CupelError =>
  unavailable("worker_unavailable", `No ${stage} worker is running. Nothing was charged; try again.`);

/** One gateway's scans in flight. Each ends by its deadline, and sooner when its answer can no longer come. */
export class Replies {
  readonly channel: string;
  listening = false;
  private readonly subscriber: Redis;
  private readonly waiters = new Map<string, Waiter>();
  private readonly lastSeen = new Map<Stage, number>();
  private epoch: string | undefined;

  constructor(private readonly redis: Redis) {
    this.channel = channel(redis, `replies:${randomUUID()}`);
    this.subscriber = subscribe(redis, this.channel, () => {
      this.listening = true;
    });
    this.subscriber.on("message", (_channel, text: string) => {
      const { ticket, result, failure } = JSON.parse(text) as ScanEnding;
      this.waiters.get(ticket.scanId)?.end(result, failure && errorOf(failure));
    });
    this.subscriber.on("close", () => {
      this.listening = false;
      this.fail(queueDown);
    });
  }

  /** Starts listening, and only then sends, so that a quick reply is not missed. */
  await(
    ticket: Ticket,
    stages: readonly Stage[],
    send: () => Promise<void>,
    gone?: () => boolean,
  ): Promise<ScanResult> {
    return new Promise((resolve, reject) => {
      const end: Waiter["end"] = (result, error) => {
        clearTimeout(timer);
        this.waiters.delete(ticket.scanId);
        if (result) resolve(result);
        else reject(error);
      };
      const late = (): void =>
        this.giveUp(
          ticket.scanId,
          unavailable("scan_timeout", "The scan did not end in time. Nothing was charged; try again."),
        );
      const timer = setTimeout(late, ticket.deadline - Date.now());
      this.waiters.set(ticket.scanId, { stages, end, gone });
      send().catch((error: unknown) => end(undefined, error));
    });
  }

  /** Ends the scans that the pipeline's state has doomed, and those whose caller has left. */
  review({ epoch, workers }: PipelineState): void {
    for (const [scanId, { gone }] of this.waiters) if (gone?.()) this.giveUp(scanId, callerLeft());
    if (epoch === undefined) return;
    if (this.epoch !== undefined && epoch !== this.epoch) this.fail(queueDown);
    this.epoch = epoch;
    for (const [stage, count] of Object.entries(workers) as [Stage, number][]) {
      if (count > 0 || !this.lastSeen.has(stage)) this.lastSeen.set(stage, Date.now());
      else if (Date.now() - (this.lastSeen.get(stage) ?? 0) > STAGE_GRACE_MS) this.fail(() => stageDown(stage), stage);
    }
  }

  close(): void {
    this.subscriber.disconnect();
  }

  private fail(error: () => CupelError, needing?: Stage): void {
    for (const [scanId, { stages }] of [...this.waiters]) {
      if (!needing || stages.includes(needing)) this.giveUp(scanId, error());
    }
  }

  private giveUp(scanId: string, error: CupelError): void {
    this.waiters.get(scanId)?.end(undefined, error);
    abandon(this.redis, scanId);
  }
}
