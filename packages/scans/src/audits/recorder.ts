import { storeAttestations } from "@cupel/attestation";
import { commit, release } from "@cupel/billing";
import type { Sql, TransactionSql } from "@cupel/db";
import type { LockedPackage } from "@cupel/lockfiles";
import type { ScanEnding } from "@cupel/pipeline";
import { erroredRowOf, isComplete, rankOf, rowOf } from "../rows.ts";
import { finishIfDone, itemOf, scanIdOf } from "./items.ts";

/** A 503 is our fault and not the package's, so the package gets this many tries. */
const MOST_ATTEMPTS = 6;

interface OpenItem extends Omit<LockedPackage, "line" | "integrity"> {
  position: number;
  attempts: number;
  line: number | null;
  integrity: string | null;
}

interface ItemUpdate {
  position: number;
  state: "waiting" | "scanned" | "errored";
  attempts: number;
  gravity?: number;
  complete?: number;
  result?: string;
}

function updateFor(item: OpenItem, { result, failure }: ScanEnding, paid: boolean): ItemUpdate {
  const { position, attempts } = item;
  const locked = { ...item, line: item.line ?? undefined, integrity: item.integrity ?? undefined };
  if (result && paid) {
    const row = rowOf(locked, result);
    return {
      position,
      attempts,
      state: "scanned",
      gravity: rankOf(row),
      complete: Number(isComplete(row)),
      result: JSON.stringify(row),
    };
  }
  if (failure && (failure.status !== 503 || attempts + 1 >= MOST_ATTEMPTS)) {
    return { position, attempts, state: "errored", result: JSON.stringify(erroredRowOf(locked, failure)) };
  }
  return { position, attempts: attempts + Number(failure !== undefined), state: "waiting" };
}

async function recordForAudit(sql: TransactionSql, auditId: string, outcomes: Map<number, ScanEnding>): Promise<void> {
  const idOf = (position: number): string => scanIdOf(auditId, position);
  // The lock orders this against a cancel, and against a second coordinator.
  const [audit] = await sql<{ key_id: string }[]>`
    select key_id from audits where id = ${auditId} and status in ('running', 'paused') for no key update`;
  if (!audit) return release(sql, [...outcomes.keys()].map(idOf));

  const items = await sql<OpenItem[]>`
    select position, ecosystem, name, version, line, integrity, attempts from audit_items
    where audit_id = ${auditId} and position = any(${[...outcomes.keys()]}::int[]) and state in ('waiting', 'queued')`;
  const open = items.map((item) => ({
    item,
    id: idOf(item.position),
    outcome: outcomes.get(item.position) as ScanEnding,
  }));
  const paid = await commit(
    sql,
    audit.key_id,
    open.flatMap(({ id, outcome }) => (outcome.result ? id : [])),
  );
  await release(
    sql,
    open.flatMap(({ id }) => (paid.has(id) ? [] : id)),
  );
  await storeAttestations(
    sql,
    open.flatMap(({ id, outcome }) => (paid.has(id) && outcome.result) || []),
  );

  const updates = open.map(({ item, id, outcome }) => updateFor(item, outcome, paid.has(id)));
  await sql`
    update audit_items set
      state = u.state, attempts = u.attempts, gravity = u.gravity, complete = u.complete, result = u.result,
      due_at = now() + make_interval(secs => u.attempts)
    from json_populate_recordset(null::audit_items, ${JSON.stringify(updates)}::json) as u
    where audit_items.audit_id = ${auditId} and audit_items.position = u.position`;
  await finishIfDone(sql, auditId);
}

/** Stores outcomes with their charges and attestations, in one transaction an audit. A repeat changes nothing. */
export async function recordOutcomes(db: Sql, outcomes: ScanEnding[]): Promise<void> {
  const byAudit = new Map<string, Map<number, ScanEnding>>();
  for (const outcome of outcomes) {
    const { auditId, position } = itemOf(outcome.ticket.scanId);
    const ofAudit = byAudit.get(auditId) ?? new Map<number, ScanEnding>();
    if (!ofAudit.get(position)?.result) ofAudit.set(position, outcome);
    byAudit.set(auditId, ofAudit);
  }
  for (const [auditId, ofAudit] of byAudit) await db.begin((sql) => recordForAudit(sql, auditId, ofAudit));
}
