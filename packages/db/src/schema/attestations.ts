import { sql } from "drizzle-orm";
import { boolean, index, pgTable, smallint, text } from "drizzle-orm/pg-core";
import { createdAt, moment } from "../columns.ts";

/** Public halves only. They are never deleted, so old attestations keep verifying. */
export const signingKeys = pgTable("signing_keys", {
  kid: text("kid").primaryKey(),
  x: text("x").notNull(),
  createdAt: createdAt(),
});

export const attestations = pgTable(
  "attestations",
  {
    scanId: text("scan_id").primaryKey(),
    subject: text("subject").notNull(),
    /** `<type>:<ref>`, for targets that may be looked up by name. */
    identity: text("identity"),
    targetType: text("target_type").notNull(),
    /** How thorough the scan was; larger is better. */
    thoroughness: smallint("thoroughness").notNull(),
    rulesVersion: text("rules_version").notNull(),
    /** Of private content: never found by a lookup. */
    private: boolean("private").notNull(),
    token: text("token").notNull(),
    scannedAt: moment("scanned_at").notNull(),
  },
  (table) => [
    index("attestations_subject").on(table.subject),
    index("attestations_identity").on(table.identity).where(sql`${table.identity} is not null`),
    index("attestations_age").using("brin", table.scannedAt),
  ],
);
