import { type ApiKey, claimSpace, freeSpace, hashSecret, withKey } from "@cupel/billing";
import { CupelError, type PackageId, type UnverifiedEntry, type WatchList } from "@cupel/contract";
import {
  and,
  eq,
  insertRows,
  newestFirst,
  type PageQuery,
  type Queryable,
  sizeOf,
  sql,
  type Transaction,
  watches,
  watchPackages,
} from "@cupel/db";

type Watch = typeof watches.$inferSelect;

export interface WatchAccess {
  id: string;
  token?: string;
  keyId?: string;
  /** Why the caller's key could not be looked up. */
  keyError?: unknown;
}

/** What the owner was last told of a package. */
export type Told = "clean" | "unverified" | "malicious";

export interface WatchedPackage extends PackageId {
  position: number;
  state: Told;
}

export interface Uncovered {
  unverified: UnverifiedEntry[];
  skipped: number;
  truncated: boolean;
}

export interface NewWatch {
  id: string;
  keyId: string;
  token: string;
  webhookUrl: string | undefined;
  name: string | undefined;
  uncovered: Uncovered;
  packages: WatchedPackage[];
}

export interface StoredWatch {
  name: string | undefined;
  createdAt: string;
  uncovered: Uncovered;
  packages: WatchedPackage[];
}

export interface Transition {
  position: number;
  before: Told;
  after: Told;
}

/** One answer for a wrong token and an unknown id, so that ids cannot be probed. */
const notFound = (): CupelError => new CupelError(404, "watch_not_found", "No watch has this id and token.");

const tokenRequired = (): CupelError =>
  new CupelError(
    401,
    "watch_token_required",
    "Send the watch's token in the x-watch-token header, or the key that made it in X-API-Key.",
  );

/** A token that is sent decides alone. */
async function openWatch(db: Queryable, { id, token, keyId, keyError }: WatchAccess): Promise<Watch> {
  const owned = token ? eq(watches.tokenHash, hashSecret(token)) : keyId && eq(watches.keyId, keyId);
  if (!owned) throw keyError ?? tokenRequired();
  const [watch] = /^\w{1,64}$/.test(id)
    ? await db
        .select()
        .from(watches)
        .where(and(eq(watches.id, id), owned))
    : [];
  if (!watch) throw token ? notFound() : tokenRequired();
  return watch;
}

/** Refuses one that does not fit the key's quota. */
export async function insertWatch(tx: Transaction, { token, packages, ...watch }: NewWatch): Promise<void> {
  const uncovered = JSON.stringify(watch.uncovered);
  const entries = packages.length + watch.uncovered.unverified.length;
  const size = packages.reduce(
    (bytes, { name, version }) => bytes + sizeOf(name, version),
    sizeOf(uncovered, watch.webhookUrl, watch.name),
  );
  await claimSpace(tx, watch.keyId, { entries, bytes: size });
  await tx.insert(watches).values({ ...watch, tokenHash: hashSecret(token), uncovered, entries, size });
  await insertRows(
    tx,
    watchPackages,
    packages.map((watched) => ({ watchId: watch.id, ...watched })),
  );
}

export async function loadWatch(db: Queryable, access: WatchAccess): Promise<StoredWatch> {
  const watch = await openWatch(db, access);
  const { position, ecosystem, name, version, state } = watchPackages;
  const packages = await db
    .select({ position, ecosystem, name, version, state })
    .from(watchPackages)
    .where(eq(watchPackages.watchId, watch.id))
    .orderBy(position);
  // No watch is empty, so it has been deleted meanwhile.
  if (packages.length === 0) throw notFound();
  return {
    name: watch.name ?? undefined,
    createdAt: watch.createdAt.toISOString(),
    uncovered: JSON.parse(watch.uncovered),
    packages,
  };
}

/** Makes each transition that no other read has made first, and gives the positions of those. */
export async function applyTransitions(db: Queryable, id: string, transitions: Transition[]): Promise<Set<number>> {
  if (transitions.length === 0) return new Set();
  const rows = await db.transaction(async (tx) => {
    // Taking turns, two reads neither deadlock nor share one batch of alerts between them.
    const [watch] = await tx.select({ id: watches.id }).from(watches).where(eq(watches.id, id)).for("no key update");
    if (!watch) throw notFound();
    const { watchId, position, state } = watchPackages;
    return tx
      .update(watchPackages)
      .set({ state: sql`change.after` })
      .from(
        sql`json_to_recordset(${JSON.stringify(transitions)}::text::json) as change (position int, before text, after text)`,
      )
      .where(and(eq(watchId, id), eq(position, sql`change.position`), eq(state, sql`change.before`)))
      .returning({ position: sql<number>`change.position` });
  });
  return new Set(rows.map(({ position }) => position));
}

export async function removeWatch(db: Queryable, access: WatchAccess): Promise<void> {
  const { id, keyId } = await openWatch(db, access);
  await withKey(db, keyId, async (tx) => {
    const [removed] = await tx.delete(watches).where(eq(watches.id, id)).returning({ size: watches.size });
    if (!removed) throw notFound();
    await freeSpace(tx, keyId, removed.size);
  });
}

export async function listWatches(db: Queryable, key: ApiKey, query: PageQuery): Promise<WatchList> {
  const { id, name, entries, createdAt } = watches;
  const page = newestFirst(createdAt, id, query);
  const { rows, next_cursor } = page.cut(
    await db
      .select({ id, name, entries, createdAt, cursor: page.cursor })
      .from(watches)
      .where(and(eq(watches.keyId, key.id), page.where))
      .orderBy(...page.order)
      .limit(page.limit),
  );
  return {
    watches: rows.map((row) => ({
      watch_id: row.id,
      name: row.name ?? undefined,
      entries: row.entries,
      created_at: row.createdAt.toISOString(),
    })),
    next_cursor,
  };
}
