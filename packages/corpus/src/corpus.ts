import { setImmediate as breathe } from "node:timers/promises";
import {
  type CarriedPackage,
  type Ecosystem,
  excerpt,
  type Finding,
  type KnownBad,
  type PackageId,
  type PackageIdentity,
} from "@cupel/contract";
import { type Database, insertRows, packageHashes } from "@cupel/db";
import { noFeedFor, packageRef } from "@cupel/ecosystems";
import type { Traces } from "@cupel/engine/traces";
import { coalesce } from "@cupel/runtime";
import { toFindings } from "./findings.ts";
import { indicatorKey, packageKey } from "./keys.ts";
import { idsOf, judge, type Listing, listedAs } from "./listings.ts";
import { matchCarried } from "./match-carried.ts";
import {
  citedFiles,
  hexOf,
  keysOf,
  matchAddresses,
  matchFuzzy,
  matchHashes,
  matchOf,
  matchPublisher,
} from "./match-traces.ts";
import { Revision } from "./revision.ts";
import { type CorpusState, type Reading, stateReader } from "./state.ts";
import type { Affected } from "./versions.ts";

export interface PackageListing extends Listing {
  /** What each advisory says of the name, for `wayOut`. */
  affected: Affected[];
}

export interface PackageMatches {
  state: CorpusState;
  /** One for each id, in order. */
  listings: (PackageListing | undefined)[];
  /** By index: why a package whose name is listed could not be decided. */
  undecided: Map<number, string>;
}

export interface Evidence {
  identity?: PackageIdentity;
  publisherIds: string[];
  /** Missing when the download failed. */
  traces?: Traces;
  carried?: CarriedPackage[];
}

export interface ArtifactMatch {
  knownBad: KnownBad;
  /** Indicators that are worth knowing of but prove nothing. Empty when there is a match. */
  findings: Finding[];
  syncedAt: string | null;
}

type Lookups = Reading & { lookups: Revision };

const READ_AHEAD_MS = 250;
const JUDGED_PER_TURN = 500;
const REMEMBERED_HASHES = 10_000;

const unchecked = (reason: string | undefined): KnownBad => ({ matched: null, reason });

const noMatch = (state: CorpusState): KnownBad => (state.ready ? { matched: false } : unchecked(state.reason));

/** Reads the corpus. Every answer reflects each sync and import that ended before it was asked for. */
export class Corpus {
  /** As of the last lookup, so it costs no query. */
  hadFuzzyDigests = false;
  private revision?: Revision;
  private readonly savedHashes = new Set<string>();
  private readonly read: (sha256: string | undefined) => Promise<Lookups>;
  private readonly save: (row: PackageId & { sha256: string }) => Promise<unknown>;

  /** `maxAgeSeconds` of 0 means that the corpus never goes stale. */
  constructor(
    private readonly db: Database,
    { maxAgeSeconds }: { maxAgeSeconds: number },
  ) {
    const readState = stateReader(db, maxAgeSeconds);
    this.read = coalesce(async (hashes: (string | undefined)[]) => {
      const asked = hashes.filter((hash) => hash !== undefined);
      const reading = await readState(asked);
      const lookups = this.lookupsAt(reading);
      this.hadFuzzyDigests = reading.state.hasFuzzyDigests;
      return hashes.map((hash) => ({
        ...reading,
        lookups,
        scanned: reading.scanned.filter(({ sha256 }) => sha256 === hash),
      }));
    });
    this.save = coalesce(async (rows: (PackageId & { sha256: string })[]) => {
      // Every writer takes its locks in one order, so two analyzers cannot deadlock.
      const place = (row: object): string => Object.values(row).join(" ");
      await insertRows(
        db,
        packageHashes,
        rows.toSorted((a, b) => (place(a) < place(b) ? -1 : 1)),
      ).onConflictDoNothing();
      return rows;
    });
  }

  private lookupsAt({ state }: Reading): Revision {
    const { revision } = state;
    if (this.revision?.id !== revision) {
      this.revision = new Revision(this.db, revision, state.advisories + state.indicators);
    }
    return this.revision;
  }

