// The one contract between the services. Jobs outlive a deployment, so a new field starts optional.
import { z } from "zod";
import { LAYOUTS, Profile, ToolFields } from "./artifact.ts";
import { SetVerdict } from "./attestation.ts";
import { DependencyWish } from "./dependencies.ts";
import { Origin } from "./origin.ts";
import { ScanReport } from "./report.ts";
import { Depth } from "./target.ts";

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
  /** Whose scan it is, so that each caller gets a share. */
  caller: z.string().optional(),
  /** Higher for a caller who has many scans in flight. */
  rank: z.int().optional(),
  /** How far the clock that `deadline` is read on runs ahead of Redis's. */
  skew: z.number().optional(),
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

const Texts = z.array(z.string()).optional();

const Wanted = z.object({
  type: z.string(),
  ref: z.string(),
  choice: z.object({ files: Texts, platforms: Texts, hashes: Texts }).optional(),
  dependencies: DependencyWish.optional(),
});

const ScanResult = z.object({
  // Loose, so that a signer of an older release passes on the fields that a newer analyzer adds.
  report: ScanReport.loose(),
  /** Readable only with an upstream token. */
  private: z.boolean(),
  integrity: z.string().optional(),
  /** The SHA-256 of each PyPI file that was scanned, in hex. */
  fileHashes: z.array(z.string()).optional(),
  corpusSyncedAt: z.string().nullable(),
  /** What `compare` needs beside the report. */
  comparison: z.object({ profile: Profile.optional(), toolFields: ToolFields.optional() }).optional(),
});
export type ScanResult = Omit<z.infer<typeof ScanResult>, "report"> & { report: ScanReport };

const FetchJob = z.object({
  ticket: Ticket,
  target: Wanted,
  /** Download even if the analysis is believed to be cached, because the analyzer found that it is not. */
  fresh: z.boolean().optional(),
});
export type FetchJob = z.infer<typeof FetchJob>;

const AnalyzeJob = z.object({
  ticket: Ticket,
  origin: Origin,
  cargo: Cargo.optional(),
  /** Names the verified bytes, when the registry's digest does. */
  digest: z.string().optional(),
  failure: Failure.optional(),
  /** What to fetch again if neither the cargo nor a cached analysis is there. */
  refetch: Wanted.optional(),
});
export type AnalyzeJob = z.infer<typeof AnalyzeJob>;

const ReportToSign = z.object({ ticket: Ticket, result: ScanResult });
export type ReportToSign = z.infer<typeof ReportToSign>;

const SignJob = z.union([
  // `more` are other scans of the same caller. Each is signed, or fails, by itself.
  ReportToSign.extend({ more: z.array(ReportToSign).optional() }),
  z.object({ ticket: Ticket, packageSet: SetVerdict }),
]);
export type SignJob = z.infer<typeof SignJob>;

/** How a scan ended: with a result or a failure. The signing of an audit ends with its attestation. */
const ScanEnding = z.object({
  ticket: Ticket,
  result: ScanResult.optional(),
  failure: Failure.optional(),
  setAttestation: z.string().optional(),
});
export type ScanEnding = z.infer<typeof ScanEnding>;

export const JOBS = { fetch: FetchJob, analyze: AnalyzeJob, sign: SignJob, results: ScanEnding };
export type Step = keyof typeof JOBS;
export type JobOf<S extends Step> = z.infer<(typeof JOBS)[S]>;
