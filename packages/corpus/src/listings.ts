import { type Ecosystem, excerpt, type KnownBad } from "@cupel/contract";
import type { Entry } from "./revision.ts";
import { coverage, coversAllVersions } from "./versions.ts";

/** Every advisory that covers one version of a package, as one answer. */
export interface Listing {
  /** The advisories' own ids, OpenSSF's first. */
  ids: string[];
  /** Their other names that are not among `ids`. */
  aliases: string[];
  summary: string;
  firstSeen?: string;
  /** No advisory names this version: it is covered only because every version is. */
  allVersionsOnly: boolean;
}

const rank = (id: string): number => (id.startsWith("MAL-") ? 0 : id.startsWith("GHSA-") ? 1 : 2);

function merge(entries: Entry[], allVersionsOnly: boolean): Listing | undefined {
  const sorted = entries.toSorted((a, b) => rank(a.id) - rank(b.id) || (a.id < b.id ? -1 : 1));
  if (!sorted[0]) return undefined;
  const ids = new Set(sorted.map(({ id }) => id));
  return {
    ids: [...ids],
    aliases: [...new Set(sorted.flatMap(({ aliases }) => aliases))].filter((alias) => !ids.has(alias)),
    summary: sorted[0].summary,
    firstSeen: sorted.map(({ firstSeen }) => firstSeen).sort()[0],
    allVersionsOnly,
  };
}

export const idsOf = (entries: Entry[]): string => [...new Set(entries.map(({ id }) => id))].sort().join(", ");

/** A listing, a reason why there can be no answer, or neither. With no version, only "every version" can match. */
export function judge(
  ecosystem: Ecosystem,
  entries: Entry[],
  version: string | undefined,
): { listing?: Listing; undecided?: string } {
  if (version === undefined) {
    const total = entries.filter(({ affected }) => coversAllVersions(affected));
    return { listing: merge(total, true) };
  }
  const answers = entries.map(({ affected }) => coverage(ecosystem, affected, version));
  const covering = entries.filter((_, index) => answers[index] === "listed" || answers[index] === "all_versions");
  if (covering.length > 0) return { listing: merge(covering, !answers.includes("listed")) };
  const open = entries.filter((_, index) => answers[index] === "undecided");
  if (open.length === 0) return {};
  return {
    undecided: `${idsOf(open)} lists this name, and version "${excerpt(version, 60)}" cannot be compared with its versions.`,
  };
}

export function listedAs(type: KnownBad["match_type"], listing: Listing, reason: string): KnownBad {
  return { matched: true, match_type: type, sources: listing.ids, first_seen: listing.firstSeen, reason };
}
