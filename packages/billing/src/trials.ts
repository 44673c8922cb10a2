import { CupelError, LIMITS } from "@cupel/contract";
import { daysAgo, eq, lte, NOW, type Queryable, sql, trialClaims } from "@cupel/db";
import { createKey } from "./keys.ts";
import { hashSecret } from "./secrets.ts";

/** Mints a trial key, once per source address in each window, and gives its secret. */
export function claimTrial(db: Queryable, source: string): Promise<string> {
  const sourceHash = hashSecret(source);
  const windowStart = daysAgo(LIMITS.trialWindowDays);
  return db.transaction(async (tx) => {
    const { count } = await tx
      .insert(trialClaims)
      .values({ sourceHash })
      .onConflictDoUpdate({
        target: trialClaims.sourceHash,
        set: { claimedAt: NOW },
        setWhere: lte(trialClaims.claimedAt, windowStart),
      });
    if (count > 0) return (await createKey(tx, { kind: "trial", dailyAllowance: LIMITS.trialDailyCredits })).secret;

    const [claim] = await tx
      .select({ seconds: sql`ceil(extract(epoch from ${trialClaims.claimedAt} - (${windowStart})))`.mapWith(Number) })
      .from(trialClaims)
      .where(eq(trialClaims.sourceHash, sourceHash));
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
