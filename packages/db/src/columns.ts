import { integer, timestamp } from "drizzle-orm/pg-core";

export const moment = (name: string) => timestamp(name, { withTimezone: true });

export const createdAt = () => moment("created_at").notNull().defaultNow();

/** The bytes that a row counts for against its key's quota. */
export const size = () => integer("size").notNull().default(0);
