import { type Logger, repeat } from "@cupel/runtime";
import type { ReservedSql } from "postgres";
import type { Sql } from "./connect.ts";

/**
 * Runs a duty in whichever process holds the advisory lock. `begin` starts it and gives the function that ends it,
 * as does this. The lock goes with its connection, so another process takes over within a second of a crash.
 */
export function whileLeading(
  sql: Sql,
  lock: number,
  log: Logger,
  begin: () => () => Promise<unknown>,
): () => Promise<void> {
  let connection: ReservedSql | undefined;
  let end: (() => Promise<unknown>) | undefined;

  async function stepDown(): Promise<void> {
    await end?.();
    end = undefined;
    if (connection) await connection`select pg_advisory_unlock_all()`.catch(() => {});
    connection?.release();
    connection = undefined;
  }

  async function hold(): Promise<void> {
    connection ??= await sql.reserve();
    // Asked again each time, so that a connection which was silently replaced does not pass for the holder.
    const [row] = await connection<{ held: boolean }[]>`
      select case when exists (select from pg_locks where locktype = 'advisory' and objid = ${lock} and pid = pg_backend_pid())
                  then true else pg_try_advisory_lock(${lock}) end as held`;
    if (!row?.held) return stepDown();
    if (!end) log.info("this process is now the coordinator");
    end ??= begin();
  }

  const stop = repeat(
    1000,
    () => hold().catch(stepDown),
    () => {},
  );
  return () => stop().then(stepDown);
}
