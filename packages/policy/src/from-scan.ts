import { createHash } from "node:crypto";
import type { Change, Finding, KnownBad, NATIVE_CODE, ScanReport, Unread } from "@cupel/contract";
import { riskRank } from "@cupel/contract/risk";
import { withoutVersions } from "@cupel/engine/compare";
import { type Gap, type Location, type Observations, ownRule, type Problem, type Subject } from "./observations.ts";

// Typed by the contract's constant, whose module is too slow to load here.
const NATIVE: typeof NATIVE_CODE = "native code";

/** 96 bits: short enough to review, and too many to forge. */
const DIGEST_LENGTH = 24;

/** What a service of release 0.1.0 is taken to say, since its reports have no profile. */
const NO_PROFILE = { installHooks: [], hosts: [], secrets: [] };

export const KNOWN_MALWARE = "known-malware";

export interface Attribution {
  subject: Subject;
  /** The line that brings the artifact in, such as a lockfile's. */
  location?: Location;
  via?: string[];
  /** For a local file or folder: where a member of it lies. */
  locate?(member: string): string;
}

/** What a policy needs of a report. An audit's row has it too. */
export type Scanned = Pick<
  ScanReport,
  "verdict" | "risk_summary" | "known_bad" | "findings" | "capabilities" | "profile" | "analysis_partial" | "unread"
>;

export function knownBadProblem(knownBad: KnownBad, message: string, { subject, location, via }: Attribution): Problem {
  const ids = knownBad.sources?.length ? knownBad.sources : [KNOWN_MALWARE];
  return { rule: KNOWN_MALWARE, ids, risk: "critical", subject, location, via, message };
}

/** A minifier rewrites a mild finding's text with every release. A grave finding must stay the very same. */
function involvedIn({ risk, evidence, involves = [] }: Finding): string[] {
  if (riskRank(risk) < riskRank("high")) return involves;
  const text = withoutVersions([evidence.snippet, evidence.source?.snippet].join("\n"));
  return [...involves, `text ${createHash("sha256").update(text).digest("hex").slice(0, DIGEST_LENGTH)}`];
}

export function findingProblem(finding: Finding, { subject, location, via, locate }: Attribution): Problem {
  const { rule_id: rule, risk, description: message, evidence, occurrences, advice, confidence, signals } = finding;
  return {
    ...{ ...ownRule(rule), risk, subject, message, evidence, advice, confidence, signals, via },
    notes: [...evidence.sanitizer_notes, ...(occurrences ? [`the rule fired ${occurrences} times in all`] : [])],
    location: locate ? { file: locate(evidence.file), line: evidence.line } : location,
    involves: involvedIn(finding),
  };
}

export const gapIn = ({ subject, location }: Attribution, reason: string): Gap => ({
  subject: subject.label,
  about: subject,
  location,
  reason,
});

export const corpusGap = ({ reason }: KnownBad, attribution: Attribution): Gap => ({
  ...gapIn(attribution, `It was not matched against known malware. ${reason ?? ""}`.trim()),
  outage: true,
});

/** Nobody has read what a later version puts into an unread file, so one that runs at install is held to its bytes. */
function markOf({ file, reason, at_install: atInstall, sha256 }: Unread, { label }: Subject): string {
  if (atInstall) return `${withoutVersions(file)} at install, ${sha256?.slice(0, DIGEST_LENGTH) ?? label}`;
  return reason === NATIVE ? NATIVE : withoutVersions(file);
}

export function gapsOfScan({ known_bad, analysis_partial, unread = [] }: Scanned, attribution: Attribution): Gap[] {
  const gaps: Gap[] = unread.map((entry) => ({
    ...gapIn(attribution, `${entry.file} was not read: ${entry.reason}`),
    skipped: entry.reason === NATIVE,
    atInstall: entry.at_install,
    mark: markOf(entry, attribution.subject),
  }));
  if (analysis_partial && gaps.length === 0) gaps.push(gapIn(attribution, "Part of it was not read."));
  if (known_bad.matched === null) gaps.unshift(corpusGap(known_bad, attribution));
  return gaps;
}

export function observeScan(report: Scanned, attribution: Attribution): Observations {
  const { verdict, known_bad, risk_summary, findings, capabilities, profile = NO_PROFILE } = report;
  const { subject, location, via } = attribution;
  const problems = findings.map((finding) => findingProblem(finding, attribution));
  const gaps = gapsOfScan(report, attribution);
  if (verdict === "malicious")
    return { problems: [knownBadProblem(known_bad, risk_summary, attribution), ...problems], gaps };
  return { problems, gaps, conduct: [{ subject, location, via, capabilities, profile }] };
}

/** What an upgrade gained. Known malware and gaps are left to the reports of the two sides. */
export function changeProblems(changes: Change[], since: string, { subject, location, via }: Attribution): Problem[] {
  return changes
    .filter(({ kind, risk }) => kind !== "unchecked" && kind !== "known_bad" && risk !== "none")
    .map(({ kind, risk, detail, subject: what, fields }) => ({
      ...ownRule(`change-${kind.replaceAll("_", "-")}`),
      risk,
      subject,
      location,
      via,
      message: detail,
      notes: [`${kind.replaceAll("_", " ")} since ${since}: ${what}`, ...(fields ? [`in ${fields.join(", ")}`] : [])],
    }));
}
