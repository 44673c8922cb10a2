import { analysisCache, gt, inArray, type Queryable, sql } from "@cupel/db";

/** Drops the entries that were used longest ago, until the cache is within its size. */
export async function trimAnalysisCache(db: Queryable, mostBytes: number): Promise<void> {
  const { key, size, usedAt } = analysisCache;
  const newest = db
    .select({ key, held: sql<number>`sum(${size}) over (order by ${usedAt} desc, ${key})`.as("held") })
    .from(analysisCache)
    .as("newest");
  await db
    .delete(analysisCache)
    .where(inArray(key, db.select({ key: newest.key }).from(newest).where(gt(newest.held, mostBytes))));
}
