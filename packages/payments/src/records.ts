// The record of every payment. Credits are granted in the transaction that marks one settled, so exactly once.
import { createKey, grantCredits, newId } from "@cupel/billing";
import type { BundleName } from "@cupel/contract";
import type { Queryable, TransactionSql } from "@cupel/db";

export type PaymentState = "pending" | "unknown" | "settled" | "refused";

/** See the `payments` table. */
export interface Payment {
  id: string;
  method: "x402" | "card";
  reference: string;
  item: "scan" | BundleName;
  cents: number;
  credits: number;
  state: PaymentState;
  reason: string | null;
  payer: string | null;
  transaction: string | null;
  keyId: string | null;
  newKey: boolean;
  delivered: boolean;
  request: string | null;
  replyId: string | null;
  reversedCredits: number;
  checks: number;
  checkAt: string | null;
  createdAt: string;
}

export interface Outcome {
  state: Exclude<PaymentState, "pending">;
  reason?: string;
  transaction?: string;
}

export const paymentColumns = (sql: Queryable) => sql`
  id, method, reference, item, cents, credits, state, reason, payer, transaction, key_id as "keyId",
  new_key as "newKey", delivered, request, reply_id as "replyId", reversed_credits as "reversedCredits", checks,
  check_at as "checkAt", created_at as "createdAt"`;

export const inSeconds = (sql: Queryable, seconds: number) => sql`now() + make_interval(secs => ${seconds})`;

export const newPaymentId = (): string => newId("pay");

export interface NewPayment
  extends Pick<Payment, "id" | "method" | "reference" | "item" | "cents" | "credits" | "newKey" | "delivered"> {
  payer?: string;
  keyId?: string;
  request?: string;
  replyId?: string;
  claimHash?: string;
  checkInSeconds: number;
}

/** Gives nothing when the reference was recorded before. */
export async function recordPayment(sql: Queryable, payment: NewPayment): Promise<Payment | undefined> {
  const [row] = await sql<Payment[]>`
    insert into payments (id, method, reference, item, cents, credits, new_key, delivered, payer, key_id, request,
                          reply_id, claim_hash, check_at)
    values (${payment.id}, ${payment.method}, ${payment.reference}, ${payment.item}, ${payment.cents},
            ${payment.credits}, ${payment.newKey}, ${payment.delivered}, ${payment.payer ?? null},
            ${payment.keyId ?? null}, ${payment.request ?? null}, ${payment.replyId ?? null},
            ${payment.claimHash ?? null}, ${inSeconds(sql, payment.checkInSeconds)})
    on conflict (reference) do nothing returning ${paymentColumns(sql)}`;
  return row;
}

export async function findPayment(
  sql: Queryable,
  by: "id" | "reference" | "claim_hash",
  value: string,
): Promise<Payment | undefined> {
  const [row] = await sql<Payment[]>`select ${paymentColumns(sql)} from payments where ${sql(by)} = ${value}`;
  return row;
}

/** Keeps the coordinator away from a payment that has not ended; with null, for good. */
export async function checkLater(sql: Queryable, id: string, seconds: number | null): Promise<void> {
  await sql`
    update payments set check_at = ${seconds === null ? null : inSeconds(sql, seconds)}
    where id = ${id} and state in ('pending', 'unknown')`;
}

/** The payments that the coordinator should look at now. */
export const duePayments = (sql: Queryable, method: Payment["method"]): Promise<Payment[]> => sql<Payment[]>`
  select ${paymentColumns(sql)} from payments where check_at <= now() and method = ${method} order by check_at limit 8`;

/** Tells whether this call was the first. */
export async function markDelivered(sql: Queryable, id: string): Promise<boolean> {
  const { count } = await sql`update payments set delivered = true where id = ${id} and not delivered`;
  return count > 0;
}

async function credit(sql: TransactionSql, payment: Payment, wasRefused: boolean): Promise<void> {
  if (!payment.keyId) {
    // Nobody learns this secret: the buyer's claim replaces it.
    payment.keyId = (await createKey(sql, { kind: "paid" })).id;
    await sql`update payments set key_id = ${payment.keyId} where id = ${payment.id}`;
  }
  if (wasRefused && payment.newKey) await sql`update api_keys set revoked_at = null where id = ${payment.keyId}`;
  await grantCredits(sql, { id: payment.id, keyId: payment.keyId, credits: payment.credits });
}

async function undo(sql: TransactionSql, { replyId, newKey, keyId }: Payment): Promise<void> {
  // The Idempotency-Key is free again, for a payment that works.
  if (replyId) await sql`delete from stored_replies where id = ${replyId}`;
  // A key that was never paid for would still earn a rate limit of its own.
  if (newKey && keyId) {
    await sql`
      update api_keys set revoked_at = now()
      where id = ${keyId} and not exists (select from credit_grants where key_id = ${keyId})`;
  }
}

/** Records what was learnt, and gives the payment as it now stands. Money that moved overrides any other ending. */
export async function conclude(sql: TransactionSql, id: string, outcome: Outcome): Promise<Payment> {
  const [before] = await sql<Payment[]>`select ${paymentColumns(sql)} from payments where id = ${id} for update`;
  if (!before) throw new Error(`There is no payment ${id}.`);
  const { state, reason = null } = outcome;
  if (before.state === "settled" || (before.state === "refused" && state !== "settled")) return before;

  const payment: Payment = { ...before, state, reason, transaction: outcome.transaction ?? before.transaction };
  const progress =
    state === "unknown" ? sql`checks = checks + 1` : sql`ended_at = now(), check_at = null, request = null`;
  await sql`
    update payments set state = ${state}, reason = ${reason}, transaction = ${payment.transaction}, ${progress}
    where id = ${id}`;
  if (state === "settled" && payment.credits > 0) await credit(sql, payment, before.state === "refused");
  if (state === "refused") await undo(sql, payment);
  return payment;
}

/** Anyone can open a checkout, and most are never paid. */
export async function dropAbandonedCheckouts(sql: Queryable): Promise<void> {
  await sql`
    delete from payments where state = 'refused' and reason = 'checkout_expired' and ended_at < now() - interval '30 days'`;
}
