import type { ApiKey } from "@cupel/billing";
import type { AuditRemainder } from "@cupel/contract";
import { and, auditItems, audits, eq, inArray, type Queryable } from "@cupel/db";
import { auditNotFound, chainOf, ownAudit, packageOf } from "./items.ts";

/** The packages that an audit has not got to, with their pins and chains, as another audit takes them. */
export async function remainderOf(db: Queryable, key: ApiKey, id: string): Promise<AuditRemainder> {
  if ((await db.$count(audits, ownAudit(key, id))) === 0) throw auditNotFound();
  const items = await db
    .select()
    .from(auditItems)
    .where(and(eq(auditItems.auditId, id), inArray(auditItems.state, ["waiting", "queued"])))
    .orderBy(auditItems.position);
  return { packages: items.map((item) => ({ ...packageOf(item), ...chainOf(item) })) };
}
