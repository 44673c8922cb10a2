import {
  type ApiKey,
  balanceOf,
  type Customer,
  claimSpace,
  dropInTurns,
  dropPackageSets,
  dropScans,
  freeSpace,
  newId,
  release,
  type Till,
  tooManyBytes,
  useSpace,
  withKey,
} from "@cupel/billing";
import { type AuditList, type AuditQuote, type AuditStarted, CupelError } from "@cupel/contract";
import {
  and,
  auditItems,
  audits,
  daysAgo,
  eq,
  inArray,
  insertRows,
  lt,
  newestFirst,
  type PageQuery,
  type Queryable,
  scans,
  sizeOf,
  storable,
  type Transaction,
} from "@cupel/db";
import type { Lockfile, Via } from "@cupel/lockfiles";
import { gapsOf, type Pinned } from "../rows.ts";
import { type Audit, auditNotFound, itemsThatAre, ownAudit, scanIdOf, setStatus } from "./items.ts";

const ITEMS_PER_INSERT = 5000;
/** Of a longer chain, both ends are kept. */
const CHAIN_END = 8;

const HAS_ENDED = inArray(audits.status, ["done", "cancelled"]);

async function ownedStatus(db: Queryable, key: ApiKey, id: string): Promise<Audit["status"]> {
  const [audit] = await db.select({ status: audits.status }).from(audits).where(ownAudit(key, id));
  if (!audit) throw auditNotFound();
  return audit.status;
}

export async function quoteAudit(db: Queryable, key: ApiKey, lockfile: Lockfile): Promise<AuditQuote> {
  const total = lockfile.packages.length;
  const { credits } = await balanceOf(db, key.id);
  return { total, cost_credits: key.unmetered ? 0 : total, credits, ...gapsOf(lockfile) };
}

const shortened = ({ chain, workspace }: Via): Via => ({
  chain: chain.length > 2 * CHAIN_END ? [...chain.slice(0, CHAIN_END), "…", ...chain.slice(-CHAIN_END)] : chain,
  workspace,
});

/** No registry takes a name that Postgres would not, so such a package just errors. */
function newItem(
  auditId: string,
  position: number,
  locked: Pinned,
  via: Via | undefined,
): typeof auditItems.$inferInsert {
  const { ecosystem, name, version, line, integrity, hashes, files, platforms } = locked;
  return {
    ...{ auditId, position, ecosystem, line },
    name: storable(name),
    version: storable(version),
    integrity: integrity && storable(integrity),
    pins: (hashes ?? files ?? platforms) && JSON.stringify({ hashes, files, platforms }),
    via: via && JSON.stringify(shortened(via)),
  };
}

/** Stores an audit for the coordinator to work through. Credits are taken as its verdicts arrive. */
export function startAudit(till: Till, customer: Customer, lockfile: Lockfile, name?: string): Promise<AuditStarted> {
  const { key } = customer;
  const id = newId("audit");

  async function store(tx: Transaction, items: (typeof auditItems.$inferInsert)[]): Promise<AuditStarted> {
    const quote = await quoteAudit(tx, key, lockfile);
    if (quote.credits === 0) throw await till.outOfCredits(key.id, tx);
    const coverage = JSON.stringify(gapsOf(lockfile));
    const gapEntries = quote.unverified.length + quote.skipped.entries.length;
    const size = items.reduce(
      (bytes, item) => bytes + sizeOf(item.name, item.version, item.integrity, item.pins, item.via),
      sizeOf(coverage, name),
    );
    await claimSpace(tx, key.id, { entries: items.length + gapEntries, bytes: size });
    const status = items.length > 0 ? "running" : "done";
    await tx
      .insert(audits)
      .values({ id, keyId: key.id, name, status, entries: items.length, gapEntries, coverage, size });
    for (let at = 0; at < items.length; at += ITEMS_PER_INSERT) {
      await insertRows(tx, auditItems, items.slice(at, at + ITEMS_PER_INSERT));
    }
    return { audit_id: id, name, ...quote };
  }

  return till.sell(customer, {
    ids: [],
    async work() {
      // An audit must not be lost because its chains could not be worked out.
      const chains = await lockfile.via(lockfile.packages).catch(() => []);
      const items = lockfile.packages.map((locked, position) => newItem(id, position, locked, chains[position]));
      return { earned: [], deliver: (tx) => store(tx, items) };
    },
  });
}

