import { ECOSYSTEMS } from "@cupel/contract/identity";
import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { createdAt, size } from "../columns.ts";
import { apiKeys } from "./billing.ts";

export const watches = pgTable(
  "watches",
  {
    id: text("id").primaryKey(),
    keyId: text("key_id")
      .notNull()
      .references(() => apiKeys.id),
    tokenHash: text("token_hash").notNull(),
    webhookUrl: text("webhook_url"),
    /** Counted against the key's quota of stored entries. */
    entries: integer("entries").notNull(),
    /** JSON: what the watch does not cover, which every read repeats. */
    uncovered: text("uncovered").notNull(),
    createdAt: createdAt(),
    name: text("name"),
    size: size(),
  },
  (table) => [index("watches_key").on(table.keyId)],
);

export const watchPackages = pgTable(
  "watch_packages",
  {
    watchId: text("watch_id")
      .notNull()
      .references(() => watches.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    ecosystem: text("ecosystem", { enum: ECOSYSTEMS }).notNull(),
    name: text("name").notNull(),
    version: text("version").notNull(),
    /** What the owner was last told. */
    state: text("state", { enum: ["clean", "unverified", "malicious"] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.watchId, table.position] })],
);
