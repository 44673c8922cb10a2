import { ECOSYSTEMS } from "@cupel/contract/identity";
import { sql } from "drizzle-orm";
import { bigint, date, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { moment } from "../columns.ts";

/** One row, with id 1, made by the first sync or indicator import. */
export const corpusState = pgTable("corpus_state", {
  id: integer("id").primaryKey(),
  /** Changes with every change of an advisory or an indicator, which tells readers to drop what they remember. */
  revision: uuid("revision").notNull().defaultRandom(),
  advisories: integer("advisories").notNull().default(0),
  advisoryIndicators: integer("advisory_indicators").notNull().default(0),
  operatorIndicators: integer("operator_indicators").notNull().default(0),
  fuzzyDigests: integer("fuzzy_digests").notNull().default(0),
  badRecords: integer("bad_records").notNull().default(0),
  newestAdvisoryAt: moment("newest_advisory_at"),
  syncedAt: moment("synced_at"),
  lastError: text("last_error"),
  /** JSON: the state of each ecosystem's feed. */
  feeds: text("feeds"),
});

/** How far each ecosystem's feed has been read. Only the sync knows the JSON in `progress`. */
export const corpusFeeds = pgTable("corpus_feeds", {
  ecosystem: text("ecosystem").primaryKey(),
  progress: text("progress").notNull(),
});

/** One row for each live malware advisory and package that it names. */
export const advisories = pgTable(
  "advisories",
  {
    ecosystem: text("ecosystem").notNull(),
    id: text("id").notNull(),
    /** `<ecosystem>:<normalized name>` */
    key: text("key").notNull(),
    /** CRC-32 of the record as it was read, so that a rebuild writes only what changed. */
    checksum: bigint("checksum", { mode: "number" }).notNull(),
    modified: moment("modified").notNull(),
    firstSeen: date("first_seen").notNull(),
    summary: text("summary").notNull(),
    aliases: text("aliases").array().notNull(),
    /** JSON: the versions and ranges. */
    affected: text("affected").notNull(),
    /** `<type>:<value>` keys; null rather than empty, to keep the index small. */
    indicators: text("indicators").array(),
  },
  (table) => [
    // Bytewise comparison spares the import the database's collation.
    index("advisories_key").on(table.key.op("text_pattern_ops")),
    uniqueIndex("advisories_id").on(table.id.op("text_pattern_ops"), table.key.op("text_pattern_ops")),
    index("advisories_indicators")
      .using("gin", table.indicators)
      .with({ fastupdate: "off" })
      .where(sql`indicators is not null`),
  ],
);

export const operatorIndicators = pgTable(
  "operator_indicators",
  {
    type: text("type").notNull(),
    value: text("value").notNull(),
    source: text("source").notNull(),
    /** What lookups ask for: `<type>:<value>`, or for a package `<ecosystem>:<normalized name>`. */
    key: text("key").notNull(),
    firstSeen: date("first_seen").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.source, table.type, table.value] }),
    index("operator_indicators_key").on(table.key.op("text_pattern_ops")),
  ],
);

/** The hashes of scanned packages. Whether one is known-bad is decided at each lookup. */
export const packageHashes = pgTable(
  "package_hashes",
  {
    sha256: text("sha256").notNull(),
    ecosystem: text("ecosystem", { enum: ECOSYSTEMS }).notNull(),
    name: text("name").notNull(),
    version: text("version").notNull(),
  },
  (table) => [primaryKey({ columns: [table.sha256, table.ecosystem, table.name, table.version] })],
);
