import {
  corpusState,
  count,
  eq,
  excluded,
  givenRows,
  LOCKS,
  lock,
  lt,
  operatorIndicators,
  type Queryable,
  sql,
} from "@cupel/db";
import { keyOf, type OperatorIndicator } from "./values.ts";

const BATCH = 5000;

const { type, value, source, firstSeen } = operatorIndicators;

/** Applies a change whole, and tells readers of it. `change` gives the number of rows that it touched. */
function changeIndicators(db: Queryable, change: (tx: Queryable) => Promise<number>): Promise<number> {
  return db.transaction(async (tx) => {
    await lock(tx, LOCKS.indicators);
    const rows = await change(tx);
    if (rows === 0) return 0;
    const [counts] = await tx
      .select({ operatorIndicators: count(), fuzzyDigests: count(sql`case when ${eq(type, "tlsh")} then 1 end`) })
      .from(operatorIndicators);
    await tx
      .insert(corpusState)
      .values({ id: 1, ...counts })
      .onConflictDoUpdate({ target: corpusState.id, set: { revision: sql`gen_random_uuid()`, ...counts } });
    return rows;
  });
}

/** Takes what `readIndicators` gives. Returns how many were new, or now have an earlier date. */
export function importIndicators(db: Queryable, indicators: OperatorIndicator[]): Promise<number> {
  return changeIndicators(db, async (tx) => {
    let changed = 0;
    for (let start = 0; start < indicators.length; start += BATCH) {
      const rows = indicators.slice(start, start + BATCH).map((indicator) => ({ ...indicator, key: keyOf(indicator) }));
      const earliest = sql`
        select type, value, source, key, coalesce(min("firstSeen"), current_date)
        from ${givenRows(operatorIndicators, rows)} group by 1, 2, 3, 4`;
      const stored = await tx
        .insert(operatorIndicators)
        .select(earliest)
        .onConflictDoUpdate({
          target: [source, type, value],
          set: { firstSeen: excluded(firstSeen) },
          setWhere: lt(excluded(firstSeen), firstSeen),
        });
      changed += stored.count;
    }
    return changed;
  });
}

export const listIndicators = (
  db: Queryable,
  from?: string,
): Promise<Omit<typeof operatorIndicators.$inferSelect, "key">[]> =>
  db
    .select({ type, value, source, firstSeen })
    .from(operatorIndicators)
    .where(from === undefined ? undefined : eq(source, from))
    .orderBy(source, type, value);

/** Takes a source back. Returns how many indicators it had. */
export const removeIndicators = (db: Queryable, from: string): Promise<number> =>
  changeIndicators(db, async (tx) => (await tx.delete(operatorIndicators).where(eq(source, from))).count);
