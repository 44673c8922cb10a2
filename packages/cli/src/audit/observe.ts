import type { PackageRow, ScanReport } from "@cupel/contract";
import { packageTarget } from "@cupel/ecosystems";
import {
  type Attribution,
  corpusGap,
  type Gap,
  knownBadProblem,
  type Observations,
  observeScan,
  onlyGap,
  ownRule,
  type Problem,
} from "@cupel/policy";

const DAY_MS = 24 * 3600 * 1000;

function rowProblems(row: PackageRow, origin: Attribution): Problem[] {
  const { verdict, risk, rule_ids: ids, risk_summary: message } = row;
  if (verdict === "malicious") return [knownBadProblem(row.known_bad, message, origin)];
  if (verdict === "clear") return [];
  const target = `${row.ecosystem.toLowerCase()}:${packageTarget(row).ref}`;
  return [
    { ...origin, rule: ids[0] ?? "flagged", ids, risk, message, notes: [`for the evidence: cupel scan ${target}`] },
  ];
}

function rowGaps(row: PackageRow, origin: Attribution): Gap[] {
  const where = { subject: origin.subject.label, location: origin.location };
  const gaps = row.known_bad.matched === null ? [corpusGap(row.known_bad, origin)] : [];
  if (!row.analysis_partial) return gaps;
  return row.only_native_unread
    ? [...gaps, { ...where, reason: "Its native code was not read.", skipped: true }]
    : [...gaps, { ...where, reason: "Part of it was not read. `cupel scan` names the files." }];
}

/** A row has no evidence and one risk for all its rules, so a whole report is used where there is one. */
export const observeRow = (row: PackageRow, report: ScanReport | undefined, origin: Attribution): Observations =>
  report ? observeScan(report, origin) : { problems: rowProblems(row, origin), gaps: rowGaps(row, origin) };

export function observeAge(row: PackageRow, minAgeDays: number, origin: Attribution): Observations {
  const ageDays = (Date.now() - Date.parse(row.published_at ?? "")) / DAY_MS;
  if (Number.isNaN(ageDays)) {
    const reason = "The registry gives no date for it, so --min-age could not be applied.";
    return onlyGap({ subject: origin.subject.label, location: origin.location, reason });
  }
  if (ageDays >= minAgeDays) return { problems: [], gaps: [] };
  const message = `It was published ${Math.max(0, ageDays).toFixed(1)} days ago, and --min-age is ${minAgeDays}.`;
  return { problems: [{ ...ownRule("min-age"), ...origin, risk: "high", binding: true, message }], gaps: [] };
}
