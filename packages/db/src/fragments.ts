// Pieces of queries. A list travels as one parameter, so a statement's text never depends on its length.
import { type Column, getTableColumns, type SQL, sql } from "drizzle-orm";
import { PgDialect, type PgInsertBase, type PgTable } from "drizzle-orm/pg-core";
import type { PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import type { Queryable } from "./connect.ts";

/** Times are by the database's clock, the only one that all processes share. */
export const NOW = sql`now()`;

export const inSeconds = (seconds: number | SQL): SQL => sql`now() + make_interval(secs => ${seconds})`;

export const daysAgo = (days: number): SQL => sql`now() - make_interval(days => ${days})`;

export const anyOf = (column: Column, values: readonly (string | number)[]): SQL =>
  sql`${column} = any(${sql.param(values)})`;

/** The value that an insert brought, for `onConflictDoUpdate`. */
export const excluded = (column: Column): SQL => sql`excluded.${sql.identifier(column.name)}`;

/** Postgres takes neither NUL nor half a surrogate pair in a text. */
export const storable = (text: string): string => text.replace(/[\0\p{Cs}]/gu, "\uFFFD");

const shapes = new Map<PgTable, { definitions: SQL; values: SQL }>();

function shapeOf(table: PgTable): { definitions: SQL; values: SQL } {
  let shape = shapes.get(table);
  if (!shape) {
    const columns = Object.entries(getTableColumns(table));
    const values = columns.map(([key, column]) =>
      column.hasDefault ? sql`coalesce(${sql.identifier(key)}, ${column.default})` : sql.identifier(key),
    );
    shape = {
      definitions: sql.raw(columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join(", ")),
      values: sql.raw(new PgDialect().sqlToQuery(sql.join(values, sql`, `).inlineParams()).sql),
    };
    shapes.set(table, shape);
  }
  return shape;
}

/** The rows as a table named `given`, with a column for each of the table's properties. */
export const givenRows = <T extends PgTable>(table: T, rows: Partial<T["$inferInsert"]>[]): SQL =>
  sql`json_to_recordset(${JSON.stringify(rows)}::text::json) as given (${shapeOf(table).definitions})`;

/** As `insert().values()`, which takes a parameter for each value and so cannot take many rows. */
export const insertRows = <T extends PgTable>(
  db: Queryable,
  table: T,
  rows: T["$inferInsert"][],
): PgInsertBase<T, PostgresJsQueryResultHKT> =>
  db.insert(table).select(sql`select ${shapeOf(table).values} from ${givenRows(table, rows)}`);

/** About what a row and its index entry take beside their texts. */
export const ROW_BYTES = 150;

/** What a row with these texts counts for against a quota. */
export const sizeOf = (...texts: (string | null | undefined)[]): number =>
  texts.reduce((bytes: number, text) => bytes + Buffer.byteLength(text ?? ""), ROW_BYTES);
