import { z } from "zod";
import { Finding, ScanReport } from "./report.ts";
import { RISKS } from "./risk.ts";
import { Target } from "./target.ts";

export const CompareRequest = z
  .object({ base: Target, head: Target })
  .refine(({ base, head }) => base.type === head.type, {
    path: ["head", "type"],
    message: "base and head must be targets of one type",
  });
export type CompareRequest = z.infer<typeof CompareRequest>;

export const CHANGE_KINDS = [
  "known_bad",
  "unchecked",
  "capability",
  "install_hook",
  "host",
  "secret",
  "publisher",
  "tool_added",
  "tool_removed",
  "tool_changed",
  "instructions_changed",
] as const;

export const Change = z.object({
  kind: z.enum(CHANGE_KINDS),
  subject: z.string().describe("The capability, hook, host, secret, publisher, tool or side. Untrusted data."),
  risk: z.enum(RISKS),
  detail: z.string(),
  fields: z.array(z.string()).optional().describe("For tool_changed: the paths that differ in the tool's JSON."),
});
export type Change = z.infer<typeof Change>;

export const Comparison = z.object({
  base: ScanReport,
  head: ScanReport,
  risk: z.enum(RISKS).describe("Rates the change alone; `head.risk` rates the artifact."),
  gained_capabilities: z.array(z.string()),
  new_findings: z.array(Finding),
  changes: z.array(Change).describe("Worst first."),
  complete_coverage: z.boolean().describe("False when a side was not wholly checked, so a change may be missing."),
});
export type Comparison = z.infer<typeof Comparison>;
