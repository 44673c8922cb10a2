import type { Database, TransactionSql } from "@cupel/db";
import { keyOf, type OperatorIndicator } from "./values.ts";

type Db = Pick<Database, "sql">;

const IMPORT_LOCK = 0x63757011;
const BATCH = 5000;

/** Applies a change whole, and tells readers of it. `change` gives the number of rows that it touched. */
function changeIndicators({ sql }: Db, change: (sql: TransactionSql) => Promise<number>): Promise<number> {
  return sql.begin(async (transaction) => {
    await transaction`select pg_advisory_xact_lock(${IMPORT_LOCK})`;
    const rows = await change(transaction);
    if (rows === 0) return 0;
    await transaction`
      insert into corpus_state (id, operator_indicators, fuzzy_digests)
      select 1, count(*), count(*) filter (where type = 'tlsh') from operator_indicators
      on conflict (id) do update set revision = gen_random_uuid(),
        operator_indicators = excluded.operator_indicators, fuzzy_digests = excluded.fuzzy_digests`;
    return rows;
  });
}

/** Takes what `readIndicators` gives. Returns how many were new, or now have an earlier date. */
export function importIndicators(db: Db, indicators: OperatorIndicator[]): Promise<number> {
  return changeIndicators(db, async (sql) => {
    let changed = 0;
    for (let start = 0; start < indicators.length; start += BATCH) {
      const rows = indicators.slice(start, start + BATCH).map((indicator) => ({ ...indicator, key: keyOf(indicator) }));
      const { count } = await sql`
        insert into operator_indicators as stored (type, value, source, key, first_seen)
        select type, value, source, key, coalesce(min("firstSeen"), current_date)
        from json_to_recordset(${JSON.stringify(rows)}::text::json)
          as given (type text, value text, source text, key text, "firstSeen" date)
        group by 1, 2, 3, 4
        on conflict (source, type, value) do update set first_seen = excluded.first_seen
          where excluded.first_seen < stored.first_seen`;
      changed += count;
    }
    return changed;
  });
}

export async function listIndicators({ sql }: Db, source?: string): Promise<Required<OperatorIndicator>[]> {
  const rows = await sql<Required<OperatorIndicator>[]>`
    select type, value, source, first_seen::text as "firstSeen" from operator_indicators
    where source = coalesce(${source ?? null}::text, source)
    order by source, type, value`;
  return [...rows];
}

/** Takes a source back. Returns how many indicators it had. */
export function removeIndicators(db: Db, source: string): Promise<number> {
  return changeIndicators(
    db,
    async (sql) => (await sql`delete from operator_indicators where source = ${source}`).count,
  );
}
