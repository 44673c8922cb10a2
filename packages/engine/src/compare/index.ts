// Loads no parser: the gateway imports this.
import { type Comparison, riskRank, worstRisk } from "@cupel/contract";
import { coverageChanges } from "./coverage.ts";
import { newFindings } from "./findings.ts";
import { conductOf, gainsBetween, gainsOf } from "./gains.ts";
import { toolChanges } from "./tools.ts";
import type { ComparedScan } from "./types.ts";

export { type Conduct, gainsBetween } from "./gains.ts";
export { toolFields } from "./tool-fields.ts";
export type { ComparedScan, ToolFields } from "./types.ts";
export { withoutVersions } from "./versions.ts";

export type ScanDifference = Omit<Comparison, "base" | "head">;

/** What `head` gained over `base`. Both must be scans at depth `full`. */
export function compareScans(base: ComparedScan, head: ComparedScan): ScanDifference {
  const [before, after] = [conductOf(base), conductOf(head)];
  const findings = newFindings(base.report.findings, head.report.findings);
  const changes = [
    ...coverageChanges(base.report, head.report),
    ...gainsBetween(before, after),
    ...toolChanges(base, head),
  ].sort((first, second) => riskRank(second.risk) - riskRank(first.risk));

  return {
    risk: worstRisk([...changes, ...findings].map(({ risk }) => risk)),
    gained_capabilities: gainsOf(before, after).capabilities,
    new_findings: findings,
    changes,
    complete_coverage: changes.every(({ kind }) => kind !== "unchecked"),
  };
}
