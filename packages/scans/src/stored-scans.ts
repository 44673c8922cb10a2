// Reading the reports that a key has paid for.
import { claimsIn } from "@cupel/attestation";
import type { ApiKey, SharedReport, SharedSummary } from "@cupel/billing";
import { CupelError, type ScanList, type ScanReport, type StoredReport } from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import {
  and,
  attestations,
  eq,
  isNull,
  newestFirst,
  type PageQuery,
  type Queryable,
  reports,
  type SQL,
  scans,
} from "@cupel/db";
import { recheck } from "./recheck.ts";

export interface Stores {
  db: Queryable;
  corpus: Corpus;
}

/** Another key's scan is as unknown as one that never was. */
export const scanNotFound = (): CupelError =>
  new CupelError(
    404,
    "scan_not_found",
    "This key has no stored report with that id. Reports are kept for a limited time.",
  );

export function ownScan(key: ApiKey, id: string): SQL | undefined {
  if (!/^[\w-]{1,64}$/.test(id)) throw scanNotFound();
  return and(eq(scans.id, id), eq(scans.keyId, key.id));
}

async function withNews(stores: Stores, report: ScanReport): Promise<StoredReport> {
  const { attestation } = report;
  const { rechecked, ...news } = attestation ? await recheck(stores, claimsIn(attestation)) : { rechecked: false };
  return { ...report, ...news, ...(!rechecked && { rechecked: false as const }) };
}

/** The report as it was delivered, and what today's corpus says against it. */
export async function findReport({ db, corpus }: Stores, which: SQL | undefined): Promise<StoredReport | undefined> {
  const [row] = await db
    .select({ id: scans.id, scannedAt: scans.scannedAt, body: reports.body, attestation: attestations.token })
    .from(scans)
    .innerJoin(reports, eq(reports.hash, scans.reportHash))
    .innerJoin(attestations, eq(attestations.scanId, scans.id))
    .where(which);
  if (!row) return undefined;
  const { comparison, ...body } = JSON.parse(row.body) as SharedReport;
  const report = { scan_id: row.id, ...body, scanned_at: row.scannedAt.toISOString(), attestation: row.attestation };
  return {
    ...(await withNews({ db, corpus }, report)),
    ...(comparison && { comparison: { ...comparison, base: await withNews({ db, corpus }, comparison.base) } }),
  };
}

export async function readReport(stores: Stores, key: ApiKey, id: string): Promise<StoredReport> {
  return (await findReport(stores, ownScan(key, id))) ?? Promise.reject(scanNotFound());
}

export async function listScans(
  db: Queryable,
  key: ApiKey,
  query: PageQuery & { standalone?: boolean },
): Promise<ScanList> {
  const page = newestFirst(scans.scannedAt, scans.id, query);
  const { rows, next_cursor } = page.cut(
    await db
      .select({ scan: scans, summary: reports.summary, cursor: page.cursor })
      .from(scans)
      .innerJoin(reports, eq(reports.hash, scans.reportHash))
      .where(and(eq(scans.keyId, key.id), query.standalone ? isNull(scans.auditId) : undefined, page.where))
      .orderBy(...page.order)
      .limit(page.limit),
  );
  return {
    scans: rows.map(({ scan, summary }) => ({
      scan_id: scan.id,
      ...(JSON.parse(summary) as SharedSummary),
      scanned_at: scan.scannedAt.toISOString(),
      audit_id: scan.auditId ?? undefined,
      shared: scan.shareHash !== null,
    })),
    next_cursor,
  };
}
