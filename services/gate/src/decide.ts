// What the policy says of a release. The judging is `@cupel/policy`'s; this picks what to put before it.
import { excerpt, type PackageId, plural, type ScanReport, unavailable } from "@cupel/contract";
import type { Corpus, Listing, PackageMatches } from "@cupel/corpus";
import {
  type Attribution,
  type Gap,
  gapIn,
  judge,
  KNOWN_MALWARE,
  knownBadProblem,
  merge,
  minAgeUnder,
  type Observations,
  observeAge,
  observeScan,
  onlyGap,
  type Policy,
  type Problem,
  packageSubject,
} from "@cupel/policy";

const MOST_LINES = 3;

/** Why a release is not handed over. */
export interface Objection {
  id: PackageId;
  /** The gravest. */
  rule: string;
  lines: string[];
}

function describe({ rule, ids, risk, message, evidence }: Problem): string {
  const place = evidence?.file ? ` in ${excerpt(evidence.file)}:${evidence.line}` : "";
  const name = rule === KNOWN_MALWARE ? `${rule} (${excerpt(ids.join(", "))})` : `${rule} (${risk})${place}`;
  return `${name}: ${excerpt(message, 300)}`;
}

function objectionTo(id: PackageId, observations: Observations[], policy: Policy): Objection | undefined {
  const { problems, unchecked } = judge("gate", { ...merge(observations), summary: [] }, policy);
  const failing = problems.filter(({ fails }) => fails);
  const all = [...failing.map(describe), ...unchecked.map(({ reason }) => `unchecked: ${excerpt(reason, 300)}`)];
  if (all.length === 0) return undefined;
  const rest = all.length > MOST_LINES ? [`And ${plural(all.length - MOST_LINES, "other")}.`] : [];
  return { id, rule: failing[0]?.rule ?? "unchecked", lines: [...all.slice(0, MOST_LINES), ...rest] };
}

function observeListing({ ids, summary }: Listing, attribution: Attribution): Observations {
  const message = `It is listed as malware. ${summary}`.trim();
  return { problems: [knownBadProblem({ matched: true, sources: ids }, message, attribution)], gaps: [] };
}

/** Without a current corpus, "not listed" means nothing. */
export async function lookUp(corpus: Corpus, ids: PackageId[]): Promise<PackageMatches> {
  const matches = await corpus.matchPackages(ids);
  if (!matches.state.ready) throw unavailable("corpus_unavailable", `${matches.state.reason}`);
  return matches;
}

/** What can be said against a release before it is read. One without a date is left to its download. */
export function objectionUnread(
  id: PackageId,
  { listing, publishedAt }: { listing?: Listing; publishedAt?: string },
  policy: Policy,
): Objection | undefined {
  const mayBeYoung = Date.now() - Date.parse(publishedAt ?? "") < (policy.minAge ?? 0) * 86_400_000;
  if (!listing && !mayBeYoung) return undefined;
  const attribution = { subject: packageSubject(id) };
  const age = mayBeYoung ? [observeAge(publishedAt, minAgeUnder(policy)(attribution.subject), attribution)] : [];
  return objectionTo(id, [...(listing ? [observeListing(listing, attribution)] : []), ...age], policy);
}

/** Only code that would run at install must have been read. `*` stands for every file. */
function observeForInstall(report: ScanReport, attribution: Attribution): Observations {
  const unread = report.unread?.filter(({ at_install, file }) => at_install || file === "*") ?? [];
  const { gaps, ...seen } = observeScan({ ...report, unread, analysis_partial: false }, attribution);
  const binding = (gap: Gap): Gap =>
    gap.outage ? gap : { ...gap, skipped: false, reason: `It would run at install, and ${gap.reason}` };
  return { ...seen, gaps: gaps.map(binding) };
}

/** `scanned` is a report, or why there can be none. */
export function objectionAfterScan(
  id: PackageId,
  scanned: ScanReport | string,
  publishedAt: string | undefined,
  policy: Policy,
): Objection | undefined {
  const attribution = { subject: packageSubject(id) };
  const minAge = minAgeUnder(policy)(attribution.subject);
  const observations =
    typeof scanned === "string"
      ? [onlyGap(gapIn(attribution, scanned)), observeAge(publishedAt, minAge, attribution)]
      : [observeForInstall(scanned, attribution), observeAge(publishedAt ?? scanned.published_at, minAge, attribution)];
  return objectionTo(id, observations, policy);
}