  async state(ecosystems?: readonly Ecosystem[]): Promise<CorpusState> {
    const { state, stateOf } = await this.read(undefined);
    return ecosystems ? stateOf(ecosystems) : state;
  }

  /** Waits until lookups run at full speed. They are right without it. */
  async warm(): Promise<void> {
    await (await this.read(undefined)).lookups.warm();
  }

  /** Listings are given even when the corpus is stale; their absence means nothing unless `state.ready`. */
  async matchPackages(ids: PackageId[]): Promise<PackageMatches> {
    return this.matchAt(await this.read(undefined), ids);
  }

  /** Makes the one trip to Postgres now, for a caller that has a body to read first. After a slow body it is made again. */
  readAhead(): Pick<Corpus, "matchPackages"> {
    const [ahead, since] = [this.read(undefined), performance.now()];
    // The body may be refused, and then nobody asks.
    ahead.catch(() => {});
    const reading = () => (performance.now() - since < READ_AHEAD_MS ? ahead : this.read(undefined));
    return { matchPackages: async (ids) => this.matchAt(await reading(), ids) };
  }

  private async matchAt({ stateOf, lookups }: Lookups, ids: PackageId[]): Promise<PackageMatches> {
    const suspects: (PackageId & { index: number; key: string })[] = [];
    const ecosystems = new Set<Ecosystem>();
    ids.forEach((id, index) => {
      ecosystems.add(id.ecosystem);
      if (lookups.mayList(id)) suspects.push({ ...id, index, key: packageKey(id.ecosystem, id.name) });
    });
    const found = await lookups.entries(suspects.map(({ key }) => key));
    const listings = new Array<PackageListing | undefined>(ids.length).fill(undefined);
    const undecided = new Map<number, string>();
    let judged = 0;
    for (const { ecosystem, version, index, key } of suspects) {
      const entries = found.get(key);
      if (!entries) continue;
      const answer = judge(ecosystem, entries, version);
      const affected = entries.map((entry) => entry.affected);
      listings[index] = answer.listing && { ...answer.listing, affected };
      if (answer.undecided) undecided.set(index, answer.undecided);
      if (++judged % JUDGED_PER_TURN === 0) await breathe();
    }
    const state = stateOf([...ecosystems]);
    // The operator's own indicators can list a package of an ecosystem that has no feed.
    for (const ecosystem of state.withoutFeed.filter((one) => ecosystems.has(one))) {
      const reason = noFeedFor(ecosystem);
      for (const [index, id] of ids.entries())
        if (id.ecosystem === ecosystem && !listings[index]) undecided.set(index, reason);
    }
    return { state, listings, undecided };
  }

  /** For packages that were scanned before, by name and by hash: a match, `matched: null`, or nothing if not listed. */
  async matchScannedPackages(packages: (PackageId & { hash?: string | null })[]): Promise<(KnownBad | undefined)[]> {
    const { listings, undecided } = await this.matchPackages(packages);
    const { lookups } = await this.read(undefined);
    const hashes = await lookups.indicators(packages.flatMap(({ hash }) => (hash ? indicatorKey("sha256", hash) : [])));
    return packages.map(({ hash }, index) => {
      const listing = listings[index];
      if (listing) return listedAs("malicious_package", listing, listing.summary);
      const listed = hash && hashes.get(indicatorKey("sha256", hash));
      if (listed) return matchOf("exact_hash", listed, "The hash is listed.");
      return undecided.has(index) ? unchecked(undecided.get(index)) : undefined;
    });
  }

