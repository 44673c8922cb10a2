import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ECOSYSTEMS, type Ecosystem, excerpt, messageOf } from "@cupel/contract";
import {
  advisories,
  type Bulk,
  corpusFeeds,
  corpusState,
  countDistinct,
  type Database,
  eq,
  isNotNull,
  LOCKS,
  max,
  type Queryable,
  sql,
  tryLock,
  withoutQuery,
} from "@cupel/db";
import { type Env, type Logger, urlSetting } from "@cupel/runtime";
import { type Feeds, REQUIRED_FEEDS, readFeeds } from "../feeds.ts";
import { openBucket } from "./bucket.ts";
import { MissingZip, SyncError } from "./errors.ts";
import { Feed, type FeedOptions, type FeedResult, type Progress } from "./feed.ts";

export interface SyncOptions extends Pick<FeedOptions, "signal" | "full" | "acceptLoss"> {
  /** An `https:`, `http:` or `file:` base that holds `npm/all.zip`, `PyPI/all.zip` and, if it likes, the other ecosystems' zips. */
  url: string;
  log?: Pick<Logger, "info" | "warn">;
  /** Called when another sync has to end first. */
  onWait?(): void;
}

export interface SyncResult {
  advisories: number;
  badRecords: number;
  /** Those that did not fail. */
  feeds: FeedResult[];
  /** Why the others did. */
  lastError: string | null;
}

const OSV_BUCKET = "https://storage.googleapis.com/osv-vulnerabilities";
const ACCEPT_LOSS = " If it is gone for good, run `CUPEL_SYNC_ACCEPT_LOSS=on cupel sync`.";
const ANALYZE_AFTER_ROWS = 1000;

export const osvUrl = (env: Env): string => urlSetting(env, "CUPEL_OSV_URL", ["https", "http", "file"]) ?? OSV_BUCKET;

/** One sync runs at a time. Polling, unlike waiting in Postgres, can be interrupted. */
async function takeTurn(tx: Queryable, { signal, onWait }: SyncOptions): Promise<void> {
  // The transaction is idle during a download. A worker that hangs for longer than one may take loses its turn.
  await tx.execute(sql`set local idle_in_transaction_session_timeout = '35min'`);
  for (let tries = 0; ; tries++) {
    if (await tryLock(tx, LOCKS.sync)) return;
    if (tries === 0) onWait?.();
    await sleep(100, undefined, { signal });
  }
}

async function syncFeed(bulk: Bulk, ecosystem: Ecosystem, options: FeedOptions): Promise<FeedResult> {
  const [row] = await bulk.tx.select().from(corpusFeeds).where(eq(corpusFeeds.ecosystem, ecosystem));
  const earlier: Progress | undefined = row && JSON.parse(row.progress);
  const { result, progress } = await new Feed(bulk, ecosystem, earlier, options).sync();
  const set = { progress: JSON.stringify(progress) };
  await bulk.tx
    .insert(corpusFeeds)
    .values({ ecosystem, ...set })
    .onConflictDoUpdate({ target: corpusFeeds.ecosystem, set });
  return result;
}

async function dropFeed(tx: Queryable, ecosystem: Ecosystem): Promise<FeedResult> {
  await tx.delete(corpusFeeds).where(eq(corpusFeeds.ecosystem, ecosystem));
  const { count } = await tx.delete(advisories).where(eq(advisories.ecosystem, ecosystem));
  return { ecosystem, mode: "absent", written: 0, removed: count, badIds: [] };
}

