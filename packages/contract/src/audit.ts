import { z } from "zod";
import { Name } from "./account.ts";
import { ECOSYSTEMS } from "./identity.ts";
import { LOCKFILE_FORMATS, LockfileRequest, PackageListItem, SkippedEntry, UnverifiedEntry } from "./lockfile.ts";
import { Finding, ScanReport } from "./report.ts";
import { RISKS } from "./risk.ts";

const Package = z.object({
  name: z.string(),
  version: z.string(),
  ecosystem: z.enum(ECOSYSTEMS),
  line: z.int().optional().describe("In the lockfile."),
});

const Chain = z.object({
  via: z.array(z.string()).optional().describe("The shortest chain of names, from a direct dependency to this one."),
  workspace: z.string().optional().describe("The workspace that `via` starts from."),
});

/** A finding without anything that it quotes from the package. */
export const BriefFinding = Finding.pick({
  rule_id: true,
  category: true,
  severity: true,
  risk: true,
  description: true,
  confidence: true,
  advice: true,
  occurrences: true,
});

export const PackageRow = Package.extend({
  ...ScanReport.pick({
    verdict: true,
    risk: true,
    risk_summary: true,
    target_hash: true,
    confidence: true,
    known_bad: true,
    capabilities: true,
    analysis_partial: true,
    published_at: true,
  }).shape,
  ...ScanReport.pick({ reputation: true, advice: true, files: true }).partial().shape,
  scan_id: z.string().optional().describe("GET /v1/scans/{scan_id} gives the whole report."),
  rule_ids: z.array(z.string()),
  findings: z.array(BriefFinding).optional(),
  only_native_unread: z.boolean().optional().describe("The analysis is partial only on account of native code."),
  integrity_mismatch: z.boolean().optional().describe("The lockfile pins other bytes than those that were scanned."),
});
export type PackageRow = z.infer<typeof PackageRow>;

export const AuditRow = PackageRow.extend({
  ...Chain.shape,
  ...ScanReport.pick({ unread: true, profile: true }).shape,
  findings: z.array(Finding).optional().describe("Missing, with `scan_id`, where release 0.1.0 made the scan."),
  listed_later: z.boolean().optional().describe("No scan gave this verdict: the package is listed now."),
  no_longer_listed: z.boolean().optional().describe("The advisory behind a malicious verdict has been withdrawn."),
});
export type AuditRow = z.infer<typeof AuditRow>;

export const ErroredRow = Package.extend({ ...Chain.shape, error: z.string(), detail: z.string() });
export type ErroredRow = z.infer<typeof ErroredRow>;

/** What a lockfile holds that a deep scan cannot cover. */
export const Gaps = z.object({
  format: z.enum(LOCKFILE_FORMATS),
  skipped: z.object({ count: z.int(), entries: z.array(SkippedEntry) }),
  unverified: z.array(UnverifiedEntry),
  truncated: z.boolean(),
});
export type Gaps = z.infer<typeof Gaps>;

const Results = Gaps.extend({
  scanned: z.int().describe("Packages with a verdict."),
  billed_credits: z.int(),
  complete_coverage: z.boolean().describe("False when anything was left out, errored, partly read or not checked."),
  results: z.array(PackageRow).describe("Worst first."),
  errored: z.array(ErroredRow),
  disclaimer: z.string(),
});

export const BatchReport = Results.extend({
  requested: z.int(),
  remaining_credits: z.int().nullable(),
  worst_verdict: PackageRow.nullable().describe("The first result."),
  partly_readable: z.int().describe("Results that are `analysis_partial`."),
  not_scanned: z
    .object({
      count: z.int(),
      packages: z.array(z.string()),
      by_reason: z.object({
        cap: z.int().describe("Past the 25 of one call."),
        credits: z.int().describe("Among the 25, but not covered by the key's credits."),
        time: z.int().describe("Always 0: a package that runs out of time is in `errored`."),
      }),
      reasons: z.array(z.string()).describe("A sentence for each reason that applies."),
    })
    .describe("Send `packages` back to continue."),
});
export type BatchReport = z.infer<typeof BatchReport>;

export const AuditRequest = LockfileRequest.extend({ name: Name.optional() });

export const AuditQuote = Gaps.extend({
  total: z.int(),
  cost_credits: z.int().describe("At most; an error is free, and so is everything on an unmetered key."),
  credits: z.int().nullable().describe("On the key now."),
});
export type AuditQuote = z.infer<typeof AuditQuote>;

export const AuditStarted = AuditQuote.extend({ audit_id: z.string(), name: z.string().optional() });
export type AuditStarted = z.infer<typeof AuditStarted>;

export const AuditReport = Results.extend({
  audit_id: z.string(),
  status: z.enum(["running", "done", "paused", "cancelled"]),
  name: z.string().optional(),
  created_at: z.string(),
  results: z.array(AuditRow).describe("Worst first."),
  rechecked: z.boolean().describe("False when the advisory corpus could not be asked again for this read."),
  corpus_synced_at: z.string().nullable(),
  attestation: z.string().optional().describe("Once done: the signed verdict on the whole set, as it was then."),
  total: z.int(),
  errored_count: z.int().describe("The rows themselves all come with the first page."),
  remaining: z.int(),
  risks: z.record(z.enum(RISKS), z.int()).describe("How many verdicts have each risk."),
  incomplete: z.int().describe("Verdicts that do not cover their whole package."),
  note: z.string().optional(),
  next_cursor: z.string().nullable(),
});
export type AuditReport = z.infer<typeof AuditReport>;

export const AuditRemainder = z.object({ packages: z.array(PackageListItem) });
export type AuditRemainder = z.infer<typeof AuditRemainder>;

export const AuditList = z.object({
  audits: z.array(
    AuditReport.pick({ audit_id: true, name: true, status: true, total: true, created_at: true }).extend({
      updated_at: z.string().describe("When its status last changed."),
      shared: z.boolean(),
    }),
  ),
  next_cursor: z.string().nullable(),
});
export type AuditList = z.infer<typeof AuditList>;
