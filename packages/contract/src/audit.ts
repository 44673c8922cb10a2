import { z } from "zod";
import { ECOSYSTEMS } from "./identity.ts";
import { LOCKFILE_FORMATS, SkippedEntry, UnverifiedEntry } from "./lockfile.ts";
import { ScanReport } from "./report.ts";
import { RISKS } from "./risk.ts";

const Package = z.object({
  name: z.string(),
  version: z.string(),
  ecosystem: z.enum(ECOSYSTEMS),
  line: z.int().optional().describe("In the lockfile."),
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
  rule_ids: z.array(z.string()),
  only_native_unread: z.boolean().optional().describe("The analysis is partial only on account of native code."),
  integrity_mismatch: z.boolean().optional().describe("The lockfile pins other bytes than those that were scanned."),
});
export type PackageRow = z.infer<typeof PackageRow>;

export const ErroredRow = Package.extend({ error: z.string(), detail: z.string() });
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
  not_scanned: z
    .object({ count: z.int(), packages: z.array(z.string()) })
    .describe("Send `packages` back to continue."),
});
export type BatchReport = z.infer<typeof BatchReport>;

export const AuditQuote = Gaps.extend({
  total: z.int(),
  cost_credits: z.int().describe("At most; an error is free, and so is everything on an unmetered key."),
  credits: z.int().nullable().describe("On the key now."),
});
export type AuditQuote = z.infer<typeof AuditQuote>;

export const AuditStarted = AuditQuote.extend({ audit_id: z.string() });
export type AuditStarted = z.infer<typeof AuditStarted>;

export const AuditReport = Results.extend({
  audit_id: z.string(),
  status: z.enum(["running", "done", "paused", "cancelled"]),
  total: z.int(),
  errored_count: z.int().describe("The rows themselves all come with the first page."),
  remaining: z.int(),
  risks: z.record(z.enum(RISKS), z.int()).describe("How many verdicts have each risk."),
  incomplete: z.int().describe("Verdicts that do not cover their whole package."),
  note: z.string().optional(),
  next_cursor: z.string().nullable(),
});
export type AuditReport = z.infer<typeof AuditReport>;