  async matchArtifact({ identity, publisherIds, traces, carried = [] }: Evidence): Promise<ArtifactMatch> {
    const reading = await this.read(traces?.multiFile ? hexOf(traces.targetHash) : undefined);
    const { lookups, scanned } = reading;
    const state = identity ? reading.stateOf([identity, ...carried].map(({ ecosystem }) => ecosystem)) : reading.state;
    const answer = (knownBad: KnownBad, findings: Finding[] = []): ArtifactMatch => ({
      knownBad,
      findings,
      syncedAt: state.syncedAt,
    });

    const byIdentity = identity && (await matchIdentity(lookups, identity));
    if (byIdentity?.matched) return answer(byIdentity);

    const inside = matchCarried(carried, carried.length > 0 ? (await this.matchPackages(carried)).listings : []);
    const found = await lookups.indicators(keysOf(publisherIds, traces));
    const addresses = traces && matchAddresses(found, traces);
    const wantsFuzzy = traces !== undefined && state.hasFuzzyDigests;
    const match =
      (traces && matchHashes(found, traces)) ??
      (await matchScanned(lookups, scanned)) ??
      inside.match ??
      addresses?.match ??
      matchPublisher(found, publisherIds) ??
      (wantsFuzzy ? await matchFuzzy(await lookups.fuzzyIndicators(), traces) : undefined);
    if (match) return answer(match);

    const signs = traces ? [...(addresses?.signs ?? []), ...citedFiles(found, traces)] : [];
    const findings = toFindings([...signs, ...inside.signs]);
    if (!state.ready) return answer(noMatch(state), findings);
    if (wantsFuzzy && !traces.fuzzy) {
      return answer(unchecked("TLSH digests were imported while this scan ran. Scan again."), findings);
    }
    return answer(byIdentity ?? noMatch(state), findings);
  }

  /** Takes 64 hex digits, with or without `sha256:`. */
  async lookupHash(sha256: string): Promise<KnownBad> {
    const hex = hexOf(sha256);
    const key = indicatorKey("sha256", hex);
    // The query is shared with other callers, so nothing that could fail it goes in.
    const { state, lookups, scanned } = await this.read(/^[0-9a-f]{64}$/.test(hex) ? hex : undefined);
    const listed = (await lookups.indicators([key])).get(key);
    if (listed) return matchOf("exact_hash", listed, "The hash is listed.");
    return (await matchScanned(lookups, scanned)) ?? noMatch(state);
  }

  /** For a public multi-file package: its hash is then known-bad exactly while an advisory covers the package. */
  async rememberPackageHash({ ecosystem, name, version }: PackageId, targetHash: string): Promise<void> {
    const row = { sha256: hexOf(targetHash), ecosystem, name, version };
    const memo = Object.values(row).join(" ");
    // No registry has such a name, and it would fail the insert for the other callers too.
    if (this.savedHashes.has(memo) || memo.length > 600 || /[\p{Cc}\p{Cs}]/u.test(memo)) return;
    await this.save(row);
    if (this.savedHashes.size >= REMEMBERED_HASHES) this.savedHashes.clear();
    this.savedHashes.add(memo);
  }
}

/** A match, `matched: null` when there can be no answer, or undefined when the package is not listed. */
async function matchIdentity(
  lookups: Revision,
  { ecosystem, name, version, pinned }: NonNullable<Evidence["identity"]>,
): Promise<KnownBad | undefined> {
  const key = packageKey(ecosystem, name);
  const entries = (await lookups.entries([key])).get(key);
  if (!entries) return undefined;
  const { listing, undecided } = judge(ecosystem, entries, version);
  if (listing) return listedAs("malicious_package", listing, listing.summary);
  if (pinned && version !== undefined) return undecided ? unchecked(undecided) : undefined;
  return unchecked(`${idsOf(entries)} lists some versions of ${excerpt(name)}. Pin an exact version for an answer.`);
}

async function matchScanned(lookups: Revision, packages: PackageId[]): Promise<KnownBad | undefined> {
  for (const id of packages) {
    const listed = await matchIdentity(lookups, { ...id, pinned: true });
    if (!listed?.matched) continue;
    const reason = `The hash is that of ${excerpt(packageRef(id))}, which is listed as malware.`;
    return { ...listed, match_type: "exact_hash", reason };
  }
  return undefined;
}
