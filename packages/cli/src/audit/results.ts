import type { CupelClient } from "@cupel/client/client";
import type { PackageRow, ScanReport } from "@cupel/contract";
import { packageRef, packageTarget } from "@cupel/ecosystems";
import { inParallel } from "../in-parallel.ts";

/** Few enough to stay within a minute's rate limit. */
const MOST_REPORTS = 60;

/** Whole reports of the worst flagged rows. Each is a scan of its own, so they are only for a key that pays nothing. */
export async function fetchEvidence(client: CupelClient, rows: PackageRow[]): Promise<Map<string, ScanReport>> {
  const reports = new Map<string, ScanReport>();
  await inParallel(
    rows.filter(({ verdict }) => verdict === "flagged").slice(0, MOST_REPORTS),
    "reports read",
    async (row) => {
      const report = await client.scan(packageTarget(row)).catch(() => undefined);
      if (report?.target_hash === row.target_hash && report.risk === row.risk) reports.set(packageRef(row), report);
    },
  );
  return reports;
}
