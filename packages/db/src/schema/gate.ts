// What went through the install gate, and what did not. A row lasts CUPEL_GATE_KEEP_DAYS from its `last_at`.
import { integer, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { moment } from "../columns.ts";

const release = () => ({
  keyId: text("key_id").notNull(),
  ecosystem: text("ecosystem").notNull(),
  /** Folded, as advisories are matched. */
  name: text("name").notNull(),
  version: text("version").notNull(),
  firstAt: moment("first_at").notNull().defaultNow(),
  lastAt: moment("last_at").notNull().defaultNow(),
  times: integer("times").notNull().default(1),
});

export const gateDownloads = pgTable("gate_downloads", release(), (table) => [
  primaryKey({ columns: [table.keyId, table.ecosystem, table.name, table.version] }),
]);

/** The reason and the report are those of the last time. */
export const gateRefusals = pgTable(
  "gate_refusals",
  {
    id: text("id").primaryKey(),
    ...release(),
    rule: text("rule").notNull(),
    reason: text("reason").notNull(),
    scanId: text("scan_id"),
  },
  (table) => [uniqueIndex("gate_refusals_release").on(table.keyId, table.ecosystem, table.name, table.version)],
);
