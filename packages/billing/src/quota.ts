// Whatever a key stores counts against its quota of bytes. Everything here but retention runs under the key's lock.
import { CupelError, LIMITS, MiB } from "@cupel/contract";
import {
  and,
  apiKeys,
  audits,
  creditGrants,
  daysAgo,
  eq,
  inSeconds,
  isNull,
  lt,
  type Queryable,
  sql,
  storedReplies,
  sum,
  type Transaction,
  watches,
} from "@cupel/db";
import { dropPackageSets, dropReplies, dropScans, keysWithOld, olderScans } from "./evictions.ts";
import { withKey } from "./key-lock.ts";

/** Freed beyond what is needed, so that a full key does not make room at every scan. */
const SLACK_BYTES = MiB;
/** Longer than a client goes on repeating a request. */
const REPLY_NEEDED_SECONDS = 15 * 60;
const REPLY_KEPT_DAYS = 1;

export interface Quota {
  bytes: number;
  entries: number;
}

const TRIAL: Quota = { bytes: LIMITS.storedBytesPerTrialKey, entries: LIMITS.storedEntriesPerTrialKey };
const FULL: Quota = { bytes: LIMITS.storedBytesPerKey, entries: LIMITS.storedEntriesPerKey };

export async function quotaOf(db: Queryable, keyId: string): Promise<Quota> {
  const [key] = await db.select({ kind: apiKeys.kind }).from(apiKeys).where(eq(apiKeys.id, keyId));
  if (key?.kind !== "trial") return FULL;
  return (await db.$count(creditGrants, eq(creditGrants.keyId, keyId))) > 0 ? FULL : TRIAL;
}

export const quotaExceeded = (cause: string): CupelError =>
  new CupelError(409, "storage_quota_exceeded", `${cause} Delete a watch, or an audit with ?purge=true.`);

async function tally(
  tx: Transaction,
  keyId: string,
  bytes: number,
  scans = 0,
): Promise<{ stored: number; trial: boolean }> {
  const [key] = await tx
    .update(apiKeys)
    .set({ storedBytes: sql`greatest(0, ${apiKeys.storedBytes} + ${bytes})`, scans: sql`${apiKeys.scans} + ${scans}` })
    .where(eq(apiKeys.id, keyId))
    .returning({ stored: apiKeys.storedBytes, kind: apiKeys.kind });
  return { stored: key?.stored ?? 0, trial: key?.kind === "trial" };
}

export async function freeSpace(tx: Transaction, keyId: string, bytes: number): Promise<void> {
  if (bytes > 0) await tally(tx, keyId, -bytes);
}

/**
 * Counts more bytes, and the scans that they came with. Past the quota, what the key can best spare gives way,
 * oldest first. Tells whether the key is then within its quota.
 */
export async function useSpace(tx: Transaction, keyId: string, bytes: number, scans = 0): Promise<boolean> {
  const { stored, trial } = await tally(tx, keyId, bytes, scans);
  if (stored <= (trial ? TRIAL : FULL).bytes) return true;
  const excess = stored - (await quotaOf(tx, keyId)).bytes;
  if (excess <= 0) return true;
  const evictions = [
    () => dropReplies(tx, keyId, inSeconds(-REPLY_NEEDED_SECONDS)),
    () => dropScans(tx, olderScans(tx, keyId)),
    () => dropPackageSets(tx, keyId),
  ];
  let freed = 0;
  for (const evict of evictions) {
    for (let more = 1; more > 0 && freed < excess + SLACK_BYTES; freed += more) more = await evict();
  }
  await freeSpace(tx, keyId, freed);
  return freed >= excess;
}

export const tooManyBytes = async (tx: Queryable, keyId: string): Promise<CupelError> =>
  quotaExceeded(`This would take the key past its quota of ${(await quotaOf(tx, keyId)).bytes / MiB} MiB.`);

/** Refuses a watch or an audit that does not fit. Call it in the transaction that stores it. */
export async function claimSpace(tx: Transaction, keyId: string, { entries, bytes }: Quota): Promise<void> {
  const [quota, [watched], [audited]] = await Promise.all([
    quotaOf(tx, keyId),
    tx
      .select({ entries: sum(watches.entries) })
      .from(watches)
      .where(eq(watches.keyId, keyId)),
    tx
      .select({ entries: sum(sql`${audits.entries} + ${audits.gapEntries}`) })
      .from(audits)
      .where(eq(audits.keyId, keyId)),
  ]);
  const stored = Number(watched?.entries) + Number(audited?.entries);
  if (stored + entries > quota.entries) {
    throw quotaExceeded(
      `This key stores ${stored} watch and audit entries, and ${entries} more would pass its quota of ${quota.entries}.`,
    );
  }
  if (bytes > quota.bytes || !(await useSpace(tx, keyId, bytes))) throw await tooManyBytes(tx, keyId);
}

/** Calls `drop` until it frees nothing, in a short transaction each time, so that the key's scans go on meanwhile. */
export async function dropInTurns(
  db: Queryable,
  keyId: string,
  drop: (tx: Transaction) => Promise<number>,
): Promise<void> {
  for (let freed = 1; freed > 0; ) {
    freed = await withKey(db, keyId, async (tx) => {
      const bytes = await drop(tx);
      await freeSpace(tx, keyId, bytes);
      return bytes;
    });
  }
}

export async function dropOldReports(db: Queryable, days: number): Promise<void> {
  for (const keyId of await keysWithOld.scans(db, daysAgo(days))) {
    await dropInTurns(db, keyId, (tx) => dropScans(tx, olderScans(tx, keyId, daysAgo(days))));
  }
}

export async function dropOldReplies(db: Queryable): Promise<void> {
  const limit = daysAgo(REPLY_KEPT_DAYS);
  for (const keyId of await keysWithOld.replies(db, limit)) {
    await dropInTurns(db, keyId, (tx) => dropReplies(tx, keyId, limit));
  }
  await db.delete(storedReplies).where(and(isNull(storedReplies.keyId), lt(storedReplies.createdAt, limit)));
}
