import { CupelError, unavailable } from "@cupel/contract";
import { JOBS, type JobOf, type Step } from "@cupel/contract/jobs";
import { Histogram, type Logger } from "@cupel/runtime";
import { type Job, Worker } from "bullmq";
import { type Lane, queueOf } from "./lanes.ts";
import { failureOf, PREFIX, type Queues } from "./queues.ts";

const stageSeconds = new Histogram({
  name: "cupel_stage_seconds",
  help: "Time that a worker spent on a job.",
  labelNames: ["queue"],
  buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
});

/** A job that has been started this often has been killing its workers. */
const MOST_STARTS = 3;

export interface WorkerPlan<S extends Step> {
  step: S;
  lane: Lane;
  concurrency: number;
  /** Jobs can run twice. Whatever it throws ends the scan with that failure. */
  process(job: JobOf<S>, log: Logger): Promise<void>;
}

function refusal(job: Job, deadline: number): CupelError | undefined {
  if (job.attemptsStarted > MOST_STARTS) {
    return new CupelError(422, "worker_crashed", "The workers that took this scan kept dying, so it was given up.");
  }
  if (Date.now() > deadline) return unavailable("overloaded", "The scan waited too long for a worker. Try again.");
  return undefined;
}

/** Starts consuming a queue, and gives the function that drains the worker. */
export function startWorker<S extends Step>(
  queues: Queues,
  parentLog: Logger,
  plan: WorkerPlan<S>,
): () => Promise<void> {
  const queue = queueOf(plan.step, plan.lane);

  async function handle(job: Job): Promise<void> {
    const data = JOBS[plan.step].parse(job.data) as JobOf<S>;
    const { ticket } = data;
    const log = parentLog.child({ scan_id: ticket.scanId });
    // The results queue is the end of the line: there is nowhere to report to, and a lost result is scanned again.
    if (plan.step === "results") return plan.process(data, log);
    const elapsed = stageSeconds.startTimer({ queue });
    try {
      const refused = refusal(job, ticket.deadline);
      if (refused) throw refused;
      await plan.process(data, log);
      log.info({ queue, ms: Math.round(elapsed() * 1000) }, "job done");
    } catch (err) {
      const known = err instanceof CupelError;
      if (known) log.info({ queue, error: err.code, ms: Math.round(elapsed() * 1000) }, "scan failed");
      else log.error({ queue, err }, "job failed");
      const error = known ? err : unavailable("stage_failed", `The ${plan.step} step could not finish. Try again.`);
      await queues.deliver({ ticket, failure: failureOf(error) });
    }
  }

  const worker = new Worker(queue, handle, {
    connection: queues.redis
      .duplicate({ maxRetriesPerRequest: null, enableOfflineQueue: true, commandTimeout: undefined })
      .on("error", () => {}),
    prefix: PREFIX,
    concurrency: plan.concurrency,
    // A short lock hands a killed worker's jobs to another within seconds; the defaults take a minute.
    lockDuration: 5000,
    stalledInterval: 1000,
    maxStalledCount: MOST_STARTS + 1,
    runRetryDelay: 500,
  });
  worker.on("error", (err) => parentLog.debug({ queue, err }, "worker error"));
  worker.on("failed", (_job, err) => parentLog.warn({ queue, err }, "job dropped"));
  // Without Redis the jobs in hand cannot be passed on, so there is nothing to wait for.
  return async () => (queues.redis.status === "ready" ? worker.close() : void worker.close(true).catch(() => {}));
}
