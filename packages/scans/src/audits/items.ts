import type { Queryable } from "@cupel/db";

/** An item's scan id is also the id of its charge, which makes the charge unique to the audit and the package. */
export const scanIdOf = (auditId: string, position: number): string => `${auditId}-${position}`;

export function itemOf(scanId: string): { auditId: string; position: number } {
  const [auditId = "", position] = scanId.split("-");
  return { auditId, position: Number(position) };
}

/** Ends the audit if nothing is left to scan. */
export async function finishIfDone(sql: Queryable, auditId: string): Promise<void> {
  await sql`
    update audits set status = 'done', updated_at = now()
    where id = ${auditId} and status in ('running', 'paused')
      and not exists (select from audit_items where audit_id = ${auditId} and state = 'waiting')
      and not exists (select from audit_items where audit_id = ${auditId} and state = 'queued')`;
}
