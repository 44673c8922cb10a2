import { CupelError, unavailable } from "@cupel/contract";
import type { Failure, JobOf, ScanEnding, Step } from "@cupel/contract/jobs";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { laneOf, type QueueName, queueOf } from "./lanes.ts";
import { clockOf } from "./pulse.ts";

export const PREFIX = "cupel";

/** Behind every rank that a caller's scan may have. */
const AUDIT_RANK = 100;

export interface QueueState {
  waiting: number;
  active: number;
  /** How long the job at the front has waited. */
  oldest_seconds: number;
}

export const failureOf = ({ status, code, message }: CupelError): Failure => ({ status, code, detail: message });

export const errorOf = ({ status, code, detail }: Failure): CupelError =>
  status === 503 ? unavailable(code, detail) : new CupelError(status, code, detail);

/** The sending side of every queue. */
export class Queues {
  private readonly open = new Map<QueueName, Queue>();

  constructor(readonly redis: Redis) {}

  /** `attempt` tells a deliberate repeat from a job that ran twice, which the id absorbs. */
  async send<S extends Step>(step: S, job: JobOf<S>, attempt = 0): Promise<void> {
    const clock = clockOf(this.redis);
    const ticket = { ...job.ticket, skew: job.ticket.skew ?? clock.skew };
    const rank = ticket.urgency === "audit" ? AUDIT_RANK : ticket.rank;
    await this.queue(queueOf(step, laneOf(ticket))).add(
      step,
      { ...job, ticket },
      {
        jobId: `${ticket.scanId}-${ticket.deadline - ticket.skew}-${attempt}`,
        timestamp: clock.now(),
        // Jobs without a priority go first.
        priority: (step !== "results" && rank) || undefined,
        removeOnComplete: true,
        removeOnFail: true,
      },
    );
  }

  /** Ends a scan. */
  async deliver(outcome: ScanEnding): Promise<void> {
    const { replyTo } = outcome.ticket;
    if (replyTo) await this.redis.publish(replyTo, JSON.stringify(outcome));
    else await this.send("results", outcome);
  }

  /** `frontRank` is the rank of the job at the front: a scan of a lower one would pass all that wait. */
  async state(name: QueueName): Promise<QueueState & { frontRank: number }> {
    const queue = this.queue(name);
    const { wait = 0, prioritized = 0, active = 0 } = await queue.getJobCounts("wait", "prioritized", "active");
    const [front] = wait + prioritized > 0 ? await queue.getRanges([wait ? "wait" : "prioritized"], 0, 0, true) : [];
    const [since, rank] = front ? await this.redis.hmget(queue.toKey(front), "timestamp", "priority") : [];
    const oldest_seconds = since ? Math.max(0, clockOf(this.redis).now() - Number(since)) / 1000 : 0;
    return { waiting: wait + prioritized, active, oldest_seconds, frontRank: Number(rank ?? 0) };
  }

  private queue(name: QueueName): Queue {
    let queue = this.open.get(name);
    if (!queue) {
      queue = new Queue(name, {
        connection: this.redis,
        prefix: PREFIX,
        // Nothing reads the events, and a check at start would fail for good if Redis were away just then.
        streams: { events: { maxLen: 100 } },
        skipVersionCheck: true,
        skipWaitingForReady: true,
      });
      this.open.set(
        name,
        queue.on("error", () => {}),
      );
    }
    return queue;
  }
}
