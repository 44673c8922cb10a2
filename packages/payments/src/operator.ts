// What `cupel payments` does.
import { reissueKey } from "@cupel/billing";
import { excerpt } from "@cupel/contract";
import { and, desc, eq, isNull, not, or, payments, type Queryable } from "@cupel/db";
import { SetupError } from "@cupel/runtime";
import { conclude, findPayment, markDelivered, type Payment } from "./records.ts";

export { dollars } from "./ways.ts";
export type { Payment };

/** Newest first. Unless `all`, only those with an unknown outcome, and those paid for but never delivered. */
export function listPayments(db: Queryable, { all = false, limit = 200 }): Promise<Payment[]> {
  const { state, delivered, method, checkAt, createdAt } = payments;
  const loose = or(
    eq(state, "unknown"),
    and(eq(state, "settled"), not(delivered)),
    and(eq(state, "pending"), or(eq(method, "x402"), isNull(checkAt))),
  );
  return db
    .select()
    .from(payments)
    .where(all ? undefined : loose)
    .orderBy(desc(createdAt))
    .limit(limit);
}

async function existing(db: Queryable, id: string): Promise<Payment> {
  const payment = await findPayment(db, "id", id);
  if (!payment) throw new SetupError("There is no such payment. `cupel payments list --all` shows the ids.");
  return payment;
}

/** Ends a payment on the operator's word. Settling a bundle grants its credits, once. */
export const resolvePayment = (
  db: Queryable,
  id: string,
  state: "settled" | "refused",
  transaction?: string,
): Promise<Payment> =>
  db.transaction(async (tx) => {
    await existing(tx, id);
    const outcome = { state, reason: "resolved_by_operator", transaction: transaction && excerpt(transaction) };
    const payment = await conclude(tx, id, outcome);
    if (payment.state !== state) throw new SetupError(`${id} has settled, and that cannot be undone.`);
    // A report cannot be handed over later, so there is nothing more to list it for.
    if (payment.item === "scan" && state === "settled") await markDelivered(tx, id);
    return payment;
  });

/** A new secret for the key that a payment bought, for a buyer who never saw the first or lost it. */
export const reissuePaidKey = (db: Queryable, id: string): Promise<string> =>
  db.transaction(async (tx) => {
    const { state, newKey, keyId } = await existing(tx, id);
    if (!newKey) throw new SetupError(`${id} bought no key.`);
    if (state !== "settled" || !keyId) throw new SetupError(`${id} has not settled. Resolve it first.`);
    await markDelivered(tx, id);
    return reissueKey(tx, keyId);
  });
