// Each result in our own words. Only counts, fixed values and rule ids go in: whatever an artifact or a lockfile
// wrote stays inside the JSON that follows, where it is marked as untrusted.

import type {
  AttestationLookup,
  BatchReport,
  Claims,
  KnownBadLookup,
  LockfileCheck,
  ScanReport,
  Trial,
  Verification,
} from "@cupel/contract";
import { plural } from "@cupel/contract";

export const NOT_ALL_CLEAR = "This is not an all-clear";

type Maybe = string | false | undefined;

const present = (...lines: Maybe[]): string[] => lines.filter((line): line is string => Boolean(line));

/** A reason that holds only when there is something to count. */
const some = (amount: number, one: string, rest: string, many?: string): Maybe =>
  amount > 0 && `${plural(amount, one, many)} ${rest}`;

const withGaps = (lead: string, gaps: string[]): string =>
  gaps.length > 0 ? `${lead} ${NOT_ALL_CLEAR}: ${gaps.join("; ")}.` : lead;

const rulesFired = (ids: string[]): Maybe => ids.length > 0 && `Rules fired: ${[...new Set(ids)].join(", ")}.`;

type Judgement = Partial<Pick<Claims, "verdict" | "risk" | "confidence" | "analysis_partial" | "known_bad" | "depth">>;

const rating = ({ risk, confidence }: Judgement): string => `risk ${risk}, confidence ${confidence}`;

function gapsOf({ verdict, confidence, known_bad, analysis_partial, depth }: Judgement): string[] {
  const gaps = present(
    verdict === "malicious" && "it matches known malware",
    verdict === "flagged" && "at least one rule fired",
    known_bad?.matched === null && "it could not be checked against known malware",
    analysis_partial && "part of it was not read",
    verdict === "clear" && depth === "lookup" && "the rules were not run",
  );
  return gaps.length === 0 && confidence !== "high" ? ["it was not checked in full"] : gaps;
}

