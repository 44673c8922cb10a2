import {
  LIMITS,
  type LockfileCheck,
  type LockfileDiff,
  type MaliciousPackage,
  type PackageId,
  plural,
  type UnverifiedEntry,
  unavailable,
} from "@cupel/contract";
import { type Corpus, type PackageListing, type PackageMatches, wayOut } from "@cupel/corpus";
import type { LockedPackage, Lockfile, LockfileComparison } from "@cupel/lockfiles";
import { nextSteps } from "@cupel/lockfiles/next-steps";
import { ageOfAdvisories } from "@cupel/lockfiles/wording";
import { hitOf, noteOn } from "./hits.ts";

export type PackageMatcher = Pick<Corpus, "matchPackages">;

export const SKIPPED_REASON = "Workspace, link, file, git and URL entries have no registry identity to look up.";

/** Nobody acts on more hits than this one by one. */
const MOST_ADVISED = 1000;

async function describeHits(lockfile: Lockfile, { listings }: PackageMatches): Promise<MaliciousPackage[]> {
  const hits: { entry: LockedPackage; listing: PackageListing }[] = [];
  lockfile.packages.forEach((entry, index) => {
    const listing = listings[index];
    if (listing) hits.push({ entry, listing });
  });
  // A hit must not be lost because its chain could not be worked out.
  const chains = await lockfile.via(hits.map(({ entry }) => entry)).catch(() => []);
  const described = hits.map(({ entry, listing }, index) => ({
    ...hitOf(entry, listing),
    line: entry.line,
    resolved_host: entry.resolvedHost,
    note: noteOn(entry, listing),
    via: chains[index]?.chain,
    workspace: chains[index]?.workspace,
    ...(index < MOST_ADVISED && wayOut(entry.ecosystem, listing.affected, entry.version)),
  }));
  return described.map((hit, index) =>
    index < MOST_ADVISED ? { ...hit, next_steps: nextSteps(hit, lockfile.format) } : hit,
  );
}

export const undecidedEntries = (packages: LockedPackage[], { undecided }: PackageMatches): UnverifiedEntry[] =>
  [...undecided].map(([index, reason]) => ({
    name: packages[index]?.name ?? "",
    version: packages[index]?.version ?? "",
    reason,
  }));

export function countChecked(packages: PackageId[], { state, listings }: PackageMatches): number {
  if (state.syncedAt === null) return 0;
  return packages.filter(({ ecosystem }, index) => !state.withoutFeed.includes(ecosystem) || listings[index]).length;
}

function summarize(check: Omit<LockfileCheck, "note">, lockfile: Lockfile, outage: string | undefined): string {
  const { checked, malicious, unverified, skipped, truncated } = check;
  const listed = `${malicious.length} of ${plural(checked, "package")} ${malicious.length === 1 ? "is" : "are"}`;
  const alwaysListed = unverified.filter(({ ids }) => ids).length;
  const sentences = [
    truncated &&
      `Truncated: a check takes ${LIMITS.packagesPerCheck} entries, and ${checked} of ${lockfile.totals.packages} ` +
        'packages were looked up. Send the rest as { "packages": [...] }, or split the lockfile by workspace.',
    outage && `Not checked: ${outage}`,
    malicious.length > 0 && `${listed} listed as malware.`,
    malicious.length + alwaysListed === 0 && !outage && `No known malware among ${plural(checked, "package")}.`,
    unverified.length > 0 && `${plural(unverified.length, "entry", "entries")} could not be verified.`,
    alwaysListed > 0 && `Every version of ${plural(alwaysListed, "unpinned name")} is listed as malware.`,
    skipped.count > 0 && `Skipped ${plural(skipped.count, "entry", "entries")} with no registry identity.`,
    ageOfAdvisories(check.newest_advisory_at),
    "This compares names and versions with published advisories; it does not read the packages' code.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The reply for matches already made. With no corpus or a stale one, throws a 503 that holds the known hits. */
export async function reportOn(
  lockfile: Lockfile,
  matches: PackageMatches,
  extra: object = {},
): Promise<LockfileCheck> {
  const { state } = matches;
  const malicious = await describeHits(lockfile, matches);
  const unverified = [...lockfile.unverified, ...undecidedEntries(lockfile.packages, matches)];
  const outage = state.ready ? undefined : (state.reason ?? "The advisory corpus is unavailable.");
  const findings = {
    all_clear: state.ready && malicious.length === 0 && unverified.length === 0 && !lockfile.truncated,
    checked: countChecked(lockfile.packages, matches),
    format: lockfile.format,
    malicious,
    unverified,
    skipped: { count: lockfile.totals.skipped, reason: SKIPPED_REASON, entries: lockfile.skipped },
    truncated: lockfile.truncated,
    corpus_synced_at: state.syncedAt,
    newest_advisory_at: state.newestAdvisoryAt,
    ecosystems_without_feed: state.withoutFeed,
  };
  const check = { ...findings, note: summarize(findings, lockfile, outage) };
  if (outage) throw unavailable("corpus_unavailable", `${outage} This is not an all-clear.`, { ...extra, ...check });
  return check;
}

/** Adds `ids` to the unpinned names of which every version is listed: whatever they resolve to is malware. */
async function withListedNames(corpus: PackageMatcher, unverified: UnverifiedEntry[]): Promise<UnverifiedEntry[]> {
  const open = unverified.flatMap((entry) => (entry.ecosystem ? { entry, ecosystem: entry.ecosystem } : []));
  if (open.length === 0) return unverified;
  const { listings } = await corpus.matchPackages(
    open.map(({ entry, ecosystem }) => ({ ecosystem, name: entry.name, version: "" })),
  );
  const ids = new Map(open.map(({ entry }, index) => [entry, listings[index]?.ids]));
  return unverified.map((entry) => ({ ...entry, ids: ids.get(entry) }));
}

export async function checkLockfile(
  corpus: PackageMatcher,
  lockfile: Lockfile,
  extra?: object,
): Promise<LockfileCheck> {
  const [unverified, matches] = await Promise.all([
    withListedNames(corpus, lockfile.unverified),
    corpus.matchPackages(lockfile.packages),
  ]);
  return reportOn({ ...lockfile, unverified }, matches, extra);
}

/** How two lockfiles differ, and the check of what the change adds. */
export async function checkDiff(corpus: PackageMatcher, comparison: LockfileComparison): Promise<LockfileDiff> {
  const { changes } = comparison;
  const check = await checkLockfile(corpus, comparison, changes);
  const altered = plural(changes.altered.length, "entry has", "entries have");
  const warning = changes.altered.length > 0 ? ` ${altered} a new digest or source: see \`altered\`.` : "";
  return { ...changes, ...check, note: check.note + warning };
}
