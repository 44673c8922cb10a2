import type { ApiKey } from "@cupel/billing";
import { type AuditRow, CupelError } from "@cupel/contract";
import { and, auditItems, audits, eq, NOW, type Queryable, type SQL, sql } from "@cupel/db";
import type { Via } from "@cupel/lockfiles";
import type { Pinned } from "../rows.ts";

export type Audit = typeof audits.$inferSelect;
export type Item = typeof auditItems.$inferSelect;

/** An item's scan id is also the id of its charge, which makes the charge unique to the audit and the package. */
export const scanIdOf = (auditId: string, position: number): string => `${auditId}-${position}`;

export function itemOf(scanId: string): { auditId: string; position: number } {
  const [auditId = "", position] = scanId.split("-");
  return { auditId, position: Number(position) };
}

/** An audit's items in one state. That is spelled out, since only then does the state's index apply. */
export const itemsThatAre = (state: Item["state"], auditId: string | typeof audits.id): SQL =>
  sql`${eq(auditItems.auditId, auditId)} and ${auditItems.state} = '${sql.raw(state)}'`;

export const packageOf = ({ ecosystem, name, version, line, integrity, pins }: Item): Pinned => ({
  ...{ ecosystem, name, version },
  line: line ?? undefined,
  integrity: integrity ?? undefined,
  ...JSON.parse(pins ?? "{}"),
});

export function chainOf({ via }: Item): Pick<AuditRow, "via" | "workspace"> {
  const { chain, workspace } = JSON.parse(via ?? "{}") as Partial<Via>;
  return { via: chain, workspace };
}

/** Another key's audit is as unknown as one that never was. */
export const auditNotFound = (): CupelError =>
  new CupelError(404, "audit_not_found", "This key has no audit with that id.");

export function ownAudit(key: ApiKey, id: string): SQL | undefined {
  if (!/^audit_[0-9a-f]+$/.test(id)) throw auditNotFound();
  return and(eq(audits.id, id), eq(audits.keyId, key.id));
}

/** Undefined once it has been purged. */
export async function statusOf(db: Queryable, id: string): Promise<Audit["status"] | undefined> {
  const [audit] = await db.select({ status: audits.status }).from(audits).where(eq(audits.id, id));
  return audit?.status;
}

export async function setStatus(db: Queryable, id: string, status: Audit["status"]): Promise<void> {
  await db.update(audits).set({ status, updatedAt: NOW }).where(eq(audits.id, id));
}
