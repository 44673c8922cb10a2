// What `cupel payments` does.
import { reissueKey } from "@cupel/billing";
import { excerpt } from "@cupel/contract";
import type { Queryable, Sql } from "@cupel/db";
import { SetupError } from "@cupel/runtime";
import { conclude, findPayment, markDelivered, type Payment, paymentColumns } from "./records.ts";

export { dollars } from "./ways.ts";
export type { Payment };

/** Newest first. Unless `all`, only those with an unknown outcome, and those paid for but never delivered. */
export const listPayments = (sql: Queryable, { all = false, limit = 200 }): Promise<Payment[]> => sql<Payment[]>`
  select ${paymentColumns(sql)} from payments
  where ${all} or state = 'unknown' or (state = 'settled' and not delivered)
     or (state = 'pending' and (method = 'x402' or check_at is null))
  order by created_at desc limit ${limit}`;

async function existing(sql: Queryable, id: string): Promise<Payment> {
  const payment = await findPayment(sql, "id", id);
  if (!payment) throw new SetupError("There is no such payment. `cupel payments list --all` shows the ids.");
  return payment;
}

/** Ends a payment on the operator's word. Settling a bundle grants its credits, once. */
export const resolvePayment = (
  db: Sql,
  id: string,
  state: "settled" | "refused",
  transaction?: string,
): Promise<Payment> =>
  db.begin(async (sql) => {
    await existing(sql, id);
    const outcome = { state, reason: "resolved_by_operator", transaction: transaction && excerpt(transaction) };
    const payment = await conclude(sql, id, outcome);
    if (payment.state !== state) throw new SetupError(`${id} has settled, and that cannot be undone.`);
    // A report cannot be handed over later, so there is nothing more to list it for.
    if (payment.item === "scan" && state === "settled") await markDelivered(sql, id);
    return payment;
  });

/** A new secret for the key that a payment bought, for a buyer who never saw the first or lost it. */
export const reissuePaidKey = (db: Sql, id: string): Promise<string> =>
  db.begin(async (sql) => {
    const { state, newKey, keyId } = await existing(sql, id);
    if (!newKey) throw new SetupError(`${id} bought no key.`);
    if (state !== "settled" || !keyId) throw new SetupError(`${id} has not settled. Resolve it first.`);
    await markDelivered(sql, id);
    return reissueKey(sql, keyId);
  });
