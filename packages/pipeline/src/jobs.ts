// The one contract between the services. Jobs outlive a deployment, so a new field starts optional.
import { Depth, LAYOUTS, type ScanReport } from "@cupel/contract";
import type { Origin } from "@cupel/sources/refs";
import { z } from "zod";

export const STAGES = ["fetcher", "analyzer", "signer"] as const;
export type Stage = (typeof STAGES)[number];

/** Who waits: an agent on one scan, a caller on a batch, or nobody. */
const Urgency = z.enum(["single", "batch", "audit"]);
export type Urgency = z.infer<typeof Urgency>;

/** Travels unchanged with a scan through every stage. */
const Ticket = z.object({
  scanId: z.string(),
  depth: Depth,
  urgency: Urgency,
  /** Epoch milliseconds, after which nobody wants the answer. */
  deadline: z.number(),
  issuer: z.string(),
  allowPrivate: z.boolean(),
  /** The channel on which a gateway waits. Without one, the outcome goes to the durable results queue. */
  replyTo: z.string().optional(),
  /** Whether the result should carry what `compare` needs. */
  forComparison: z.boolean().optional(),
});
export type Ticket = z.infer<typeof Ticket>;

/** Parts in transit: small ones in the job itself, the rest in chunks under a lease. */
const Cargo = z.object({
  parts: z.array(
    z.object({
      name: z.string(),
      layout: z.enum(LAYOUTS),
      oneOfSeveral: z.boolean().optional(),
      size: z.int(),
      subdirectory: z.string().optional(),
      expectedPaths: z.array(z.string()).optional(),
    }),
  ),
  base64: z.string().optional(),
  lease: z.string().optional(),
});
export type Cargo = z.infer<typeof Cargo>;

const Failure = z.object({ status: z.int(), code: z.string(), detail: z.string() });
export type Failure = z.infer<typeof Failure>;

const Wanted = z.object({ type: z.string(), ref: z.string() });

export interface ScanResult {
  report: ScanReport;
  /** Readable only with an upstream token. */
  private: boolean;
  integrity?: string;
  corpusSyncedAt: string | null;
  /** Opaque here: the engine makes it and the engine compares it. */
  comparison?: unknown;
}

const FetchJob = z.object({
  ticket: Ticket,
  target: Wanted,
  /** Download even if the analysis is believed to be cached, because the analyzer found that it is not. */
  fresh: z.boolean().optional(),
});
export type FetchJob = z.infer<typeof FetchJob>;

const AnalyzeJob = z.object({
  ticket: Ticket,
  origin: z.custom<Origin>(),
  cargo: Cargo.optional(),
  /** Names the verified bytes, when the registry's digest does. */
  digest: z.string().optional(),
  failure: Failure.optional(),
  /** What to fetch again if neither the cargo nor a cached analysis is there. */
  refetch: Wanted.optional(),
});
export type AnalyzeJob = z.infer<typeof AnalyzeJob>;

const SignJob = z.object({ ticket: Ticket, result: z.custom<ScanResult>() });
export type SignJob = z.infer<typeof SignJob>;

const Outcome = z.object({ ticket: Ticket, result: z.custom<ScanResult>().optional(), failure: Failure.optional() });
export type Outcome = z.infer<typeof Outcome>;

export const JOBS = { fetch: FetchJob, analyze: AnalyzeJob, sign: SignJob, results: Outcome };
export type Step = keyof typeof JOBS;
export type JobOf<S extends Step> = z.infer<(typeof JOBS)[S]>;

/** Priority cannot pre-empt a running job, so the slow steps give bulk work a queue, and workers, of its own. */
export const QUEUES = ["fetch", "fetch-bulk", "analyze", "analyze-bulk", "sign", "results"] as const;
export type QueueName = (typeof QUEUES)[number];

export type Lane = "single" | "bulk";

export const laneOf = ({ urgency }: Ticket): Lane => (urgency === "single" ? "single" : "bulk");

export const queueOf = (step: Step, lane: Lane): QueueName =>
  lane === "bulk" && (step === "fetch" || step === "analyze") ? `${step}-bulk` : step;
