// Money moves once: a credit is reserved under a scan's id, and then committed or released.
import { LIMITS } from "@cupel/contract";
import {
  and,
  anyOf,
  apiKeys,
  asQueryable,
  charges,
  creditGrants,
  eq,
  isNotNull,
  lt,
  NOW,
  type Queryable,
  type Sql,
  sql,
  type Transaction,
} from "@cupel/db";
import { withKey } from "./key-lock.ts";

/** A reservation outlives its scan's deadline by this little, in case its owner died. */
const RESERVATION_MS = LIMITS.scanMs + 5000;

export interface Balance {
  /** What can be spent now; null when unmetered. */
  credits: number | null;
  paid: number;
  dailyLeft: number;
  dailyAllowance: number;
}

const DAILY_LEFT = sql<number>`greatest(0, daily_allowance - case when daily_day = current_date then daily_used else 0 end)`;

/** Of a row of `api_keys`: it is neither revoked nor expired. */
export const IS_LIVE = sql<boolean>`(${apiKeys.revokedAt} is null and coalesce(${apiKeys.expiresAt} > now(), true))`;

export async function balanceOf(db: Queryable, keyId: string): Promise<Balance> {
  const [key] = await db
    .select({
      unmetered: apiKeys.unmetered,
      paid: apiKeys.credits,
      dailyLeft: DAILY_LEFT,
      dailyAllowance: apiKeys.dailyAllowance,
    })
    .from(apiKeys)
    .where(eq(apiKeys.id, keyId));
  const { unmetered = false, paid = 0, dailyLeft = 0, dailyAllowance = 0 } = key ?? {};
  return { credits: unmetered ? null : paid + dailyLeft, paid, dailyLeft, dailyAllowance };
}

/**
 * Reserves a credit for each id in turn, daily ones first, as far as they go, and gives the ids that now hold one.
 * An id that already held one keeps it. A revoked or expired key reserves nothing.
 */
export async function reserve(db: Queryable, keyId: string, ids: string[]): Promise<Set<string>> {
  // Raw, as every scan runs it: through the query builder, this one trip would be a transaction of six.
  const rows = await db.execute<{ id: string }>(sql`
    with key as (
      select unmetered, credits, daily_allowance, ${DAILY_LEFT} as daily_left
      from api_keys where id = ${keyId} and ${IS_LIVE} for no key update
    ), held as (
      select id from charges where id = any(${sql.param(ids)}::text[])
    ), wanted as (
      select id, row_number() over (order by place) as turn
      from unnest(${sql.param(ids)}::text[]) with ordinality as ids (id, place) where id not in (select id from held)
    ), taken as (
      insert into charges (id, key_id, bucket, expires_at)
      select id, ${keyId}, case when unmetered then 'unmetered' when turn <= daily_left then 'daily' else 'paid' end,
             now() + make_interval(secs => ${RESERVATION_MS / 1000})
      from wanted, key where unmetered or turn <= daily_left + credits
      on conflict do nothing returning id, bucket
    ), debit as (
      update api_keys set
        credits = key.credits - (select count(*) from taken where bucket = 'paid'),
        daily_used = key.daily_allowance - key.daily_left + (select count(*) from taken where bucket = 'daily'),
        daily_day = current_date
      from key where id = ${keyId} and not key.unmetered and exists (select from taken)
    )
    select id from taken union all select id from held`);
  return new Set(rows.map(({ id }) => id));
}

/**
 * Turns reservations into charges, and gives the ids that are now paid for. One that expired must reserve again.
 * Call it under the key's lock.
 */
export async function commit(tx: Transaction, keyId: string, ids: string[]): Promise<Set<string>> {
  const settle = async (some: string[]): Promise<string[]> => {
    if (some.length === 0) return [];
    const rows = await tx
      .update(charges)
      .set({ expiresAt: null })
      .where(anyOf(charges.id, some))
      .returning({ id: charges.id });
    return rows.map(({ id }) => id);
  };
  const paid = new Set(await settle(ids));
  const lapsed = ids.filter((id) => !paid.has(id));
  if (lapsed.length > 0) for (const id of await settle([...(await reserve(tx, keyId, lapsed))])) paid.add(id);
  return paid;
}

/**
 * Gives reserved credits back. A charge that was committed stays, and yesterday's daily credit is simply gone.
 * Call it under the key's lock.
 */
export async function release(tx: Transaction, keyId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const freed = await tx
    .delete(charges)
    .where(and(anyOf(charges.id, ids), isNotNull(charges.expiresAt)))
    .returning({ bucket: charges.bucket, day: sql<string>`${charges.createdAt}::date::text` });
  const paid = freed.filter(({ bucket }) => bucket === "paid").length;
  const days = freed.flatMap(({ bucket, day }) => (bucket === "daily" ? day : []));
  if (paid + days.length === 0) return;
  await tx
    .update(apiKeys)
    .set({
      credits: sql`${apiKeys.credits} + ${paid}`,
      dailyUsed: sql`greatest(0, ${apiKeys.dailyUsed} - cardinality(array_positions(${sql.param(days)}::text[], ${apiKeys.dailyDay}::text)))`,
    })
    .where(eq(apiKeys.id, keyId));
}

/** Releases the reservations whose owners died. */
export async function expireReservations(db: Queryable): Promise<void> {
  const lapsed = await db
    .select({ keyId: charges.keyId, ids: sql<string[]>`array_agg(${charges.id})` })
    .from(charges)
    .where(lt(charges.expiresAt, NOW))
    .groupBy(charges.keyId);
  for (const { keyId, ids } of lapsed) await withKey(db, keyId, (tx) => release(tx, keyId, ids));
}

/** Adds credits that never expire, once per `id`. Tells whether this call was the one that did. */
export const grantCredits = (
  db: Queryable | Sql,
  grant: { id: string; keyId: string; credits: number },
): Promise<boolean> =>
  withKey(asQueryable(db), grant.keyId, async (tx) => {
    const { count } = await tx.insert(creditGrants).values(grant).onConflictDoNothing();
    if (count === 0) return false;
    await tx
      .update(apiKeys)
      .set({ credits: sql`${apiKeys.credits} + ${grant.credits}` })
      .where(eq(apiKeys.id, grant.keyId));
    return true;
  });
