import { storeAttestations } from "@cupel/attestation";
import { commit, keepReports, release, useSpace, withKey } from "@cupel/billing";
import {
  and,
  anyOf,
  auditItems,
  audits,
  eq,
  givenRows,
  inArray,
  inSeconds,
  type Queryable,
  sql,
  type Transaction,
} from "@cupel/db";
import type { ScanEnding } from "@cupel/pipeline";
import { erroredRowOf, isComplete, rankOf, rowOf } from "../rows.ts";
import { type Item, itemOf, packageOf, scanIdOf, statusOf } from "./items.ts";
import { finishAudit } from "./signing.ts";

/** A 503 is our fault and not the package's, so the package gets this many tries. */
const MOST_ATTEMPTS = 6;

type ItemUpdate = Pick<Item, "position" | "state" | "attempts"> &
  Partial<Pick<Item, "gravity" | "complete" | "result">>;

function updateFor(item: Item, { result, failure }: ScanEnding, paid: boolean): ItemUpdate {
  const { position, attempts } = item;
  if (result && paid) {
    const row = rowOf(packageOf(item), result);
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
    return { position, attempts, state: "errored", result: JSON.stringify(erroredRowOf(packageOf(item), failure)) };
  }
  return { position, attempts: attempts + Number(failure !== undefined), state: "waiting" };
}

/** Gives the bytes that this added to the audit. */
async function applyUpdates(tx: Transaction, auditId: string, updates: ItemUpdate[]): Promise<number> {
  const bytes = updates.reduce((total, { result }) => total + Buffer.byteLength(result ?? ""), 0);
  await tx
    .update(auditItems)
    .set({
      state: sql`given.state`,
      attempts: sql`given.attempts`,
      gravity: sql`given.gravity`,
      complete: sql`given.complete`,
      result: sql`given.result`,
      dueAt: inSeconds(sql`given.attempts`),
    })
    .from(givenRows(auditItems, updates))
    .where(and(eq(auditItems.auditId, auditId), eq(auditItems.position, sql`given.position`)));
  await tx
    .update(audits)
    .set({ size: sql`${audits.size} + ${bytes}` })
    .where(eq(audits.id, auditId));
  return bytes;
}

async function recordForAudit(
  tx: Transaction,
  keyId: string,
  auditId: string,
  endings: Map<number, ScanEnding>,
): Promise<void> {
  // A cancel has released whatever was reserved.
  if (!["running", "paused"].includes((await statusOf(tx, auditId)) ?? "")) return;
  const items = await tx
    .select()
    .from(auditItems)
    .where(
      and(
        eq(auditItems.auditId, auditId),
        anyOf(auditItems.position, [...endings.keys()]),
        inArray(auditItems.state, ["waiting", "queued"]),
      ),
    );
  const open = items.map((item) => ({
    item,
    id: scanIdOf(auditId, item.position),
    ending: endings.get(item.position) as ScanEnding,
  }));
  const paid = await commit(
    tx,
    keyId,
    open.flatMap(({ id, ending }) => (ending.result ? id : [])),
  );
  await release(
    tx,
    keyId,
    open.flatMap(({ id }) => (paid.has(id) ? [] : id)),
  );

  const verdicts = open.flatMap(({ id, ending }) => (paid.has(id) && ending.result) || []);
  const [reportBytes, rowBytes] = await Promise.all([
    keepReports(
      tx,
      keyId,
      verdicts.map(({ report }) => report),
      auditId,
    ),
    applyUpdates(
      tx,
      auditId,
      open.map(({ item, id, ending }) => updateFor(item, ending, paid.has(id))),
    ),
    storeAttestations(tx, verdicts),
  ]);
  // What was paid for is kept even past the quota. The feeder then pauses the audit.
  await useSpace(tx, keyId, reportBytes + rowBytes, verdicts.length);
}

/** Stores results with their charges, reports and attestations, in one transaction an audit. A repeat changes nothing. */
export async function recordEndings(db: Queryable, endings: ScanEnding[]): Promise<void> {
  const byAudit = new Map<string, Map<number, ScanEnding>>();
  for (const ending of endings) {
    const { auditId, position } = itemOf(ending.ticket.scanId);
    if (ending.setAttestation) await finishAudit(db, auditId, ending.setAttestation);
    // A signature that failed is asked for again.
    if (Number.isNaN(position)) continue;
    const ofAudit = byAudit.get(auditId) ?? new Map<number, ScanEnding>();
    if (!ofAudit.get(position)?.result) ofAudit.set(position, ending);
    byAudit.set(auditId, ofAudit);
  }
  const owners = await db
    .select({ id: audits.id, keyId: audits.keyId })
    .from(audits)
    .where(anyOf(audits.id, [...byAudit.keys()]));
  for (const { id, keyId } of owners) {
    await withKey(db, keyId, (tx) => recordForAudit(tx, keyId, id, byAudit.get(id) ?? new Map()));
  }
}
