import type { Change, Finding, KnownBad, NATIVE_CODE, ScanReport } from "@cupel/contract";
import { type Gap, type Location, type Observations, ownRule, type Problem, type Subject } from "./observations.ts";

// Typed by the contract's constant, whose module is too slow to load here.
const NATIVE: typeof NATIVE_CODE = "native code";

export const KNOWN_MALWARE = "known-malware";

export interface Attribution {
  subject: Subject;
  /** The line that brings the artifact in, such as a lockfile's. */
  location?: Location;
  /** For a local file or folder: where a member of it lies. */
  locate?(member: string): string;
}

export function knownBadProblem(knownBad: KnownBad, message: string, { subject, location }: Attribution): Problem {
  const ids = knownBad.sources?.length ? knownBad.sources : [KNOWN_MALWARE];
  return { rule: KNOWN_MALWARE, ids, risk: "critical", subject, location, message };
}

export function findingProblem(finding: Finding, { subject, location, locate }: Attribution): Problem {
  const { rule_id: rule, risk, description, evidence, occurrences } = finding;
  const place = locate ? { file: locate(evidence.file), line: evidence.line } : location;
  const notes = [...evidence.sanitizer_notes, ...(occurrences ? [`the rule fired ${occurrences} times in all`] : [])];
  return { ...ownRule(rule), risk, subject, message: description, evidence, notes, location: place };
}

export const corpusGap = ({ reason }: KnownBad, { subject, location }: Attribution): Gap => ({
  subject: subject.label,
  location,
  reason: `It was not matched against known malware. ${reason ?? ""}`.trim(),
});

export function gapsOfScan({ known_bad, analysis_partial, unread = [] }: ScanReport, attribution: Attribution): Gap[] {
  const where = { subject: attribution.subject.label, location: attribution.location };
  const gaps: Gap[] = unread.map(({ file, reason }) => ({
    ...where,
    reason: `${file} was not read: ${reason}`,
    skipped: reason === NATIVE,
  }));
  if (analysis_partial && gaps.length === 0) gaps.push({ ...where, reason: "Part of it was not read." });
  if (known_bad.matched === null) gaps.unshift(corpusGap(known_bad, attribution));
  return gaps;
}

export function observeScan(report: ScanReport, attribution: Attribution): Observations {
  const problems = report.findings.map((finding) => findingProblem(finding, attribution));
  if (report.verdict === "malicious")
    problems.unshift(knownBadProblem(report.known_bad, report.risk_summary, attribution));
  return { problems, gaps: gapsOfScan(report, attribution) };
}

/** What an upgrade gained. Known malware and gaps are left to the reports of the two sides. */
export function changeProblems(changes: Change[], since: string, { subject, location }: Attribution): Problem[] {
  return changes
    .filter(({ kind, risk }) => kind !== "unchecked" && kind !== "known_bad" && risk !== "none")
    .map(({ kind, risk, detail, subject: what, fields }) => ({
      ...ownRule(`change-${kind.replaceAll("_", "-")}`),
      risk,
      subject,
      location,
      message: detail,
      notes: [`${kind.replaceAll("_", " ")} since ${since}: ${what}`, ...(fields ? [`in ${fields.join(", ")}`] : [])],
    }));
}
