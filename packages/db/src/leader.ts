import { randomUUID } from "node:crypto";
import { type Logger, repeat } from "@cupel/runtime";
import { and, eq, lt, or } from "drizzle-orm";
import type { Queryable } from "./connect.ts";
import { inSeconds, NOW } from "./fragments.ts";
import { isOutage } from "./outage.ts";
import { leases } from "./schema/leases.ts";

const LEASE_SECONDS = 4;

/**
 * Runs a duty in whichever process holds its lease. `begin` starts it and gives the function that ends it, as does
 * this. A holder that dies or freezes stops renewing, and another takes over; the two may overlap when it thaws.
 */
export function whileLeading(
  db: Queryable,
  duty: string,
  log: Logger,
  begin: () => () => Promise<unknown>,
): () => Promise<void> {
  const holder = randomUUID();
  let end: (() => Promise<unknown>) | undefined;

  async function stepDown(): Promise<void> {
    const ending = end;
    end = undefined;
    await ending?.();
  }

  async function hold(): Promise<void> {
    const lease = { holder, expiresAt: inSeconds(LEASE_SECONDS) };
    const { count } = await db
      .insert(leases)
      .values({ duty, ...lease })
      .onConflictDoUpdate({
        target: leases.duty,
        set: lease,
        setWhere: or(eq(leases.holder, holder), lt(leases.expiresAt, NOW)),
      });
    if (count === 0) return stepDown();
    if (!end) log.info(`this process is now the ${duty}`);
    end ??= begin();
  }

  const stop = repeat(
    1000,
    () =>
      hold().catch((err: unknown) => {
        if (end || !isOutage(err)) log.warn({ err, duty }, "a lease could not be taken or renewed");
        return stepDown();
      }),
    (err) => log.warn({ err, duty }, "a duty did not end cleanly"),
  );
  return async () => {
    await stop();
    if (!end) return;
    await stepDown();
    // If this fails, the lease runs out.
    await db
      .delete(leases)
      .where(and(eq(leases.duty, duty), eq(leases.holder, holder)))
      .catch(() => {});
  };
}
