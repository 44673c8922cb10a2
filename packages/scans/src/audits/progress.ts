import { type ApiKey, type KeyRecord, keyRecord, quotaOf, type SharedReport } from "@cupel/billing";
import {
  type AuditReport,
  type AuditRow,
  DISCLAIMER,
  type Gaps,
  type KnownBad,
  type PackageRow,
} from "@cupel/contract";
import {
  and,
  anyOf,
  auditItems,
  audits,
  cursorParts,
  desc,
  eq,
  isNotNull,
  isNull,
  type PageQuery,
  pageSize,
  type Queryable,
  reports,
  type SQL,
  scans,
  sql,
} from "@cupel/db";
import { evidenceOf, listedRow, undecidedRow } from "../rows.ts";
import type { Stores } from "../stored-scans.ts";
import { type Audit, auditNotFound, chainOf, type Item, itemsThatAre, ownAudit, packageOf, scanIdOf } from "./items.ts";
import { type Rematch, rematch } from "./rematch.ts";
import { currentRank, totalsOf } from "./totals.ts";

interface Page {
  size: number;
  /** The rank and the position of the last row before it. */
  after?: number[];
}

function currentRow(item: Item, report: string | undefined, match: KnownBad | undefined, { ready }: Rematch): AuditRow {
  const delivered = item.state === "scanned" ? (JSON.parse(item.result ?? "") as PackageRow) : undefined;
  const row = delivered && {
    ...delivered,
    findings: undefined,
    ...(report && evidenceOf(JSON.parse(report) as SharedReport)),
  };
  if (!row) return listedRow(packageOf(item), match as KnownBad);
  if (row.verdict === "malicious") {
    // Its rules never ran, so it cannot turn clear.
    const withdrawn = ready && !match && row.known_bad.match_type === "malicious_package";
    return withdrawn ? { ...row, no_longer_listed: true } : row;
  }
  if (!match) return row;
  return match.matched ? listedRow(row, match) : undecidedRow(row, match);
}

async function readPage(
  db: Queryable,
  audit: Audit,
  today: Rematch,
  { size, after }: Page,
): Promise<Pick<AuditReport, "results" | "errored" | "next_cursor">> {
  if (size === 0) return { results: [], errored: [], next_cursor: null };
  const rank = currentRank(audit, today);
  const [lastRank = 0, lastPosition] = after ?? [];
  const found = await db
    .select({ item: auditItems, rank })
    .from(auditItems)
    .where(
      and(
        eq(auditItems.auditId, audit.id),
        isNotNull(rank),
        after && sql`(-(${rank}), ${auditItems.position}) > (${-lastRank}, ${lastPosition})`,
      ),
    )
    .orderBy(desc(rank), auditItems.position)
    .limit(size + 1);
  const rows = found.slice(0, size);
  const stored = await db
    .select({ id: scans.id, body: reports.body })
    .from(scans)
    .innerJoin(reports, eq(reports.hash, scans.reportHash))
    .where(
      anyOf(
        scans.id,
        rows.map(({ item }) => scanIdOf(audit.id, item.position)),
      ),
    );
  const bodies = new Map(stored.map(({ id, body }) => [id, body]));
  const errored = after
    ? []
    : await db
        .select()
        .from(auditItems)
        .where(and(itemsThatAre("errored", audit.id), isNull(rank)))
        .orderBy(auditItems.position);
  const last = found.length > size ? rows.at(-1) : undefined;
  return {
    results: rows.map(({ item }) => ({
      ...currentRow(item, bodies.get(scanIdOf(audit.id, item.position)), today.matches.get(item.position), today),
      ...chainOf(item),
    })),
    errored: errored.map((item) => ({ ...JSON.parse(item.result ?? ""), ...chainOf(item) })),
    next_cursor: last ? `${last.rank}.${last.item.position}` : null,
  };
}

async function whyPaused(db: Queryable, key: KeyRecord, { id, entries }: Audit, remaining: number): Promise<string> {
  const isFull = key.storedBytes > (await quotaOf(db, key.id)).bytes;
  const [lack, remedy] = isFull ? ["storage", "Delete a watch or purge another audit"] : ["credits", "Add credits"];
  return `The key ran out of ${lack} with ${remaining} of ${entries} packages left. ${remedy}, then POST /v1/audits/${id}/resume.`;
}

/** Every read matches the packages against the corpus again. */
export async function findAudit(
  { db, corpus }: Stores,
  which: SQL | undefined,
  query: PageQuery,
): Promise<AuditReport | undefined> {
  const page = { size: pageSize(query), after: cursorParts(query, /^(\d{1,3})\.(\d{1,6})$/)?.map(Number) };
  const [earlier] = await db.select().from(audits).where(which);
  if (!earlier) return undefined;
  // Before the transaction, which would otherwise hold one connection while it waits for another.
  const today = await rematch(db, corpus, earlier);

  async function report(tx: Queryable): Promise<AuditReport | undefined> {
    const [audit] = await tx.select().from(audits).where(which);
    const key = audit && (await keyRecord(tx, audit.keyId));
    if (!audit || !key) return undefined;
    const { delivered, worstRank: _, ...totals } = await totalsOf(tx, audit, today);
    const notes = [
      audit.status === "paused" && (await whyPaused(tx, key, audit, totals.remaining)),
      !today.ready && "The advisory corpus is unavailable, so a package may have been listed since its scan.",
    ];
    return {
      audit_id: audit.id,
      name: audit.name ?? undefined,
      status: audit.status,
      created_at: audit.createdAt.toISOString(),
      total: audit.entries,
      ...totals,
      billed_credits: key.unmetered ? 0 : delivered,
      rechecked: today.ready,
      corpus_synced_at: today.syncedAt,
      attestation: audit.attestation ?? undefined,
      note: notes.filter(Boolean).join(" ") || undefined,
      ...(await readPage(tx, audit, today, page)),
      ...(JSON.parse(audit.coverage) as Gaps),
      disclaimer: DISCLAIMER,
    };
  }
  // One snapshot, so that the status, the counts and the rows agree.
  return db.transaction(report, { isolationLevel: "repeatable read", accessMode: "read only" });
}

export async function readAudit(stores: Stores, key: ApiKey, id: string, query: PageQuery = {}): Promise<AuditReport> {
  return (await findAudit(stores, ownAudit(key, id), query)) ?? Promise.reject(auditNotFound());
}
