import { ECOSYSTEMS } from "@cupel/contract/identity";
import { sql } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { createdAt, moment } from "../columns.ts";
import { apiKeys } from "./billing.ts";

export const audits = pgTable(
  "audits",
  {
    id: text("id").primaryKey(),
    keyId: text("key_id")
      .notNull()
      .references(() => apiKeys.id),
    status: text("status", { enum: ["running", "done", "paused", "cancelled"] }).notNull(),
    /** The packages to scan, counted against the key's quota of stored entries. */
    entries: integer("entries").notNull(),
    /** JSON: the lockfile's format, and what it held that is not scanned. */
    coverage: text("coverage").notNull(),
    createdAt: createdAt(),
    updatedAt: moment("updated_at").notNull().defaultNow(),
  },
  (table) => [index("audits_key").on(table.keyId)],
);

export const auditItems = pgTable(
  "audit_items",
  {
    auditId: text("audit_id")
      .notNull()
      .references(() => audits.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    ecosystem: text("ecosystem", { enum: ECOSYSTEMS }).notNull(),
    name: text("name").notNull(),
    version: text("version").notNull(),
    line: integer("line"),
    /** The digest that the lockfile pins, when it does. */
    integrity: text("integrity"),
    state: text("state", { enum: ["waiting", "queued", "scanned", "errored"] })
      .notNull()
      .default("waiting"),
    attempts: smallint("attempts").notNull().default(0),
    /** A waiting item is not fed before this; a queued one is taken for lost after it. */
    dueAt: moment("due_at").notNull().defaultNow(),
    /** Sorts the worst first. */
    gravity: smallint("gravity"),
    /** 1 when the verdict covers the whole package. */
    complete: smallint("complete"),
    /** JSON: the row, or the error. */
    result: text("result"),
  },
  (table) => [
    primaryKey({ columns: [table.auditId, table.position] }),
    index("audit_items_waiting").on(table.auditId, table.position).where(sql`${table.state} = 'waiting'`),
    index("audit_items_queued").on(table.auditId).where(sql`${table.state} = 'queued'`),
  ],
);
