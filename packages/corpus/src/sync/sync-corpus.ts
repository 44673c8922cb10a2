import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ECOSYSTEMS, excerpt, messageOf } from "@cupel/contract";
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
import { openBucket } from "./bucket.ts";
import { SyncError } from "./errors.ts";
import { Feed, type FeedOptions, type FeedResult, type Progress } from "./feed.ts";

export interface SyncOptions extends Pick<FeedOptions, "signal" | "full" | "acceptLoss"> {
  /** An `https:`, `http:` or `file:` base that holds `npm/all.zip` and `PyPI/all.zip`. */
  url: string;
  log?: Pick<Logger, "info" | "warn">;
  /** Called when another sync has to end first. */
  onWait?(): void;
}

export interface SyncResult {
  advisories: number;
  badRecords: number;
  feeds: FeedResult[];
}

const OSV_BUCKET = "https://storage.googleapis.com/osv-vulnerabilities";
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

async function syncFeeds(bulk: Bulk, options: FeedOptions): Promise<FeedResult[]> {
  const results: FeedResult[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    const [row] = await bulk.tx.select().from(corpusFeeds).where(eq(corpusFeeds.ecosystem, ecosystem));
    const earlier: Progress | undefined = row && JSON.parse(row.progress);
    const { result, progress } = await new Feed(bulk, ecosystem, earlier, options).sync();
    const set = { progress: JSON.stringify(progress) };
    await bulk.tx
      .insert(corpusFeeds)
      .values({ ecosystem, ...set })
      .onConflictDoUpdate({ target: corpusFeeds.ecosystem, set });
    results.push(result);
  }
  return results;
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

async function publish(tx: Queryable, feeds: FeedResult[]): Promise<SyncResult> {
  const changed = feeds.reduce((sum, { written, removed }) => sum + written + removed, 0);
  const badRecords = feeds.reduce((sum, { badIds }) => sum + badIds.length, 0);
  if (changed >= ANALYZE_AFTER_ROWS) await tx.execute(sql`analyze advisories (ecosystem, id, key, indicators)`);
  const news = changed > 0 && { revision: sql`gen_random_uuid()`, ...(await countAdvisories(tx)) };
  const set = { ...news, syncedAt: sql`clock_timestamp()`, lastError: null, badRecords };
  const [state] = await tx
    .insert(corpusState)
    .values({ id: 1, ...set })
    .onConflictDoUpdate({ target: corpusState.id, set })
    .returning();
  return { advisories: state?.advisories ?? 0, badRecords, feeds };
}

/**
 * One sync of both ecosystems, in one transaction: readers see all of it or none.
 * A failure is recorded for health and then thrown; one that lies with the feed is a `SyncError`.
 */
export async function syncCorpus(db: Database, options: SyncOptions): Promise<SyncResult> {
  const { url, log, signal, full, acceptLoss } = options;
  const origin = createHash("sha256").update(url.replace(/\/+$/, "")).digest("hex");
  try {
    const result = await db.bulk(async (bulk) => {
      await takeTurn(bulk.tx, options);
      const bucket = openBucket(url, signal);
      return publish(bulk.tx, await syncFeeds(bulk, { bucket, origin, signal, full, acceptLoss }));
    });
    for (const { badIds, ...feed } of result.feeds) {
      if (feed.mode === "unchanged") continue;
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
