// Locks end with their transaction, and are taken in one order: an advisory lock, a payment, one API key, and then
// whatever that key owns. So no two transactions can wait for each other.
import { sql } from "drizzle-orm";
import type { Queryable } from "./connect.ts";

/** Postgres advisory locks share one space of numbers. */
export const LOCKS = { migration: 0x63757001, sync: 0x63757010, indicators: 0x63757011 } as const;

/** Waits for one of `LOCKS`, or for the lock on a name. */
export async function lock(tx: Queryable, which: number | string): Promise<void> {
  await tx.execute(
    sql`select pg_advisory_xact_lock(${typeof which === "number" ? which : sql`hashtextextended(${which}, 0)`})`,
  );
}

export async function tryLock(tx: Queryable, which: number): Promise<boolean> {
  const [row] = await tx.execute(sql`select pg_try_advisory_xact_lock(${which}) as taken`);
  return row?.taken === true;
}
