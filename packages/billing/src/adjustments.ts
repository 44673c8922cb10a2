import { and, apiKeys, charges, eq, isNotNull, type Queryable, type Transaction } from "@cupel/db";
import { lockKey } from "./key-lock.ts";
import { balanceOf, grantCredits, release } from "./ledger.ts";
import { hashSecret, newSecret } from "./secrets.ts";

/** Takes back as many of `credits` as are unspent, once per `id`, and gives how many that was. */
export async function takeBackCredits(
  tx: Transaction,
  { id, keyId, credits }: { id: string; keyId: string; credits: number },
): Promise<number> {
  await lockKey(tx, keyId);
  if ((await balanceOf(tx, keyId)).paid < credits) {
    // A reserved credit is unspent too. Its scan must reserve again, from whatever is left.
    const reserved = await tx
      .select({ id: charges.id })
      .from(charges)
      .where(and(eq(charges.keyId, keyId), eq(charges.bucket, "paid"), isNotNull(charges.expiresAt)));
    await release(
      tx,
      keyId,
      reserved.map((charge) => charge.id),
    );
  }
  const taken = Math.min(credits, (await balanceOf(tx, keyId)).paid);
  return (await grantCredits(tx, { id, keyId, credits: -taken })) ? taken : 0;
}

/** Gives a key a new secret, since only the hash of the old one was kept. The old one stops working. */
export async function reissueKey(db: Queryable, keyId: string): Promise<string> {
  const secret = newSecret("cupel_");
  await db
    .update(apiKeys)
    .set({ hash: hashSecret(secret) })
    .where(eq(apiKeys.id, keyId));
  return secret;
}
