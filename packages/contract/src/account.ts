import { z } from "zod";
import { Recheck } from "./attestation.ts";
import { Comparison } from "./compare.ts";
import { ScanReport } from "./report.ts";

/** What an owner calls a key, an audit or a watch. */
export const Name = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .refine((text) => !/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), "takes one line of visible text");

/** A key works through the whole of its last day. */
export const KeyExpiry = z
  .union([z.iso.date().transform((day) => `${day}T23:59:59.999Z`), z.iso.datetime({ offset: true })])
  .transform((time) => new Date(time));

export const Usage = z.object({
  credits: z.int().nullable().describe("What can be spent now; null when the key is unmetered."),
  kind: z.enum(["trial", "paid", "operator"]),
  paid_credits: z.int().describe("The part that never expires."),
  daily_credits: z.int().describe("The part that refills at 00:00 UTC, and is spent first."),
  name: z.string().nullable(),
  expires_at: z.string().nullable(),
  scans: z.int().describe("The verdicts that this key has been given."),
  stored_bytes: z.int(),
  quota_bytes: z.int(),
});
export type Usage = z.infer<typeof Usage>;

export const Trial = z.object({
  api_key: z.string().describe("Shown this once."),
  credits: z.int(),
  setup: z.array(z.string()).describe("Commands to paste."),
});
export type Trial = z.infer<typeof Trial>;

const RecheckedReport = ScanReport.extend({
  ...Recheck.shape,
  rechecked: z.literal(false).optional().describe("Set when the advisory corpus could not be asked again."),
});

export const StoredReport = RecheckedReport.extend({
  comparison: Comparison.omit({ head: true })
    .extend({ base: RecheckedReport })
    .optional()
    .describe("Set when this report is the `head` of a comparison: the rest of that reply."),
});
export type StoredReport = z.infer<typeof StoredReport>;

export const ScanSummary = ScanReport.pick({
  scan_id: true,
  target: true,
  target_hash: true,
  verdict: true,
  risk: true,
  risk_summary: true,
  analysis_partial: true,
  scanned_at: true,
}).extend({
  audit_id: z.string().optional(),
  shared: z.boolean(),
  comparison: z
    .object({ risk: Comparison.shape.risk, base: ScanReport.pick({ scan_id: true, target: true }) })
    .optional()
    .describe("Set for the `head` of a comparison."),
});
export type ScanSummary = z.infer<typeof ScanSummary>;

export const ScanList = z.object({
  scans: z.array(ScanSummary).describe("Each with its verdict at the time of the scan."),
  next_cursor: z.string().nullable(),
});
export type ScanList = z.infer<typeof ScanList>;

export const ShareLink = z.object({
  url: z.string().nullable().describe("Shown this once. Null once the link has ended."),
});
export type ShareLink = z.infer<typeof ShareLink>;
