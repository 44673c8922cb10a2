// What Stripe's news does to the ledger. It may come twice, at once or out of order, with the same result.
import { takeBackCredits } from "@cupel/billing";
import type { Sql, TransactionSql } from "@cupel/db";
import { conclude, type Payment, paymentColumns } from "../records.ts";

/** Keeps a refund and the payment that it reverses from each missing the other. */
async function lockIntent(sql: TransactionSql, paymentIntent: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${paymentIntent}, 0))`;
}

async function applyReversal(sql: TransactionSql, paymentIntent: string): Promise<void> {
  const [reversal] = await sql<{ share: number }[]>`
    select share from card_reversals where payment_intent = ${paymentIntent}`;
  const [payment] = await sql<Payment[]>`
    select ${paymentColumns(sql)} from payments
    where method = 'card' and transaction = ${paymentIntent} and state = 'settled'`;
  if (!reversal || !payment?.keyId) return;
  const total = Math.round(payment.credits * reversal.share);
  const credits = total - payment.reversedCredits;
  if (credits <= 0) return;
  await takeBackCredits(sql, { id: `reversal:${payment.id}:${total}`, keyId: payment.keyId, credits });
  await sql`update payments set reversed_credits = ${total} where id = ${payment.id}`;
}

export const fulfil = (db: Sql, id: string, paymentIntent: string | undefined): Promise<Payment> =>
  db.begin(async (sql) => {
    if (paymentIntent) await lockIntent(sql, paymentIntent);
    const payment = await conclude(sql, id, { state: "settled", transaction: paymentIntent });
    if (!paymentIntent) return payment;
    // A payment that the operator settled by hand learns its intent only now.
    await sql`update payments set transaction = ${paymentIntent} where id = ${id}`;
    await applyReversal(sql, paymentIntent);
    return payment;
  });

/** `share` is all that has gone back so far, from 0 to 1. */
export const reverse = (db: Sql, paymentIntent: string, share: number): Promise<void> =>
  db.begin(async (sql) => {
    await lockIntent(sql, paymentIntent);
    await sql`
      insert into card_reversals (payment_intent, share) values (${paymentIntent}, ${share})
      on conflict (payment_intent) do update set share = greatest(card_reversals.share, excluded.share)`;
    await applyReversal(sql, paymentIntent);
  });
