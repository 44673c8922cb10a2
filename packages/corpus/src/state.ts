import type { PackageId } from "@cupel/contract";
import type { Sql } from "@cupel/db";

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
}

export interface Reading {
  state: CorpusState;
  revision: string;
  /** The scanned packages that have one of the hashes asked for. */
  scanned: (PackageId & { sha256: string })[];
}

interface Row {
  revision: string | null;
  advisories: number | null;
  indicators: number | null;
  fuzzy_digests: number | null;
  bad_records: number | null;
  last_error: string | null;
  synced: number | null;
  newest: number | null;
  age: number | null;
  scanned: string | null;
}

const isoTime = (seconds: number | null): string | null =>
  seconds === null ? null : new Date(Math.round(seconds * 1000)).toISOString();

function whyNotReady({ age, synced, last_error }: Row, maxAgeSeconds: number): string | undefined {
  const failure = last_error ? ` The last sync failed: ${last_error}` : "";
  const wayOut = "Run `cupel sync`, or point CUPEL_OSV_URL at a mirror or a file: folder.";
  if (age === null) return `No advisory corpus is loaded yet.${failure} ${wayOut}`;
  if (maxAgeSeconds === 0 || age <= maxAgeSeconds) return undefined;
  return `The advisory corpus is stale: it was last synced at ${isoTime(synced)}.${failure} ${wayOut}`;
}

/** The one query that every lookup makes. The age is by the database's clock, as the time of the sync is. */
export async function readState(sql: Sql, maxAgeSeconds: number, hashes: string[]): Promise<Reading> {
  const rows = await sql<Row[]>`
    select revision, advisories, advisory_indicators + operator_indicators as indicators, fuzzy_digests,
      bad_records, last_error,
      extract(epoch from synced_at)::float8 as synced,
      extract(epoch from newest_advisory_at)::float8 as newest,
      extract(epoch from now() - synced_at)::float8 as age,
      (select json_agg(known)::text from package_hashes known where sha256 = any(${hashes}::text[])) as scanned
    from (values (1)) wanted (id) left join corpus_state using (id)`;
  const row = rows[0] as Row;
  const reason = whyNotReady(row, maxAgeSeconds);
  return {
    revision: row.revision ?? "",
    scanned: row.scanned ? JSON.parse(row.scanned) : [],
    state: {
      ready: reason === undefined,
      ...(reason && { reason }),
      advisories: row.advisories ?? 0,
      indicators: row.indicators ?? 0,
      syncedAt: isoTime(row.synced),
      newestAdvisoryAt: isoTime(row.newest),
      lastError: row.last_error,
      firstSyncEnded: row.synced !== null || row.last_error !== null,
      badRecords: row.bad_records ?? 0,
      hasFuzzyDigests: Boolean(row.fuzzy_digests),
    },
  };
}
