import { ECOSYSTEMS, type Ecosystem, type PackageId } from "@cupel/contract";
import { corpusState, eq, packageHashes, type Queryable, sql } from "@cupel/db";

import { type Freshness, freshnessOf, REQUIRED_FEEDS, readFeeds } from "./feeds.ts";

/** Its freshness is that of npm and PyPI, unless it was asked for certain ecosystems. */
export interface CorpusState extends Freshness {
  /** The ecosystems whose zip the source never had. */
  withoutFeed: Ecosystem[];
  advisories: number;
  indicators: number;
  newestAdvisoryAt: string | null;
  /** Why the last sync failed; null once one succeeds. */
  lastError: string | null;
  firstSyncEnded: boolean;
  /** Records of the feed that could not be read. */
  badRecords: number;
  hasFuzzyDigests: boolean;
  /** Changes with every change of an advisory or an indicator. */
  revision: string;
}

export interface Reading {
  state: CorpusState;
  /** The state as far as these ecosystems go, so that one broken feed leaves the others in service. */
  stateOf(ecosystems: readonly Ecosystem[]): CorpusState;
  /** The scanned packages that have one of the hashes asked for. */
  scanned: (PackageId & { sha256: string })[];
}

/** The one query that every lookup makes, built once. The age is by the database's clock, as the time of the sync is. */
export function stateReader(db: Queryable, maxAgeSeconds: number): (hashes: string[]) => Promise<Reading> {
  const { sha256, ecosystem, name, version } = packageHashes;
  const query = db
    .select({
      row: corpusState,
      now: sql`extract(epoch from now()) * 1000`.mapWith(Number),
      scanned: { sha256, ecosystem, name, version },
    })
    .from(sql`(values (1)) as always`)
    .leftJoin(corpusState, eq(corpusState.id, 1))
    .leftJoin(packageHashes, sql`${sha256} = any(${sql.placeholder("hashes")})`)
    .prepare("corpus_state");

  return async (hashes) => {
    const rows = await query.execute({ hashes });
    const { row = null, now = 0 } = rows[0] ?? {};
    const record = {
      feeds: readFeeds(row?.feeds),
      syncedAt: row?.syncedAt?.toISOString() ?? null,
      lastError: row?.lastError ?? null,
      staleBefore: maxAgeSeconds === 0 ? 0 : now - maxAgeSeconds * 1000,
    };
    const common = {
      withoutFeed: record.syncedAt ? ECOSYSTEMS.filter((ecosystem) => !(ecosystem in record.feeds)) : [],
      advisories: row?.advisories ?? 0,
      indicators: row ? row.advisoryIndicators + row.operatorIndicators : 0,
      newestAdvisoryAt: row?.newestAdvisoryAt?.toISOString() ?? null,
      lastError: row?.lastError ?? null,
      firstSyncEnded: Boolean(row?.syncedAt ?? row?.lastError),
      badRecords: row?.badRecords ?? 0,
      hasFuzzyDigests: Boolean(row?.fuzzyDigests),
      revision: row?.revision ?? "",
    };
    const stateOf = (ecosystems: readonly Ecosystem[]): CorpusState => ({
      ...common,
      ...freshnessOf(record, ecosystems),
    });
    return { state: stateOf(REQUIRED_FEEDS), stateOf, scanned: rows.flatMap(({ scanned }) => scanned ?? []) };
  };
}
