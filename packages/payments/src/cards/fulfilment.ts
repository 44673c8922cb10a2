// What Stripe's news does to the ledger. It may come twice, at once or out of order, with the same result.
// The lock on the PaymentIntent keeps a refund and the payment that it reverses from each missing the other.
import { takeBackCredits } from "@cupel/billing";
import { and, cardReversals, eq, lock, payments, type Queryable, sql, type Transaction } from "@cupel/db";
import { conclude, type Payment } from "../records.ts";

async function applyReversal(tx: Transaction, paymentIntent: string): Promise<void> {
  const [reversal] = await tx.select().from(cardReversals).where(eq(cardReversals.paymentIntent, paymentIntent));
  const [payment] = await tx
    .select()
    .from(payments)
    .where(and(eq(payments.method, "card"), eq(payments.transaction, paymentIntent), eq(payments.state, "settled")))
    .for("update");
  if (!reversal || !payment?.keyId) return;
  const total = Math.round(payment.credits * reversal.share);
  const credits = total - payment.reversedCredits;
  if (credits <= 0) return;
  await takeBackCredits(tx, { id: `reversal:${payment.id}:${total}`, keyId: payment.keyId, credits });
  await tx.update(payments).set({ reversedCredits: total }).where(eq(payments.id, payment.id));
}

export const fulfil = (db: Queryable, id: string, paymentIntent: string | undefined): Promise<Payment> =>
  db.transaction(async (tx) => {
    if (paymentIntent) await lock(tx, paymentIntent);
    const payment = await conclude(tx, id, { state: "settled", transaction: paymentIntent });
    if (!paymentIntent) return payment;
    // A payment that the operator settled by hand learns its intent only now.
    await tx.update(payments).set({ transaction: paymentIntent }).where(eq(payments.id, id));
    await applyReversal(tx, paymentIntent);
    return payment;
  });

/** `share` is all that has gone back so far, from 0 to 1. */
export const reverse = (db: Queryable, paymentIntent: string, share: number): Promise<void> =>
  db.transaction(async (tx) => {
    await lock(tx, paymentIntent);
    await tx
      .insert(cardReversals)
      .values({ paymentIntent, share })
      .onConflictDoUpdate({
        target: cardReversals.paymentIntent,
        set: { share: sql`greatest(${cardReversals.share}, ${share})` },
      });
    await applyReversal(tx, paymentIntent);
  });