export const resumeAudit = ({ db, till }: { db: Queryable; till: Till }, key: ApiKey, id: string): Promise<void> =>
  withKey(db, key.id, async (tx) => {
    const status = await ownedStatus(tx, key, id);
    if (status === "cancelled")
      throw new CupelError(409, "audit_cancelled", "A cancelled audit cannot be resumed. Start a new one.");
    if (status !== "paused") return;
    if ((await balanceOf(tx, key.id)).credits === 0) throw await till.outOfCredits(key.id, tx);
    if (!(await useSpace(tx, key.id, 0))) throw await tooManyBytes(tx, key.id);
    await setStatus(tx, id, "running");
  });

/** The verdicts so far stay readable. Those still on their way are not charged. */
export const cancelAudit = (db: Queryable, key: ApiKey, id: string): Promise<void> =>
  withKey(db, key.id, async (tx) => {
    if (["done", "cancelled"].includes(await ownedStatus(tx, key, id))) return;
    await setStatus(tx, id, "cancelled");
    const stopped = await tx
      .update(auditItems)
      .set({ state: "waiting" })
      .where(itemsThatAre("queued", id))
      .returning({ position: auditItems.position });
    await release(
      tx,
      key.id,
      stopped.map(({ position }) => scanIdOf(id, position)),
    );
  });

/** Deletes an audit that has ended, with its reports, and gives the bytes that they counted for. */
async function dropAudit(tx: Transaction, id: string): Promise<{ bytes: number; subject?: string | null }> {
  const [audit] = await tx
    .delete(audits)
    .where(and(eq(audits.id, id), HAS_ENDED))
    .returning({ size: audits.size, subject: audits.subject });
  if (!audit) return { bytes: 0 };
  return { bytes: audit.size + (await dropScans(tx, eq(scans.auditId, id))), subject: audit.subject };
}

/** Unlike retention, this also forgets the members of its attestation. */
export const purgeAudit = (db: Queryable, key: ApiKey, id: string): Promise<void> =>
  withKey(db, key.id, async (tx) => {
    if ((await tx.$count(audits, ownAudit(key, id))) === 0) return;
    const { bytes, subject } = await dropAudit(tx, id);
    const isLast =
      subject && (await tx.$count(audits, and(eq(audits.keyId, key.id), eq(audits.subject, subject)))) === 0;
    await freeSpace(tx, key.id, bytes + (isLast ? await dropPackageSets(tx, key.id, subject) : 0));
  });

/** A paused audit waits for its owner however long that takes. */
export async function dropOldAudits(db: Queryable, days: number): Promise<void> {
  const old = await db
    .select({ id: audits.id, keyId: audits.keyId })
    .from(audits)
    .where(and(HAS_ENDED, lt(audits.updatedAt, daysAgo(days))));
  for (const { id, keyId } of old) await dropInTurns(db, keyId, async (tx) => (await dropAudit(tx, id)).bytes);
}

export async function listAudits(db: Queryable, key: ApiKey, query: PageQuery): Promise<AuditList> {
  const { id, name, status, entries, createdAt, updatedAt, shareHash } = audits;
  const page = newestFirst(createdAt, id, query);
  const { rows, next_cursor } = page.cut(
    await db
      .select({ id, name, status, entries, createdAt, updatedAt, shareHash, cursor: page.cursor })
      .from(audits)
      .where(and(eq(audits.keyId, key.id), page.where))
      .orderBy(...page.order)
      .limit(page.limit),
  );
  return {
    audits: rows.map((row) => ({
      audit_id: row.id,
      name: row.name ?? undefined,
      status: row.status,
      total: row.entries,
      created_at: row.createdAt.toISOString(),
      updated_at: row.updatedAt.toISOString(),
      shared: row.shareHash !== null,
    })),
    next_cursor,
  };
}
