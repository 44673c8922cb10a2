// Each of these deletes a few of a key's oldest rows, and gives the bytes that they counted for.
import {
  and,
  anyOf,
  eq,
  inArray,
  isNull,
  lt,
  notExists,
  packageSets,
  type Queryable,
  ROW_BYTES,
  reports,
  type SQL,
  scans,
  sql,
  storedReplies,
} from "@cupel/db";

const AT_ONCE = 200;
/** With its five indexes. */
export const SCAN_BYTES = 3 * ROW_BYTES;

const total = (rows: { size: number }[]): number => rows.reduce((bytes, { size }) => bytes + size, 0);

export async function dropReplies(db: Queryable, keyId: string, before: SQL): Promise<number> {
  const { id, createdAt, size } = storedReplies;
  const owner = eq(storedReplies.keyId, keyId);
  const oldest = db
    .select({ id })
    .from(storedReplies)
    .where(and(owner, lt(createdAt, before)))
    .orderBy(createdAt)
    .limit(AT_ONCE);
  return total(await db.delete(storedReplies).where(inArray(id, oldest)).returning({ size }));
}

/** Picks some of the scans that belong to no audit. */
export function olderScans(db: Queryable, keyId: string, before?: SQL): SQL {
  const spare = and(eq(scans.keyId, keyId), isNull(scans.auditId), before && lt(scans.scannedAt, before));
  return inArray(
    scans.id,
    db.select({ id: scans.id }).from(scans).where(spare).orderBy(scans.scannedAt).limit(AT_ONCE),
  );
}

/** With the reports that no other scan shares. */
export async function dropScans(db: Queryable, which: SQL): Promise<number> {
  const dropped = await db.delete(scans).where(which).returning({ hash: scans.reportHash });
  if (dropped.length === 0) return 0;
  const users = db.select({ id: scans.id }).from(scans).where(eq(scans.reportHash, reports.hash));
  const orphans = await db
    .delete(reports)
    .where(
      and(
        anyOf(
          reports.hash,
          dropped.map(({ hash }) => hash),
        ),
        notExists(users),
      ),
    )
    .returning({ size: reports.size });
  return dropped.length * SCAN_BYTES + total(orphans);
}

/** The one with this subject, or else the oldest. */
export async function dropPackageSets(db: Queryable, keyId: string, subject?: string): Promise<number> {
  const owned = eq(packageSets.keyId, keyId);
  const oldest = db
    .select({ subject: packageSets.subject })
    .from(packageSets)
    .where(owned)
    .orderBy(packageSets.signedAt)
    .limit(1);
  const chosen = eq(packageSets.subject, subject ?? sql`(${oldest})`);
  return total(await db.delete(packageSets).where(and(owned, chosen)).returning({ size: packageSets.size }));
}

export const keysWithOld = {
  async scans(db: Queryable, before: SQL): Promise<string[]> {
    const old = and(lt(scans.scannedAt, before), isNull(scans.auditId));
    return (await db.selectDistinct({ keyId: scans.keyId }).from(scans).where(old)).map(({ keyId }) => keyId);
  },
  async replies(db: Queryable, before: SQL): Promise<string[]> {
    const old = lt(storedReplies.createdAt, before);
    const rows = await db.selectDistinct({ keyId: storedReplies.keyId }).from(storedReplies).where(old);
    return rows.flatMap(({ keyId }) => keyId ?? []);
  },
};
