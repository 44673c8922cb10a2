// Whether the advisories can be relied on, for each ecosystem by itself.
import { ECOSYSTEMS, type Ecosystem } from "@cupel/contract";
import { isScanned } from "@cupel/ecosystems";

/** A feed whose last sync failed. */
export interface Lag {
  error: string;
  /** Its last good sync. */
  syncedAt: string | null;
}

/** The ecosystems that the source has or had. Null stands for a feed that the last sync brought up to date. */
export type Feeds = Partial<Record<Ecosystem, Lag | null>>;

/** Every source must have these. Release 0.1.0 had no others, and stored no `Feeds`. */
export const REQUIRED_FEEDS = ECOSYSTEMS.filter(isScanned);

export const readFeeds = (stored: string | null | undefined): Feeds =>
  stored ? JSON.parse(stored) : Object.fromEntries(REQUIRED_FEEDS.map((ecosystem) => [ecosystem, null]));

export interface Freshness {
  /** False with no corpus or a stale one. */
  ready: boolean;
  /** Why it is not ready, and what to do. */
  reason?: string;
  /** That of the feed that is furthest behind. */
  syncedAt: string | null;
}

export interface SyncRecord {
  feeds: Feeds;
  /** The last sync in which any feed came through. */
  syncedAt: string | null;
  lastError: string | null;
  /** In epoch milliseconds. A feed that was synced before this is stale. */
  staleBefore: number;
}

const WAY_OUT = "Run `cupel sync`, or point CUPEL_OSV_URL at a mirror or a file: folder.";

/** Of the feeds of these ecosystems. One that the source never had does not count. */
export function freshnessOf(record: SyncRecord, ecosystems: readonly Ecosystem[]): Freshness {
  const times = [
    record.syncedAt,
    ...ecosystems.flatMap((one) => (record.feeds[one] ? [record.feeds[one].syncedAt] : [])),
  ];
  const syncedAt = times.includes(null) ? null : (times.sort()[0] ?? null);
  if (syncedAt && Date.parse(syncedAt) >= record.staleBefore) return { ready: true, syncedAt };
  const lagging = ecosystems.filter((one) => record.feeds[one]);
  const corpus =
    lagging.length > 0 && record.syncedAt ? `advisory corpus for ${lagging.join(" and ")}` : "advisory corpus";
  const failure = record.lastError ? ` The last sync failed: ${record.lastError}` : "";
  const what = syncedAt ? `The ${corpus} is stale: it was last synced at ${syncedAt}.` : `No ${corpus} is loaded yet.`;
  return { ready: false, reason: `${what}${failure} ${WAY_OUT}`, syncedAt };
}