/** A note may quote the registry after our own opening words. Its age, and a name from our own list, are ours too. */
const OWN_WORDS =
  /^(?:(?:This release|The \w+) is new: it was \w+ [\w ]{1,20} ago|The name is one slip away from the popular package [\w@/.-]{1,40}(?=\. )|The publisher changed|Provenance was lost|This version is deprecated|This release is yanked|This version is named like npm's empty placeholder|The (?:skill|repository) (?:has moved|is a fork|is archived)|The registry lists no digest)/;

function reputation(notes: string[]): Maybe {
  const known = notes.flatMap((note) => OWN_WORDS.exec(note)?.[0] ?? []).map((opening) => `${opening}.`);
  return notes.length > 0 && ["Reputation (in full in `reputation.notes`):", ...known].join(" ");
}

const HAS_DEPENDENCIES = new Set(["npm_package", "pypi_package", "github_repo", "clawhub_skill"]);

export function scan(report: ScanReport): string[] {
  const { verdict, confidence, analysis_partial, known_bad, findings } = report;
  // A report does not name its depth, but only a lookup lowers confidence when everything was read and matched.
  const lookup = confidence === "medium" && !analysis_partial && known_bad.matched === false;
  const gaps = gapsOf({ ...report, depth: lookup ? "lookup" : undefined });
  const word = verdict === "clear" && gaps.length > 0 ? "INCOMPLETE: nothing found" : verdict.toUpperCase();
  return present(
    withGaps(present(`${word} (${rating(report)}).`, report.advice).join(" "), gaps),
    gaps.length === 0 && "No known-bad match, and no rule fired. That is not a promise of safety.",
    rulesFired(findings.map(({ rule_id }) => rule_id)),
    reputation(report.reputation?.notes ?? []),
    verdict !== "malicious" &&
      HAS_DEPENDENCIES.has(report.target?.type) &&
      "Its dependencies were not read: call scan_lockfile_deep for those.",
  );
}

export function lockfileCheck({
  all_clear,
  checked,
  malicious,
  unverified,
  skipped,
  truncated,
}: LockfileCheck): string[] {
  const gaps = present(
    some(malicious.length, "package", "listed as malware (see `malicious`)"),
    some(unverified.length, "entry", "could not be checked (see `unverified`)", "entries"),
    truncated && "packages past the limit were not looked up",
  );
  const word = malicious.length > 0 ? `KNOWN MALWARE (${malicious.length})` : all_clear ? "CLEAR" : "INCOMPLETE";
  return present(
    withGaps(`${word}: ${plural(checked, "package")} checked.`, gaps),
    some(skipped.count, "entry", "with no registry identity went unchecked (see `skipped`).", "entries"),
    "Names and versions were compared with advisories; no code was read.",
  );
}

export function batch(report: BatchReport): string[] {
  const { results, errored, not_scanned, unverified, skipped, complete_coverage, remaining_credits } = report;
  const having = (test: (row: BatchReport["results"][number]) => unknown): number => results.filter(test).length;
  const gaps = present(
    some(
      having(({ verdict }) => verdict === "malicious"),
      "package",
      "matched known malware",
    ),
    some(
      having(({ verdict }) => verdict === "flagged"),
      "package",
      "flagged",
    ),
    some(
      having(({ known_bad }) => known_bad.matched === null),
      "package",
      "not checked against known malware",
    ),
    some(
      having((row) => row.analysis_partial),
      "package",
      "only partly read",
    ),
    some(
      having((row) => row.integrity_mismatch),
      "package",
      "pinned to other bytes than were scanned",
    ),
    some(errored.length, "package", "could not be scanned (see `errored`)"),
    some(not_scanned.count, "package", "not scanned yet"),
    some(unverified.length + skipped.count, "entry", "left out (see `unverified` and `skipped`)", "entries"),
  );
  if (gaps.length === 0 && !complete_coverage) gaps.push("part of the lockfile was not covered");
  const worst = report.worst_verdict;
  const found = worst && worst.verdict !== "clear" && `${worst.verdict.toUpperCase()} (worst risk ${worst.risk})`;
  const word = found || (gaps.length > 0 ? "INCOMPLETE" : "CLEAR");
  const grave = having(({ risk }) => risk === "high" || risk === "critical");
  const advice = grave > 0 && `Do not install the ${plural(grave, "package")} of high or critical risk.`;
  return present(
    withGaps(
      present(`${word}: ${report.scanned} of ${plural(report.requested, "package")} scanned.`, advice).join(" "),
      gaps,
    ),
    rulesFired(results.flatMap(({ rule_ids }) => rule_ids)),
    not_scanned.packages.length > 0 && "To continue, call again with `not_scanned.packages` as `packages`.",
    remaining_credits !== null && `Billed ${plural(report.billed_credits, "credit")}; ${remaining_credits} left.`,
  );
}

export const knownBadLookup = ({ known_bad }: KnownBadLookup): string[] => [
  known_bad.matched
    ? "KNOWN MALWARE: this hash is on record. Do not install or run it."
    : withGaps("NOT LISTED.", ["the hash is not on record as malware, but its content was not scanned"]),
];

type Rechecked = Pick<AttestationLookup, "contradicted" | "rechecked" | "no_longer_listed">;

function signedVerdict(lead: string, judgement: Judgement, today: Rechecked): string[] {
  const { contradicted, rechecked, no_longer_listed } = today;
  const { verdict } = judgement;
  if (contradicted) {
    return [
      `CONTRADICTED: the subject is now known malware, though the verdict was ${verdict}. Do not install or run it.`,
    ];
  }
  const gaps = [...gapsOf(judgement), ...present(!rechecked && "it could not be rechecked against today's advisories")];
  return present(
    withGaps(`${lead}: the verdict was ${verdict?.toUpperCase()} (${rating(judgement)}).`, gaps),
    no_longer_listed && "The advisory behind that verdict has since been withdrawn.",
  );
}

export function verification(result: Verification): string[] {
  if (!result.valid || !result.claims) return [withGaps("INVALID.", ["the attestation proves nothing (see `reason`)"])];
  return [...signedVerdict("VALID", result.claims, result), "It speaks only for the subject in `claims.sub`."];
}

export function attestationLookup(result: AttestationLookup): string[] {
  if (result.found) return signedVerdict("FOUND", result, result);
  const listed = result.identity_check?.listed_as_malware;
  if (listed) return ["KNOWN MALWARE: there is no attestation, but an advisory lists this package. Do not install it."];
  const gaps = present(
    "there is no scan of it on record",
    listed === null && "whether an advisory lists it could not be decided",
  );
  return present(withGaps("NOT FOUND.", gaps), listed === false && "No advisory lists this package.");
}

export const trial = ({ credits }: Trial): string[] => [
  `KEY CREATED: ${plural(credits, "scan")} a day. It is in \`api_key\`, and is shown this once.`,
  "The metered tools use it once it is set as the X-API-Key header of this MCP connection.",
];
