import { DISCLAIMER, type ScanReport } from "@cupel/contract";
import { type ComparedScan, toolFields } from "../../src/compare/index.ts";
import { analyze, type EngineInput } from "../../src/index.ts";

/** A real analysis in the report that a scan with no known-bad match would give. */
export async function scanOf(input: EngineInput, overrides: Partial<ScanReport> = {}): Promise<ComparedScan> {
  const { findings, risk, capabilities, unread, profile } = await analyze(input);
  const report: ScanReport = {
    scan_id: "scan",
    target: { type: input.kind },
    target_hash: "",
    verdict: findings.length > 0 ? "flagged" : "clear",
    confidence: "high",
    risk,
    risk_summary: "",
    known_bad: { matched: false },
    findings,
    capabilities,
    reputation: { publisher: "unknown", notes: [] },
    ...(unread.length > 0 && { analysis_partial: true, unread }),
    rules_version: "",
    scanned_at: "",
    disclaimer: DISCLAIMER,
    ...overrides,
  };
  return { report, profile, toolFields: toolFields(input.members) };
}
