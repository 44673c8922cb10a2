import type { SharedReport } from "@cupel/billing";
import {
  type AuditRow,
  BriefFinding,
  type ErroredRow,
  type Gaps,
  gravity,
  type KnownBad,
  NATIVE_CODE,
  type PackageRow,
  RISKS,
  type Risk,
  VERDICTS,
  type Verdict,
} from "@cupel/contract";
import type { LockedPackage, Lockfile } from "@cupel/lockfiles";
import type { Failure, FetchJob, ScanResult } from "@cupel/pipeline";

/** A package, with what its lockfile or its caller says of its files. */
export type Pinned = LockedPackage & NonNullable<FetchJob["target"]["choice"]>;

const sha512In = (integrity = ""): string | undefined => /sha512-\S+/.exec(integrity)?.[0];

/** As when a private package has a public namesake, which is then all that was scanned. */
function pinsOtherBytes(
  { integrity, hashes = [] }: Pinned,
  { report, fileHashes = [], ...result }: ScanResult,
): boolean {
  const [pinned, scanned] = [sha512In(integrity), sha512In(result.integrity)];
  if (pinned !== undefined && scanned !== undefined) return pinned !== scanned;
  const wasRead = report.target_hash !== "";
  const locked = hashes.filter((hash) => hash.startsWith("sha256:"));
  return wasRead && locked.length > 0 && !fileHashes.some((hash) => locked.includes(`sha256:${hash}`));
}

/** What an audit stores for a package. The rest of its row comes from the stored report. */
export function rowOf(locked: Pinned, result: ScanResult): PackageRow {
  const { name, version, ecosystem, line } = locked;
  const { scan_id, verdict, risk, risk_summary, target_hash, confidence, known_bad, capabilities } = result.report;
  const { findings, analysis_partial, unread, published_at } = result.report;
  const mismatch = pinsOtherBytes(locked, result);
  return {
    ...{ name, version, ecosystem, line, scan_id, verdict, risk },
    rule_ids: [...new Set(findings.map(({ rule_id }) => rule_id))],
    risk_summary: mismatch
      ? `${risk_summary} The lockfile pins other bytes than the registry's, which were scanned.`
      : risk_summary,
    ...{ target_hash, confidence, known_bad, capabilities, analysis_partial, published_at },
    only_native_unread: unread?.every(({ reason }) => reason === NATIVE_CODE),
    integrity_mismatch: mismatch || undefined,
  };
}

export function batchRowOf(locked: Pinned, result: ScanResult): PackageRow {
  const { findings, reputation, advice, files } = result.report;
  return {
    ...rowOf(locked, result),
    findings: findings.map((finding) => BriefFinding.parse(finding)),
    reputation,
    advice,
    files,
  };
}

export function evidenceOf({ findings, reputation, advice, files, unread, profile }: SharedReport): Partial<AuditRow> {
  return { findings, reputation, advice, files, unread, profile };
}

/** The row that a scan would give now that the package is listed. */
export function listedRow(earlier: LockedPackage & Partial<AuditRow>, knownBad: KnownBad): AuditRow {
  const { name, version, ecosystem, line, scan_id, target_hash = "", published_at } = earlier;
  return {
    ...{ name, version, ecosystem, line, scan_id, target_hash, published_at },
    verdict: "malicious",
    risk: "critical",
    confidence: "high",
    risk_summary: `Known malware: this package is now listed (${knownBad.sources?.slice(0, 3).join(", ")}).`,
    advice: "Remove it. If it was installed, treat the machine's secrets as stolen.",
    known_bad: knownBad,
    ...{ rule_ids: [], findings: [], capabilities: [] },
    listed_later: true,
  };
}

/** For a package whose name is now listed, with versions that its own cannot be compared with. */
export function undecidedRow(row: AuditRow, knownBad: KnownBad): AuditRow {
  if (row.known_bad.matched === null) return row;
  const risk_summary = `Not checked against known malware: ${knownBad.reason} When it was scanned: ${row.risk_summary}`;
  return { ...row, known_bad: knownBad, confidence: "low", risk_summary };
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

export const MALICIOUS_RANK = gravity({ verdict: "malicious", risk: "critical" }) * 2;

export const riskOfRank = (rank: number): Risk => RISKS[Math.floor(rank / 2) % RISKS.length] as Risk;

export const verdictOfRank = (rank: number): Verdict => VERDICTS[Math.floor(rank / 2 / RISKS.length)] as Verdict;
