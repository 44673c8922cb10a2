import { pgTable, text } from "drizzle-orm/pg-core";
import { moment } from "../columns.ts";

/** Which process has a duty that only one should do, and until when. */
export const leases = pgTable("leases", {
  duty: text("duty").primaryKey(),
  holder: text("holder").notNull(),
  expiresAt: moment("expires_at").notNull(),
});
