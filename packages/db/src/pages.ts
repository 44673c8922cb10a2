import { invalidRequest } from "@cupel/contract";
import { type Column, desc, type SQL, sql } from "drizzle-orm";

const DEFAULT_PAGE = 100;
const LARGEST_PAGE = 1000;

/** As a caller sent them. */
export interface PageQuery {
  limit?: string;
  cursor?: string;
}

export function pageSize({ limit = String(DEFAULT_PAGE) }: PageQuery): number {
  if (!/^\d+$/.test(limit)) throw invalidRequest(`limit takes a whole number; a page holds at most ${LARGEST_PAGE}.`);
  return Math.min(Number(limit), LARGEST_PAGE);
}

/** The groups of `pattern` in the cursor, or nothing for the first page. */
export function cursorParts({ cursor }: PageQuery, pattern: RegExp): string[] | undefined {
  if (!cursor) return undefined;
  const parts = pattern.exec(cursor)?.slice(1);
  if (!parts) throw invalidRequest("cursor takes the next_cursor of an earlier page.");
  return parts;
}

export interface Page {
  /** Select it as `cursor`. */
  cursor: SQL<string>;
  where: SQL | undefined;
  order: SQL[];
  /** One more than the page holds, which tells whether there is another. */
  limit: number;
  cut<Row extends { cursor: string }>(rows: Row[]): { rows: Row[]; next_cursor: string | null };
}

/** The parts of a query for one page of a list, newest first. */
export function newestFirst(time: Column, id: Column, query: PageQuery): Page {
  const size = pageSize(query);
  const [micros, afterId] = cursorParts(query, /^(\d{1,16})\.([\w-]{1,64})$/) ?? [];
  return {
    cursor: sql<string>`(extract(epoch from ${time}) * 1000000)::bigint || '.' || ${id}`,
    where: micros
      ? sql`(${time}, ${id}) < (timestamptz 'epoch' + ${micros}::text::bigint * interval '1 microsecond', ${afterId})`
      : undefined,
    order: [desc(time), desc(id)],
    limit: size + 1,
    cut: (rows) => ({
      rows: rows.slice(0, size),
      next_cursor: (rows.length > size && rows[size - 1]?.cursor) || null,
    }),
  };
}
