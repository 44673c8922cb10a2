import { type ErroredRow, type Gaps, gravity, NATIVE_CODE, type PackageRow, RISKS, type Risk } from "@cupel/contract";
import type { LockedPackage, Lockfile } from "@cupel/lockfiles";
import type { Failure, ScanResult } from "@cupel/pipeline";

const sha512In = (integrity = ""): string | undefined => /sha512-\S+/.exec(integrity)?.[0];

export function rowOf({ name, version, ecosystem, line, integrity }: LockedPackage, result: ScanResult): PackageRow {
  const { verdict, risk, risk_summary, target_hash, confidence, known_bad, capabilities, findings } = result.report;
  const { analysis_partial, unread, published_at } = result.report;
  const [pinned, scanned] = [sha512In(integrity), sha512In(result.integrity)];
  const mismatch = pinned !== undefined && scanned !== undefined && pinned !== scanned;
  return {
    ...{ name, version, ecosystem, line, verdict, risk },
    rule_ids: [...new Set(findings.map(({ rule_id }) => rule_id))],
    risk_summary: mismatch
      ? `${risk_summary} The lockfile pins other bytes than the registry's, which were scanned.`
      : risk_summary,
    ...{ target_hash, confidence, known_bad, capabilities, analysis_partial, published_at },
    only_native_unread: unread?.every(({ reason }) => reason === NATIVE_CODE),
    integrity_mismatch: mismatch || undefined,
  };
}

export const erroredRowOf = (
  { name, version, ecosystem, line }: LockedPackage,
  { code, detail }: Failure,
): ErroredRow => ({
  ...{ name, version, ecosystem, line },
  error: code,
  detail,
});

export const isComplete = (row: PackageRow): boolean =>
  !row.analysis_partial && !row.integrity_mismatch && row.known_bad.matched !== null;

/** Larger is worse. Among equal verdicts, the one that covers less comes first. */
export const rankOf = (row: PackageRow): number => gravity(row) * 2 + Number(!isComplete(row));

export const gapsOf = ({ format, skipped, unverified, truncated, totals }: Lockfile): Gaps => ({
  format,
  skipped: { count: totals.skipped, entries: skipped },
  unverified,
  truncated,
});

export const hasGaps = ({ skipped, unverified, truncated }: Gaps): boolean =>
  skipped.count > 0 || unverified.length > 0 || truncated;

export const riskOfRank = (rank: number): Risk | undefined => RISKS[Math.floor(rank / 2) % RISKS.length];
