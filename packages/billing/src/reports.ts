import { createHash } from "node:crypto";
import type { ScanReport, ScanSummary, StoredReport } from "@cupel/contract";
import { insertRows, reports, scans, sizeOf, type Transaction } from "@cupel/db";
import { SCAN_BYTES } from "./evictions.ts";

export type KeptReport = ScanReport & Pick<StoredReport, "comparison">;

/** What `reports.body` holds. */
export type SharedReport = Omit<KeptReport, "scan_id" | "scanned_at" | "attestation">;

/** What `reports.summary` holds. */
export type SharedSummary = Omit<ScanSummary, "scan_id" | "scanned_at" | "audit_id" | "shared">;

function rowOf(
  keyId: string,
  { scan_id, scanned_at, attestation, ...shared }: KeptReport,
): typeof reports.$inferInsert {
  const { target, target_hash, verdict, risk, risk_summary, analysis_partial, comparison } = shared;
  const body = JSON.stringify(shared satisfies SharedReport);
  const summary = JSON.stringify({
    target,
    target_hash,
    verdict,
    risk,
    risk_summary,
    analysis_partial,
    comparison: comparison && {
      risk: comparison.risk,
      base: { scan_id: comparison.base.scan_id, target: comparison.base.target },
    },
  } satisfies SharedSummary);
  const hash = createHash("sha256").update(keyId).update(body).digest("hex");
  return { hash, body, summary, size: sizeOf(body, summary, hash) };
}

/** Stores reports in the transaction that charges for them, and gives the bytes that this added. */
export async function keepReports(
  tx: Transaction,
  keyId: string,
  delivered: KeptReport[],
  auditId?: string,
): Promise<number> {
  if (delivered.length === 0) return 0;
  const bodies = new Map<string, typeof reports.$inferInsert>();
  const made = delivered.map((report) => {
    const row = rowOf(keyId, report);
    bodies.set(row.hash, row);
    return { id: report.scan_id, keyId, reportHash: row.hash, scannedAt: new Date(report.scanned_at), auditId };
  });
  const [added, { count }] = await Promise.all([
    insertRows(tx, reports, [...bodies.values()])
      .onConflictDoNothing()
      .returning({ size: reports.size }),
    insertRows(tx, scans, made).onConflictDoNothing(),
  ]);
  return added.reduce((bytes, { size }) => bytes + size, count * SCAN_BYTES);
}
