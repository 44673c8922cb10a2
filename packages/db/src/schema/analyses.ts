import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { moment } from "../columns.ts";

/** What was learnt from an artifact's bytes, never a verdict. Safe to empty at any time. */
export const analysisCache = pgTable(
  "analysis_cache",
  {
    key: text("key").primaryKey(),
    /** JSON as text, since jsonb refuses the NUL that a hostile path may hold. */
    body: text("body").notNull(),
    size: integer("size").notNull(),
    usedAt: moment("used_at").notNull().defaultNow(),
  },
  (table) => [index("analysis_cache_age").on(table.usedAt)],
);
