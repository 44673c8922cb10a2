// The record of every payment. Credits are granted in the transaction that marks one settled, so exactly once.
import { createKey, grantCredits, newId } from "@cupel/billing";
import {
  and,
  apiKeys,
  creditGrants,
  daysAgo,
  eq,
  inArray,
  inSeconds,
  lt,
  lte,
  NOW,
  not,
  notExists,
  payments,
  type Queryable,
  sql,
  storedReplies,
  type Transaction,
} from "@cupel/db";

export type Payment = typeof payments.$inferSelect;

/** What an attempt to settle a payment, or a look at it, found. */
export interface PaymentResult {
  state: Exclude<Payment["state"], "pending">;
  reason?: string;
  transaction?: string;
}

export const newPaymentId = (): string => newId("pay");

export type NewPayment = typeof payments.$inferInsert & { checkInSeconds: number };

/** Gives nothing when the reference was recorded before. */
export async function recordPayment(
  db: Queryable,
  { checkInSeconds, ...payment }: NewPayment,
): Promise<Payment | undefined> {
  const [row] = await db
    .insert(payments)
    .values({ ...payment, checkAt: inSeconds(checkInSeconds) })
    .onConflictDoNothing({ target: payments.reference })
    .returning();
  return row;
}

export async function findPayment(
  db: Queryable,
  by: "id" | "reference" | "claimHash",
  value: string,
): Promise<Payment | undefined> {
  const [row] = await db.select().from(payments).where(eq(payments[by], value));
  return row;
}

/** Keeps the coordinator away from a payment that has not ended; with null, for good. */
export async function checkLater(db: Queryable, id: string, seconds: number | null): Promise<void> {
  await db
    .update(payments)
    .set({ checkAt: seconds === null ? null : inSeconds(seconds) })
    .where(and(eq(payments.id, id), inArray(payments.state, ["pending", "unknown"])));
}

/** The payments that the coordinator should look at now. */
export const duePayments = (db: Queryable, method: Payment["method"]): Promise<Payment[]> =>
  db
    .select()
    .from(payments)
    .where(and(lte(payments.checkAt, NOW), eq(payments.method, method)))
    .orderBy(payments.checkAt)
    .limit(8);

/** Tells whether this call was the first. */
export async function markDelivered(db: Queryable, id: string): Promise<boolean> {
  const { count } = await db
    .update(payments)
    .set({ delivered: true })
    .where(and(eq(payments.id, id), not(payments.delivered)));
  return count > 0;
}

async function credit(tx: Transaction, payment: Payment, wasRefused: boolean): Promise<void> {
  if (!payment.keyId) {
    // Nobody learns this secret: the buyer's claim replaces it.
    payment.keyId = (await createKey(tx, { kind: "paid" })).id;
    await tx.update(payments).set({ keyId: payment.keyId }).where(eq(payments.id, payment.id));
  }
  if (wasRefused && payment.newKey)
    await tx.update(apiKeys).set({ revokedAt: null }).where(eq(apiKeys.id, payment.keyId));
  await grantCredits(tx, { id: payment.id, keyId: payment.keyId, credits: payment.credits });
}

async function undo(tx: Transaction, { replyId, newKey, keyId }: Payment): Promise<void> {
  // A key that was never paid for would still earn a rate limit of its own.
  if (newKey && keyId) {
    const grants = tx.select().from(creditGrants).where(eq(creditGrants.keyId, keyId));
    await tx
      .update(apiKeys)
      .set({ revokedAt: NOW })
      .where(and(eq(apiKeys.id, keyId), notExists(grants)));
  }
  // The Idempotency-Key is free again, for a payment that works.
  if (replyId) await tx.delete(storedReplies).where(eq(storedReplies.id, replyId));
}

/** Records what was learnt, and gives the payment as it now stands. Money that moved overrides any other ending. */
export async function conclude(tx: Transaction, id: string, result: PaymentResult): Promise<Payment> {
  const [before] = await tx.select().from(payments).where(eq(payments.id, id)).for("update");
  if (!before) throw new Error(`There is no payment ${id}.`);
  const { state, reason = null } = result;
  if (before.state === "settled" || (before.state === "refused" && state !== "settled")) return before;

  const news = { state, reason, transaction: result.transaction ?? before.transaction };
  const progress =
    state === "unknown" ? { checks: sql`${payments.checks} + 1` } : { endedAt: NOW, checkAt: null, request: null };
  await tx
    .update(payments)
    .set({ ...news, ...progress })
    .where(eq(payments.id, id));
  const payment = { ...before, ...news };
  if (state === "settled" && payment.credits > 0) await credit(tx, payment, before.state === "refused");
  if (state === "refused") await undo(tx, payment);
  return payment;
}

/** Anyone can open a checkout, and most are never paid. */
export async function dropAbandonedCheckouts(db: Queryable): Promise<void> {
  await db
    .delete(payments)
    .where(
      and(eq(payments.state, "refused"), eq(payments.reason, "checkout_expired"), lt(payments.endedAt, daysAgo(30))),
    );
}
