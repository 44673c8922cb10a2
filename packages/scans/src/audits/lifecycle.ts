import {
  type ApiKey,
  assertStorageQuota,
  balanceOf,
  type Customer,
  newId,
  outOfCredits,
  release,
  type Till,
} from "@cupel/billing";
import { type AuditQuote, type AuditReport, type AuditStarted, CupelError } from "@cupel/contract";
import type { Queryable, Sql, TransactionSql } from "@cupel/db";
import type { Lockfile } from "@cupel/lockfiles";
import { gapsOf } from "../rows.ts";
import { finishIfDone, scanIdOf } from "./items.ts";

export interface OwnedAudit {
  id: string;
  status: AuditReport["status"];
  entries: number;
  coverage: string;
}

/** Another key's audit is as unknown as one that never was. */
export async function ownedAudit(sql: Queryable, key: ApiKey, id: string): Promise<OwnedAudit> {
  const [audit] = /^audit_[0-9a-f]+$/.test(id)
    ? await sql<OwnedAudit[]>`select id, status, entries, coverage from audits where id = ${id} and key_id = ${key.id}`
    : [];
  if (!audit) throw new CupelError(404, "audit_not_found", "This key has no audit with that id.");
  return audit;
}

export async function quoteAudit(sql: Queryable, key: ApiKey, lockfile: Lockfile): Promise<AuditQuote> {
  const total = lockfile.packages.length;
  const { credits } = await balanceOf(sql, key.id);
  return { total, cost_credits: key.unmetered ? 0 : total, credits, ...gapsOf(lockfile) };
}

/** Stores an audit for the coordinator to work through. Credits are taken as its verdicts arrive. */
export function startAudit(till: Till, customer: Customer, lockfile: Lockfile): Promise<AuditStarted> {
  const { key } = customer;
  async function deliver(sql: TransactionSql): Promise<AuditStarted> {
    const quote = await quoteAudit(sql, key, lockfile);
    if (quote.credits === 0) throw await outOfCredits(sql, key.id);
    await assertStorageQuota(sql, key, quote.total + quote.unverified.length + quote.skipped.entries.length);
    const id = newId("audit");
    const items = lockfile.packages.map((locked, position) => ({ ...locked, position }));
    await sql`
      insert into audits (id, key_id, status, entries, coverage)
      values (${id}, ${key.id}, 'running', ${quote.total}, ${JSON.stringify(gapsOf(lockfile))})`;
    await sql`
      insert into audit_items (audit_id, position, ecosystem, name, version, line, integrity)
      select ${id}, position, ecosystem, name, version, line, integrity
      from json_populate_recordset(null::audit_items, ${JSON.stringify(items, storable)}::json)`;
    await finishIfDone(sql, id);
    return { audit_id: id, ...quote };
  }
  return till.sell(customer, { ids: [], work: async () => ({ earned: [], deliver }) });
}

/** Postgres takes neither NUL nor half a surrogate pair. No registry does either, so such a package just errors. */
const storable = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\uFFFD") : value;

export async function resumeAudit(sql: Sql, key: ApiKey, id: string): Promise<void> {
  const { status } = await ownedAudit(sql, key, id);
  if (status === "cancelled")
    throw new CupelError(409, "audit_cancelled", "A cancelled audit cannot be resumed. Start a new one.");
  if (status !== "paused") return;
  if ((await balanceOf(sql, key.id)).credits === 0) throw await outOfCredits(sql, key.id);
  await sql`update audits set status = 'running', updated_at = now() where id = ${id} and status = 'paused'`;
}

/** The verdicts so far stay readable. Those still on their way are not charged. */
export async function cancelAudit(db: Sql, key: ApiKey, id: string): Promise<void> {
  await ownedAudit(db, key, id);
  await db.begin(async (sql) => {
    await sql`update audits set status = 'cancelled', updated_at = now() where id = ${id} and status in ('running', 'paused')`;
    const stopped = await sql<{ position: number }[]>`
      update audit_items set state = 'waiting' where audit_id = ${id} and state = 'queued' returning position`;
    await release(
      sql,
      stopped.map(({ position }) => scanIdOf(id, position)),
    );
  });
}

export async function purgeAudit(sql: Sql, key: ApiKey, id: string): Promise<void> {
  await sql`delete from audits where id = ${id} and key_id = ${key.id} and status in ('done', 'cancelled')`;
}

/** A paused audit waits for its owner however long that takes. */
export async function dropOldAudits(sql: Sql, days: number): Promise<void> {
  await sql`delete from audits where status in ('done', 'cancelled') and updated_at < now() - make_interval(days => ${days})`;
}