/** A feed that fails is taken back by itself, and keeps the time of its last good sync. */
async function syncFeeds(bulk: Bulk, options: FeedOptions): Promise<{ results: FeedResult[]; feeds: Feeds }> {
  const { tx } = bulk;
  const [state] = await tx.select().from(corpusState);
  const before = readFeeds(state?.feeds);
  const [results, feeds] = [[] as FeedResult[], {} as Feeds];
  for (const ecosystem of ECOSYSTEMS) {
    await tx.execute(sql`savepoint feed`);
    try {
      results.push(await syncFeed(bulk, ecosystem, options));
      feeds[ecosystem] = null;
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!(error instanceof SyncError)) throw error;
      await tx.execute(sql`rollback to savepoint feed`);
      const lag = before[ecosystem];
      const syncedAt = (lag === null ? state?.syncedAt?.toISOString() : lag?.syncedAt) ?? null;
      const mayLack = error instanceof MissingZip && !REQUIRED_FEEDS.includes(ecosystem);
      if (mayLack && (syncedAt === null || options.acceptLoss)) results.push(await dropFeed(tx, ecosystem));
      else feeds[ecosystem] = { error: error.message + (mayLack ? ACCEPT_LOSS : ""), syncedAt };
    }
  }
  if (!Object.values(feeds).includes(null)) throw new SyncError(Object.values(feeds)[0]?.error);
  return { results, feeds };
}

/** Bytewise comparison spares the counts the database's collation. */
async function countAdvisories(tx: Queryable): Promise<Partial<typeof corpusState.$inferInsert>> {
  const [records] = await tx
    .select({
      advisories: countDistinct(sql`${advisories.id} collate "C"`),
      newestAdvisoryAt: max(advisories.modified),
    })
    .from(advisories);
  const [cited] = await tx
    .select({ advisoryIndicators: countDistinct(sql`cited collate "C"`) })
    .from(sql`${advisories}, unnest(${advisories.indicators}) as cited`)
    .where(isNotNull(advisories.indicators));
  return { ...records, ...cited };
}

async function publish(tx: Queryable, feeds: FeedResult[], states: Feeds): Promise<SyncResult> {
  const changed = feeds.reduce((sum, { written, removed }) => sum + written + removed, 0);
  const badRecords = feeds.reduce((sum, { badIds }) => sum + badIds.length, 0);
  if (changed >= ANALYZE_AFTER_ROWS) await tx.execute(sql`analyze advisories (ecosystem, id, key, indicators)`);
  const news = changed > 0 && { revision: sql`gen_random_uuid()`, ...(await countAdvisories(tx)) };
  const lastError =
    Object.values(states)
      .flatMap((lag) => lag?.error ?? [])
      .join(" ") || null;
  const set = { ...news, syncedAt: sql`clock_timestamp()`, lastError, badRecords, feeds: JSON.stringify(states) };
  const [state] = await tx
    .insert(corpusState)
    .values({ id: 1, ...set })
    .onConflictDoUpdate({ target: corpusState.id, set })
    .returning();
  return { advisories: state?.advisories ?? 0, badRecords, feeds, lastError };
}

/**
 * One sync of every ecosystem, in one transaction. A failure is recorded for health.
 * It is thrown when no feed came through, as a `SyncError` if it lies with the source.
 */
export async function syncCorpus(db: Database, options: SyncOptions): Promise<SyncResult> {
  const { url, log, signal, full, acceptLoss } = options;
  const origin = createHash("sha256").update(url.replace(/\/+$/, "")).digest("hex");
  try {
    const result = await db.bulk(async (bulk) => {
      await takeTurn(bulk.tx, options);
      const bucket = openBucket(url, signal);
      const { results, feeds } = await syncFeeds(bulk, { bucket, origin, signal, full, acceptLoss });
      return publish(bulk.tx, results, feeds);
    });
    for (const { badIds, ...feed } of result.feeds) {
      if (feed.mode === "unchanged" || feed.mode === "absent") continue;
      log?.info(feed, "synced advisories");
      const ids = badIds.slice(0, 10).map((id) => excerpt(id));
      if (ids.length > 0) log?.warn({ count: badIds.length, ids }, "passed over unreadable records");
    }
    return result;
  } catch (thrown) {
    const error = withoutQuery(thrown);
    signal?.throwIfAborted();
    const why = error instanceof SyncError ? error.message : `It could not be stored (${excerpt(messageOf(error))}).`;
    // When Postgres is what failed, the first error says more than this one would.
    await db
      .insert(corpusState)
      .values({ id: 1, lastError: why })
      .onConflictDoUpdate({ target: corpusState.id, set: { lastError: why } })
      .catch(() => {});
    throw error;
  }
}
