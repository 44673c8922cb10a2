import type { PackageId } from "@cupel/contract";
import { corpusState, eq, packageHashes, type Queryable, sql } from "@cupel/db";

export interface CorpusState {
  /** False with no corpus or a stale one. */
  ready: boolean;
  /** Why it is not ready, and what to do. */
  reason?: string;
  advisories: number;
  indicators: number;
  syncedAt: string | null;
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
  /** The scanned packages that have one of the hashes asked for. */
  scanned: (PackageId & { sha256: string })[];
}

type Row = typeof corpusState.$inferSelect;

function whyNotReady(row: Row | null, ageSeconds: number, maxAgeSeconds: number): string | undefined {
  const failure = row?.lastError ? ` The last sync failed: ${row.lastError}` : "";
  const wayOut = "Run `cupel sync`, or point CUPEL_OSV_URL at a mirror or a file: folder.";
  if (!row?.syncedAt) return `No advisory corpus is loaded yet.${failure} ${wayOut}`;
  if (maxAgeSeconds === 0 || ageSeconds <= maxAgeSeconds) return undefined;
  return `The advisory corpus is stale: it was last synced at ${row.syncedAt.toISOString()}.${failure} ${wayOut}`;
}

/** The one query that every lookup makes, built once. The age is by the database's clock, as the time of the sync is. */
export function stateReader(db: Queryable, maxAgeSeconds: number): (hashes: string[]) => Promise<Reading> {
  const { sha256, ecosystem, name, version } = packageHashes;
  const query = db
    .select({
      row: corpusState,
      age: sql`extract(epoch from now() - ${corpusState.syncedAt})`.mapWith(Number),
      scanned: { sha256, ecosystem, name, version },
    })
    .from(sql`(values (1)) as always`)
    .leftJoin(corpusState, eq(corpusState.id, 1))
    .leftJoin(packageHashes, sql`${sha256} = any(${sql.placeholder("hashes")})`)
    .prepare("corpus_state");

  return async (hashes) => {
    const rows = await query.execute({ hashes });
    const { row = null, age = 0 } = rows[0] ?? {};
    const reason = whyNotReady(row, age, maxAgeSeconds);
    return {
      scanned: rows.flatMap(({ scanned }) => scanned ?? []),
      state: {
        ready: reason === undefined,
        ...(reason && { reason }),
        advisories: row?.advisories ?? 0,
        indicators: row ? row.advisoryIndicators + row.operatorIndicators : 0,
        syncedAt: row?.syncedAt?.toISOString() ?? null,
        newestAdvisoryAt: row?.newestAdvisoryAt?.toISOString() ?? null,
        lastError: row?.lastError ?? null,
        firstSyncEnded: Boolean(row?.syncedAt ?? row?.lastError),
        badRecords: row?.badRecords ?? 0,
        hasFuzzyDigests: Boolean(row?.fuzzyDigests),
        revision: row?.revision ?? "",
      },
    };
  };
}
