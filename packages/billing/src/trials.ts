import { CupelError, LIMITS } from "@cupel/contract";
import type { Sql } from "@cupel/db";
import { createKey } from "./keys.ts";
import { hashSecret } from "./secrets.ts";

/** Mints a trial key, once per source address in each window, and gives its secret. */
export function claimTrial(db: Sql, source: string): Promise<string> {
  const sourceHash = hashSecret(source);
  return db.begin(async (sql) => {
    const window = sql`make_interval(days => ${LIMITS.trialWindowDays})`;
    const { count } = await sql`
      insert into trial_claims (source_hash) values (${sourceHash})
      on conflict (source_hash) do update set claimed_at = now() where trial_claims.claimed_at <= now() - ${window}`;
    if (count > 0) return (await createKey(sql, { kind: "trial", dailyAllowance: LIMITS.trialDailyCredits })).secret;

    const [claim] = await sql<{ seconds: number }[]>`
      select ceil(extract(epoch from claimed_at + ${window} - now()))::int as seconds
      from trial_claims where source_hash = ${sourceHash}`;
    const seconds = Math.max(1, claim?.seconds ?? 1);
    throw new CupelError(
      429,
      "trial_already_claimed",
      `This address has had its trial key for these ${LIMITS.trialWindowDays} days. That key refills daily; keep using it.`,
      { retry_after_seconds: seconds },
      { "Retry-After": String(seconds) },
    );
  });
}
