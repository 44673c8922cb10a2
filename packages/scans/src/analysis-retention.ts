import type { Sql } from "@cupel/db";

/** Drops the entries that were used longest ago, until the cache is within its size. */
export async function trimAnalysisCache(sql: Sql, mostBytes: number): Promise<void> {
  await sql`
    delete from analysis_cache where key in (
      select key from (select key, sum(size) over (order by used_at desc, key) as held from analysis_cache) as newest
      where held > ${mostBytes}
    )`;
}
