import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql, type TransactionSql } from "postgres";

export type { Sql, TransactionSql };

/** The pool or a transaction. */
export type Queryable = Sql | TransactionSql;

export interface Database {
  /** drizzle switches off the driver's conversions: pass and expect times as text, and pass JSON as text. */
  sql: Sql;
  orm: PostgresJsDatabase;
  close(): Promise<void>;
}

export type ConnectOptions = Options<Record<string, never>>;

/** Connects lazily. While Postgres is away queries fail within seconds, and work again once it is back. */
export function connect(url: string, options: ConnectOptions = {}): Database {
  const sql = postgres(url, {
    max: 8,
    connect_timeout: 5,
    queue_timeout: 10,
    backoff: () => 0.2,
    onnotice: () => {},
    connection: { application_name: "cupel", TimeZone: "UTC" },
    ...options,
  });
  return { sql, orm: drizzle(sql), close: () => sql.end({ timeout: 2 }) };
}
