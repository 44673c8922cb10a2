import { sql } from "drizzle-orm";
import { boolean, doublePrecision, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, moment } from "../columns.ts";
import { apiKeys } from "./billing.ts";

/** An x402 payment or a card checkout, written before any money can move. */
export const payments = pgTable(
  "payments",
  {
    id: text("id").primaryKey(),
    method: text("method", { enum: ["x402", "card"] }).notNull(),
    /** What can be paid only once: `<network>:<asset>:<payer>:<nonce>`, or a Checkout Session's id. */
    reference: text("reference").notNull().unique(),
    item: text("item", { enum: ["scan", "starter", "pro", "scale"] }).notNull(),
    cents: integer("cents").notNull(),
    credits: integer("credits").notNull(),
    state: text("state", { enum: ["pending", "unknown", "settled", "refused"] })
      .notNull()
      .default("pending"),
    /** The last thing learnt about the state. */
    reason: text("reason"),
    payer: text("payer"),
    /** A transaction hash, or a PaymentIntent's id. */
    transaction: text("transaction"),
    keyId: text("key_id").references(() => apiKeys.id),
    /** The key is made for this payment, rather than presented. */
    newKey: boolean("new_key").notNull(),
    /** The buyer has the report, or the key that the credits go to. */
    delivered: boolean("delivered").notNull(),
    /** What the facilitator was asked, as JSON, for asking again. */
    request: text("request"),
    /** The stored reply, when the request had an Idempotency-Key. */
    replyId: text("reply_id"),
    claimHash: text("claim_hash").unique(),
    /** The credits that refunds have cancelled, whether or not they were still there to take. */
    reversedCredits: integer("reversed_credits").notNull().default(0),
    checks: integer("checks").notNull().default(0),
    /** When the coordinator looks next. Null once the payment has ended, or is left to the operator. */
    checkAt: moment("check_at"),
    createdAt: createdAt(),
    endedAt: moment("ended_at"),
  },
  (table) => [
    index("payments_due").on(table.checkAt).where(sql`${table.checkAt} is not null`),
    index("payments_loose_ends").on(table.payer).where(sql`${table.state} <> 'settled' or not ${table.delivered}`),
    index("payments_card_intent").on(table.transaction).where(sql`${table.method} = 'card'`),
  ],
);

/** Refunds and disputes. They stand apart because Stripe may report one before the payment that it reverses. */
export const cardReversals = pgTable("card_reversals", {
  paymentIntent: text("payment_intent").primaryKey(),
  /** How much of the payment went back, from 0 to 1. */
  share: doublePrecision("share").notNull(),
  createdAt: createdAt(),
});
