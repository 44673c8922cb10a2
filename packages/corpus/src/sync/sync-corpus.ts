import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ECOSYSTEMS, excerpt, messageOf } from "@cupel/contract";
import type { Database, TransactionSql } from "@cupel/db";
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
const SYNC_LOCK = 0x63757010;
const ANALYZE_AFTER_ROWS = 1000;

export const osvUrl = (env: Env): string => urlSetting(env, "CUPEL_OSV_URL", ["https", "http", "file"]) ?? OSV_BUCKET;

/** One sync runs at a time. Polling, unlike waiting in Postgres, can be interrupted. */
async function takeTurn(sql: TransactionSql, { signal, onWait }: SyncOptions): Promise<void> {
  // The transaction is idle during a download. A worker that hangs for longer than one may take loses its turn.
  await sql`select set_config('idle_in_transaction_session_timeout', '35min', true)`;
  for (let tries = 0; ; tries++) {
    const [lock] = await sql`select pg_try_advisory_xact_lock(${SYNC_LOCK}) as taken`;
    if (lock?.taken) return;
    if (tries === 0) onWait?.();
    await sleep(100, undefined, { signal });
  }
}

async function syncFeeds(sql: TransactionSql, options: FeedOptions): Promise<FeedResult[]> {
  const results: FeedResult[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    const [row] = await sql`select progress from corpus_feeds where ecosystem = ${ecosystem}`;
    const earlier: Progress | undefined = row && JSON.parse(row.progress);
    const { result, progress } = await new Feed(sql, ecosystem, earlier, options).sync();
    await sql`
      insert into corpus_feeds (ecosystem, progress) values (${ecosystem}, ${JSON.stringify(progress)})
      on conflict (ecosystem) do update set progress = excluded.progress`;
    results.push(result);
  }
  return results;
}

async function publish(sql: TransactionSql, feeds: FeedResult[]): Promise<SyncResult> {
  const changed = feeds.reduce((sum, { written, removed }) => sum + written + removed, 0);
  const badRecords = feeds.reduce((sum, { badIds }) => sum + badIds.length, 0);
  if (changed >= ANALYZE_AFTER_ROWS) await sql`analyze advisories (ecosystem, id, key, indicators)`;
  await sql`insert into corpus_state (id) values (1) on conflict do nothing`;
  if (changed > 0) {
    await sql`
      update corpus_state set revision = gen_random_uuid(),
        (advisories, newest_advisory_at) = (select count(distinct id collate "C"), max(modified) from advisories),
        advisory_indicators = (
          select count(distinct cited collate "C") from advisories, unnest(indicators) cited where indicators is not null
        )`;
  }
  const [state] = await sql`
    update corpus_state set synced_at = clock_timestamp(), last_error = null, bad_records = ${badRecords}
    returning advisories`;
  return { advisories: state?.advisories, badRecords, feeds };
}

/**
 * One sync of both ecosystems, in one transaction: readers see all of it or none.
 * A failure is recorded for health and then thrown; one that lies with the feed is a `SyncError`.
 */
export async function syncCorpus({ sql }: Pick<Database, "sql">, options: SyncOptions): Promise<SyncResult> {
  const { url, log, signal, full, acceptLoss } = options;
  const origin = createHash("sha256").update(url.replace(/\/+$/, "")).digest("hex");
  try {
    const result = await sql.begin(async (transaction) => {
      await takeTurn(transaction, options);
      const bucket = openBucket(url, signal);
      return publish(transaction, await syncFeeds(transaction, { bucket, origin, signal, full, acceptLoss }));
    });
    for (const { badIds, ...feed } of result.feeds) {
      if (feed.mode === "unchanged") continue;
      log?.info(feed, "synced advisories");
      const ids = badIds.slice(0, 10).map((id) => excerpt(id));
      if (ids.length > 0) log?.warn({ count: badIds.length, ids }, "passed over unreadable records");
    }
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    const why = error instanceof SyncError ? error.message : `It could not be stored (${excerpt(messageOf(error))}).`;
    // When Postgres is what failed, the first error says more than this one would.
    await sql`
      insert into corpus_state (id, last_error) values (1, ${why})
      on conflict (id) do update set last_error = excluded.last_error`.catch(() => {});
    throw error;
  }
}
