import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, moment, size } from "../columns.ts";

export const apiKeys = pgTable(
  "api_keys",
  {
    id: text("id").primaryKey(),
    hash: text("hash").notNull().unique(),
    kind: text("kind", { enum: ["trial", "paid", "operator"] }).notNull(),
    unmetered: boolean("unmetered").notNull().default(false),
    private: boolean("private").notNull().default(false),
    /** Always the key's grants less its charges from the `paid` bucket. */
    credits: integer("credits").notNull().default(0),
    dailyAllowance: integer("daily_allowance").notNull().default(0),
    /** Counts only while `daily_day` is today, so the refill needs no job. */
    dailyUsed: integer("daily_used").notNull().default(0),
    dailyDay: date("daily_day"),
    createdAt: createdAt(),
    revokedAt: moment("revoked_at"),
    name: text("name"),
    expiresAt: moment("expires_at"),
    /** The verdicts that it has been given. */
    scans: bigint("scans", { mode: "number" }).notNull().default(0),
    /** Always the sum of the sizes of what the key stores. */
    storedBytes: bigint("stored_bytes", { mode: "number" }).notNull().default(0),
  },
  (table) => [check("api_keys_never_negative", sql`${table.credits} >= 0 and ${table.dailyUsed} >= 0`)],
);

/** Credits given, or taken back when negative. The id names the cause, so that each applies once. */
export const creditGrants = pgTable("credit_grants", {
  id: text("id").primaryKey(),
  keyId: text("key_id")
    .notNull()
    .references(() => apiKeys.id),
  credits: integer("credits").notNull(),
  createdAt: createdAt(),
});

/** One credit, reserved while `expires_at` is set and spent once it is null. A release deletes the row. */
export const charges = pgTable(
  "charges",
  {
    id: text("id").primaryKey(),
    keyId: text("key_id").notNull(),
    bucket: text("bucket", { enum: ["daily", "paid", "unmetered"] }).notNull(),
    createdAt: createdAt(),
    expiresAt: moment("expires_at"),
  },
  (table) => [index("charges_reserved").on(table.expiresAt).where(sql`${table.expiresAt} is not null`)],
);

export const trialClaims = pgTable("trial_claims", {
  sourceHash: text("source_hash").primaryKey(),
  claimedAt: moment("claimed_at").notNull().defaultNow(),
});

/** Replies to requests that had an Idempotency-Key, sealed so that only their caller can open them. */
export const storedReplies = pgTable(
  "stored_replies",
  {
    id: text("id").primaryKey(),
    sealed: text("sealed").notNull(),
    createdAt: createdAt(),
    /** Null for one that x402 paid for. */
    keyId: text("key_id"),
    size: size(),
  },
  (table) => [
    index("stored_replies_age").on(table.createdAt),
    index("stored_replies_key").on(table.keyId, table.createdAt),
  ],
);
