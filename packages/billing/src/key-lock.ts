import { apiKeys, eq, type Queryable, type Transaction } from "@cupel/db";

/**
 * A transaction on one key's credits and on what it stores. All of them come through here, and take the key's row
 * before any other, so they take turns and cannot deadlock.
 */
export const withKey = <T>(db: Queryable, keyId: string, work: (tx: Transaction) => Promise<T>): Promise<T> =>
  db.transaction(async (tx) => {
    await lockKey(tx, keyId);
    return work(tx);
  });

/** For a transaction that began with a payment. */
export async function lockKey(tx: Transaction, keyId: string): Promise<void> {
  await tx.select({ id: apiKeys.id }).from(apiKeys).where(eq(apiKeys.id, keyId)).for("no key update");
}
