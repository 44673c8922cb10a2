// Money moves once: a credit is reserved under a scan's id, and then committed or released.
// Each step is one statement, so a crash can fall between steps but never inside one.
import { LIMITS } from "@cupel/contract";
import type { Queryable } from "@cupel/db";

/** A reservation outlives its scan's deadline by this little, in case its owner died. */
const RESERVATION_MS = LIMITS.scanMs + 5000;

export interface Balance {
  /** What can be spent now; null when unmetered. */
  credits: number | null;
  paid: number;
  dailyLeft: number;
  dailyAllowance: number;
}

const dailyLeft = (sql: Queryable) =>
  sql`greatest(0, daily_allowance - case when daily_day = current_date then daily_used else 0 end)`;

export async function balanceOf(sql: Queryable, keyId: string): Promise<Balance> {
  const [balance] = await sql<Balance[]>`
    select case when not unmetered then credits + ${dailyLeft(sql)} end as credits, credits as paid,
           ${dailyLeft(sql)} as "dailyLeft", daily_allowance as "dailyAllowance"
    from api_keys where id = ${keyId}`;
  return balance ?? { credits: 0, paid: 0, dailyLeft: 0, dailyAllowance: 0 };
}

/**
 * Reserves a credit for each id in turn, daily ones first, as far as they go, and gives the ids that now hold one.
 * An id that already held one keeps it. A revoked key reserves nothing.
 */
export async function reserve(sql: Queryable, keyId: string, ids: string[]): Promise<Set<string>> {
  const rows = await sql<{ id: string }[]>`
    with key as (
      select unmetered, credits, daily_allowance, ${dailyLeft(sql)} as daily_left
      from api_keys where id = ${keyId} and revoked_at is null for no key update
    ), held as (
      select id from charges where id = any(${ids}::text[])
    ), wanted as (
      select id, row_number() over (order by place) as turn
      from unnest(${ids}::text[]) with ordinality as ids (id, place) where id not in (select id from held)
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
    select id from taken union all select id from held`;
  return new Set(rows.map(({ id }) => id));
}

/** Turns reservations into charges, and gives the ids that are now paid for. One that expired must reserve again. */
export async function commit(sql: Queryable, keyId: string, ids: string[]): Promise<Set<string>> {
  const settle = async (some: string[]): Promise<string[]> => {
    const rows = await sql<{ id: string }[]>`
      update charges set expires_at = null where id = any(${some}::text[]) returning id`;
    return rows.map(({ id }) => id);
  };
  const paid = new Set(await settle(ids));
  const lapsed = ids.filter((id) => !paid.has(id));
  if (lapsed.length > 0) for (const id of await settle([...(await reserve(sql, keyId, lapsed))])) paid.add(id);
  return paid;
}

/** Gives reserved credits back. A charge that was committed stays, and yesterday's daily credit is simply gone. */
export async function release(sql: Queryable, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`
    with freed as (
      delete from charges where id = any(${ids}::text[]) and expires_at is not null
      returning key_id, bucket, created_at::date as day
    )
    update api_keys set
      credits = credits + (select count(*) from freed where key_id = api_keys.id and bucket = 'paid'),
      daily_used = greatest(0, daily_used -
        (select count(*) from freed where key_id = api_keys.id and bucket = 'daily' and day = daily_day))
    where id in (select key_id from freed where bucket <> 'unmetered')`;
}

/** Releases the reservations whose owners died. */
export async function expireReservations(sql: Queryable): Promise<number> {
  const rows = await sql<{ id: string }[]>`select id from charges where expires_at < now() limit 5000`;
  await release(
    sql,
    rows.map(({ id }) => id),
  );
  return rows.length;
}

/** Adds credits that never expire, once per `id`. Tells whether this call was the one that did. */
export async function grantCredits(
  sql: Queryable,
  { id, keyId, credits }: { id: string; keyId: string; credits: number },
): Promise<boolean> {
  const { count } = await sql`
    with granted as (
      insert into credit_grants (id, key_id, credits) values (${id}, ${keyId}, ${credits})
      on conflict do nothing returning credits
    )
    update api_keys set credits = api_keys.credits + granted.credits from granted where api_keys.id = ${keyId}`;
  return count > 0;
}
