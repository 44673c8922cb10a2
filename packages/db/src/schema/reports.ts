// Every scan writes here, so there are no foreign keys to check. Rows change only under their key's lock.
import { sql } from "drizzle-orm";
import { index, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { moment, size } from "../columns.ts";

/** A report without its id, time and attestation, which is what one key's identical analyses share. */
export const reports = pgTable("reports", {
  /** Of the key's id and the body. */
  hash: text("hash").primaryKey(),
  /** JSON, as is `summary`, the part that a list shows. */
  body: text("body").notNull(),
  summary: text("summary").notNull(),
  size: size(),
});

export const scans = pgTable(
  "scans",
  {
    id: text("id").primaryKey(),
    keyId: text("key_id").notNull(),
    reportHash: text("report_hash").notNull(),
    scannedAt: moment("scanned_at").notNull(),
    /** An audit's scans last exactly as long as the audit. */
    auditId: text("audit_id"),
    shareHash: text("share_hash"),
  },
  (table) => [
    index("scans_key").on(table.keyId, table.scannedAt, table.id),
    index("scans_report").on(table.reportHash),
    index("scans_age").using("brin", table.scannedAt),
    index("scans_audit").on(table.auditId).where(sql`${table.auditId} is not null`),
    uniqueIndex("scans_share").on(table.shareHash).where(sql`${table.shareHash} is not null`),
  ],
);
