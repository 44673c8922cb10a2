import { CupelError, unavailable } from "@cupel/contract";
import { JOBS, type JobOf, type Step, type Ticket } from "@cupel/contract/jobs";
import { Histogram, type Logger } from "@cupel/runtime";
import { type Job, WaitingError, Worker } from "bullmq";
import { Abandoned, callerLeft } from "./abandoned.ts";
import { type Lane, queueOf } from "./lanes.ts";
import { type Clock, clockOf } from "./pulse.ts";
import { failureOf, PREFIX, type Queues } from "./queues.ts";
import { gatheringWrites } from "./redis.ts";
import { Turns } from "./turns.ts";

const stageSeconds = new Histogram({
  name: "cupel_stage_seconds",
  help: "Time that a worker spent on a job.",
  labelNames: ["queue"],
  buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
});

/** A job that has been started this often has been killing its workers. */
const MOST_STARTS = 3;

/** The rank of a caller who has hundreds of scans in flight. */
const PUT_BACK_RANK = 4;

const PATIENT = { maxRetriesPerRequest: null, enableOfflineQueue: true, commandTimeout: undefined };

export interface WorkerPlan<S extends Step> {
  step: S;
  lane: Lane;
  concurrency: number;
  /** How many of its caller's slots a job counts for; by default, one. */
  weigh?(job: JobOf<S>): number;
  /** Jobs can run twice. Whatever it throws ends the scan with that failure. `signal` aborts when the caller leaves. */
  process(job: JobOf<S>, log: Logger, signal?: AbortSignal): Promise<void>;
  /** Lets go of what a job holds, when it is not to be processed. */
  discard?(job: JobOf<S>): Promise<unknown> | undefined;
}

function refusal(job: Job, deadline: number): CupelError | undefined {
  if (job.stalledCounter >= MOST_STARTS) {
    return new CupelError(422, "worker_crashed", "The workers that took this scan kept dying, so it was given up.");
  }
  if (Date.now() > deadline) return unavailable("overloaded", "The scan waited too long for a worker. Try again.");
  return undefined;
}

/** The same ticket, with its deadline on this machine's clock. */
const onOurClock = (ticket: Ticket, { skew }: Clock): Ticket => ({
  ...ticket,
  deadline: ticket.deadline - (ticket.skew ?? skew) + skew,
  skew,
});

/** Starts consuming a queue, and gives the function that drains the worker. */
export function startWorker<S extends Step>(
  queues: Queues,
  parentLog: Logger,
  plan: WorkerPlan<S>,
): () => Promise<void> {
  const queue = queueOf(plan.step, plan.lane);
  const clock = clockOf(queues.redis);
  const turns = new Turns(plan.concurrency);
  const abandoned = new Abandoned(queues.redis);

  async function handle(job: Job, token?: string): Promise<void> {
    const data = JOBS[plan.step].parse(job.data) as JobOf<S>;
    await clock.known;
    const scans = [data, ...(("more" in data && (data.more as JobOf<S>[])) || [])];
    for (const scan of scans) scan.ticket = onOurClock(scan.ticket, clock);
    const { scanId, caller, urgency } = data.ticket;
    // The results queue is the end of the line: there is nowhere to report to, and a lost result is scanned again.
    if (plan.step === "results") return plan.process(data, parentLog.child({ scan_id: scanId }));
    const runAll = async (): Promise<void> => void (await Promise.all(scans.map((scan) => run(job, scan))));
    // The coordinator has already shared the audits out.
    if (caller === undefined || urgency === "audit" || abandoned.has(scanId)) return runAll();
    const weight = plan.weigh?.(data) ?? 1;
    if (await turns.take(caller, weight)) return runAll().finally(() => turns.give(caller, weight));
    await job.moveToWait(token);
    // That puts it at the front, where it would be taken again and again, before other callers' jobs.
    await job.changePriority({ priority: PUT_BACK_RANK }).catch(() => {});
    throw new WaitingError();
  }

  async function run(job: Job, data: JobOf<S>): Promise<void> {
    const { ticket } = data;
    const log = parentLog.child({ scan_id: ticket.scanId });
    const elapsed = stageSeconds.startTimer({ queue });
    try {
      const refused = abandoned.has(ticket.scanId) ? callerLeft() : refusal(job, ticket.deadline);
      if (refused) {
        await plan.discard?.(data);
        throw refused;
      }
      await abandoned.during(ticket.scanId, (signal) => plan.process(data, log, signal));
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
    connection: gatheringWrites(queues.redis.duplicate(PATIENT)).on("error", () => {}),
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
  return async () => {
    // Without Redis the jobs in hand cannot be passed on, so there is nothing to wait for.
    const lost = new Promise((resolve) =>
      queues.redis.status === "ready" ? queues.redis.once("close", resolve) : resolve(0),
    );
    await Promise.race([worker.close(queues.redis.status !== "ready").catch(() => {}), lost]);
    abandoned.close();
  };
}
