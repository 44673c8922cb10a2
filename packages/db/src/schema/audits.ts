import { ECOSYSTEMS } from "@cupel/contract/identity";
import { sql } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, smallint, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, moment, size } from "../columns.ts";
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
    name: text("name"),
    /** The entries listed in `coverage`, which count against that quota too. */
    gapEntries: integer("gap_entries").notNull().default(0),
    /** With its items, but not their reports. */
    size: size(),
    /** The hash of its package set, and the signed verdict on that. Both are set as it finishes. */
    subject: text("subject"),
    attestation: text("attestation"),
    shareHash: text("share_hash"),
  },
  (table) => [
    index("audits_key").on(table.keyId),
    uniqueIndex("audits_share").on(table.shareHash).where(sql`${table.shareHash} is not null`),
  ],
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
    /** JSON: a PyPI package's pinned hashes and the files to scan. */
    pins: text("pins"),
    /** JSON: the chain that brought it in. */
    via: text("via"),
  },
  (table) => [
    primaryKey({ columns: [table.auditId, table.position] }),
    index("audit_items_waiting").on(table.auditId, table.position).where(sql`${table.state} = 'waiting'`),
    index("audit_items_queued").on(table.auditId).where(sql`${table.state} = 'queued'`),
  ],
);

/** The members of a signed audit. They outlast it, so that its attestation can still be checked against the corpus. */
export const packageSets = pgTable(
  "package_sets",
  {
    subject: text("subject").notNull(),
    keyId: text("key_id").notNull(),
    /** JSON: `[ecosystem, name, version]` for each. */
    members: text("members").notNull(),
    size: size(),
    signedAt: moment("signed_at").notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.subject, table.keyId] }),
    index("package_sets_key").on(table.keyId, table.signedAt),
  ],
);
