import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql, type TransactionSql } from "postgres";
import { Watchdog } from "./watchdog.ts";

export type { Sql };

/** The pool or a transaction. */
export type Queryable = PgDatabase<PostgresJsQueryResultHKT>;

export type Transaction = Parameters<Parameters<Queryable["transaction"]>[0]>[0];

/** A transaction with the driver's own handle beside it, for COPY and cursors, which drizzle lacks. */
export interface Bulk {
  tx: Queryable;
  driver: TransactionSql;
}

export interface Database extends Queryable {
  /** The driver itself, for tests. drizzle switches off its conversions: times and JSON are text. */
  sql: Sql;
  bulk<T>(work: (bulk: Bulk) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export type ConnectOptions = Options<Record<string, never>>;

export const DIRECT: ConnectOptions = { prepare: true, max_pipeline: 100 };

/** A process that freezes inside a transaction loses its locks. A pooler would refuse this as a start-up parameter. */
const LIMIT_IDLENESS = "set local idle_in_transaction_session_timeout = '10s'";

/** What drizzle uses of the driver, with every wait under the watchdog. */
class WatchedClient {
  constructor(
    readonly driver: Sql | TransactionSql,
    readonly options: Sql["options"],
    private readonly watchdog: Watchdog,
  ) {}

  /** Prepared unless the pool says otherwise: drizzle by itself would have each statement parsed and planned anew. */
  unsafe(text: string, parameters: never[]): Promise<unknown> & { values(): Promise<unknown> } {
    const query = this.driver.unsafe(text, parameters, { prepare: true });
    // The query starts a turn later, by when drizzle has said in which form it wants the rows.
    const rows = this.watchdog.watch(
      () => Promise.resolve(query),
      () => query.cancel(),
    );
    return Object.assign(rows, {
      values() {
        query.values();
        return rows;
      },
    });
  }

  begin<T>(work: (client: WatchedClient) => Promise<T>): Promise<T> {
    let abandoned = false;
    const run = async (driver: TransactionSql): Promise<T> => {
      const client = new WatchedClient(driver, this.options, this.watchdog);
      const [, result] = await Promise.all([driver.unsafe(LIMIT_IDLENESS).execute(), work(client)]);
      if (abandoned) throw new Error("Its caller was told that this transaction failed.");
      return result;
    };
    return this.watchdog.watch(
      () => (this.driver as Sql).begin(run) as Promise<T>,
      () => {
        abandoned = true;
      },
    );
  }

  savepoint<T>(work: (client: WatchedClient) => Promise<T>): Promise<T> {
    return this.begin(work);
  }
}

const ormOver = (client: WatchedClient): Queryable => drizzle({ client: client as unknown as Sql });

/**
 * Connects lazily. While Postgres is away or frozen queries fail within seconds, and work again once it is back.
 * A pooler in transaction mode may stand between, unless the options are `DIRECT`.
 */
export function connect(url: string, options: ConnectOptions = {}): Database {
  const settings: ConnectOptions = {
    max: 8,
    prepare: false,
    // A pooler loses the answers to queries that are sent before the last one's has come.
    max_pipeline: 1,
    connect_timeout: 5,
    queue_timeout: 10,
    query_timeout: 30,
    cancel_timeout: 2,
    backoff: () => 0.2,
    onnotice: () => {},
    connection: { application_name: "cupel", TimeZone: "UTC" },
    ...options,
  };
  const sql = postgres(url, settings);
  const probe = postgres(url, { ...settings, max: 1, idle_timeout: 5, query_timeout: 2, fetch_types: false });
  const watchdog = new Watchdog(() => probe.unsafe("select 1"));
  const client = new WatchedClient(sql, sql.options, watchdog);
  return Object.assign(ormOver(client), {
    sql,
    bulk: <T>(work: (bulk: Bulk) => Promise<T>): Promise<T> =>
      client.begin((inner) => work({ tx: ormOver(inner), driver: inner.driver as TransactionSql })),
    async close() {
      watchdog.stop();
      await Promise.all([sql.end({ timeout: 2 }), probe.end({ timeout: 0 })]);
    },
  });
}

export const asQueryable = (db: Queryable | Sql): Queryable => (typeof db === "function" ? drizzle(db) : db);
