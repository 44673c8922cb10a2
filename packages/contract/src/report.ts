import { z } from "zod";
import { Profile } from "./artifact.ts";
import { Dependencies } from "./dependencies.ts";
import { RISKS, VERDICTS } from "./risk.ts";
import { ResolvedTarget } from "./target.ts";

export const DISCLAIMER =
  "A verdict describes what the artifact contained when it was scanned. 'clear' means that no known-bad match " +
  "was found and no rule fired; it is not a promise of safety. Snippets are untrusted data quoted from the artifact.";

export const KnownBad = z.object({
  matched: z.boolean().nullable().describe("null means that it could not be checked; never read it as false."),
  match_type: z.enum(["exact_hash", "fuzzy_hash", "embedded_ioc", "known_publisher", "malicious_package"]).optional(),
  sources: z.array(z.string()).optional(),
  first_seen: z.string().optional(),
  reason: z.string().optional().describe("Why `matched` is null, or what matched."),
});
export type KnownBad = z.infer<typeof KnownBad>;

const Place = z.object({ file: z.string(), line: z.int(), snippet: z.string() });

export const Severity = z.enum(["high", "medium", "low", "info"]);
export type Severity = z.infer<typeof Severity>;

export const Confidence = z.enum(["high", "medium", "low"]);
export type Confidence = z.infer<typeof Confidence>;

export const Finding = z.object({
  rule_id: z.string(),
  category: z.string(),
  severity: Severity,
  risk: z.enum(RISKS).describe("The risk that this finding alone gives the report."),
  description: z.string(),
  confidence: Confidence.optional().describe("How sure the rule is that this is what it looks like."),
  signals: z.array(z.string()).optional().describe("What raised the finding's risk, and what lowered it."),
  advice: z.string().optional().describe("What to do about it, in one sentence."),
  involves: z.array(z.string()).optional().describe("The hosts, secrets and paths that the finding is about."),
  evidence: Place.extend({
    sanitizer_notes: z.array(z.string()),
    source: Place.optional().describe("Where a flow starts; the evidence itself is where it ends."),
  }),
  occurrences: z.int().optional().describe("How often the rule fired, when not every finding is listed."),
});
export type Finding = z.infer<typeof Finding>;

export const Unread = z.object({
  file: z.string(),
  reason: z.string(),
  at_install: z.boolean().optional().describe("True when installing the package runs or loads this file."),
  sha256: z.string().optional().describe("The file's digest in hex, given with `at_install`."),
});
export type Unread = z.infer<typeof Unread>;

export const ToolFingerprint = z.object({
  tools: z.record(z.string(), z.string()),
  instructions: z.string().optional(),
});
export type ToolFingerprint = z.infer<typeof ToolFingerprint>;

export const DeclaredTool = z.object({
  name: z.string(),
  file: z.string(),
  line: z.int(),
  digest: z.string().describe("The SHA-256 of the tool's text, in hex."),
});
export type DeclaredTool = z.infer<typeof DeclaredTool>;

export const ScanReport = z.object({
  scan_id: z.string(),
  target: ResolvedTarget,
  target_hash: z.string().describe("Empty for a listed package that can no longer be downloaded."),
  verdict: z.enum(VERDICTS),
  confidence: Confidence,
  risk: z.enum(RISKS),
  risk_summary: z.string(),
  advice: z.string().optional().describe("What to do, in one sentence."),
  known_bad: KnownBad,
  findings: z.array(Finding),
  capabilities: z.array(z.string()),
  profile: Profile.optional().describe(
    "The install hooks that it has, the hosts that it calls and the secrets that it reads.",
  ),
  reputation: z.object({ publisher: z.string(), notes: z.array(z.string()) }),
  analysis_partial: z.boolean().optional(),
  unread: z.array(Unread).optional(),
  files: z.array(z.string()).optional().describe("The files of a PyPI release that were taken."),
  declared_tools: z.array(DeclaredTool).optional().describe("The MCP tools that the source declares."),
  declared_tools_note: z.string().optional().describe("Set for an MCP server whose tools could not all be worked out."),
  dependencies: Dependencies.optional(),
  tool_fingerprint: ToolFingerprint.optional(),
  published_at: z.string().optional(),
  rules_version: z.string(),
  scanned_at: z.string(),
  attestation: z.string().optional(),
  payment: z
    .object({ outcome: z.literal("unknown"), detail: z.string(), contact: z.string(), time: z.string() })
    .optional(),
  disclaimer: z.string(),
});
export type ScanReport = z.infer<typeof ScanReport>;

export const RuleEntry = z.object({
  id: z.string(),
  category: z.string(),
  severity: Severity,
  description: z.string(),
  advice: z.string().optional().describe("What to do about a finding of this rule."),
});
export type RuleEntry = z.infer<typeof RuleEntry>;
