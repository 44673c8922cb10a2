import { type Claims, gravity, type ScanReport } from "@cupel/contract";
import {
  and,
  asQueryable,
  attestations,
  daysAgo,
  desc,
  eq,
  gt,
  insertRows,
  not,
  type Queryable,
  type Sql,
} from "@cupel/db";
import { ecosystemOfTarget, PACKAGE_TARGET_TYPES, splitRef } from "@cupel/ecosystems";
import { decodeJwt } from "jose";
import { isUrlTarget } from "./sign.ts";

/** Anyone can paste or upload bytes under any name, so these outrank whatever a caller supplied. */
const REGISTRIES = [...PACKAGE_TARGET_TYPES, "clawhub_skill"];

export interface Delivered {
  report: ScanReport;
  private: boolean;
  /** The caller's file name may have added analyses, so this is not what the content alone earns. */
  named?: boolean;
}

export interface StoredAttestation {
  token: string;
  claims: Claims;
  scannedAt: string;
}

/** Without a check, so only for a token that this service stored. */
export const claimsIn = (token: string): Claims => decodeJwt<Claims>(token);

/** One spelling for the identities that their registry takes as one: PyPI's 1.0 and 1.0.0, or an owner in any case. */
function foldIdentity(identity: string): string {
  const [type, ref = ""] = splitRef(identity, ":");
  const ecosystem = ecosystemOfTarget(type);
  if (ecosystem) return `${type}:${ecosystem.foldRef(ref)}`;
  return identity.replace(/^(?:github_repo|clawhub_skill):[^@]+/, (name) => name.toLowerCase());
}

/** A match is the same report at either depth, so it counts as the most thorough kind. */
function thoroughness({ verdict, depth, analysis_partial, known_bad }: Claims, named = false): number {
  const merits = [depth === "full", !analysis_partial, known_bad.matched !== null, !named];
  return merits.reduce((score, merit) => score * 2 + Number(merit || verdict === "malicious"), 0);
}

/** Stores the attestations of verdicts that are being delivered. A repeat is ignored. */
export async function storeAttestations(db: Queryable, delivered: Delivered[]): Promise<void> {
  const rows = delivered.flatMap(({ report, private: hidden, named }) => {
    if (!report.attestation) return [];
    const claims = claimsIn(report.attestation);
    const { type, ref, files } = report.target;
    return {
      scanId: report.scan_id,
      subject: claims.sub,
      // A caller who chooses among a release's files could choose the harmless one.
      identity: ref && !files && !isUrlTarget(type) ? foldIdentity(`${type}:${ref}`) : null,
      targetType: type,
      thoroughness: thoroughness(claims, named),
      rulesVersion: report.rules_version,
      private: hidden,
      token: report.attestation,
      scannedAt: new Date(report.scanned_at),
    };
  });
  if (rows.length > 0) await insertRows(db, attestations, rows).onConflictDoNothing();
}

/**
 * The attestation that speaks for a content hash or a `<type>:<ref>` identity. No caller can change what another
 * is told: registry scans outrank the rest, each target type puts forward its best scan, and the worst of those wins.
 */
export async function findAttestation(db: Queryable, subject: string): Promise<StoredAttestation | undefined> {
  const { targetType, token, scannedAt } = attestations;
  const column = subject.startsWith("sha256:") ? attestations.subject : attestations.identity;
  const rows = await db
    .selectDistinctOn([targetType], { token, scannedAt })
    .from(attestations)
    .where(and(eq(column, foldIdentity(subject)), not(attestations.private)))
    .orderBy(targetType, desc(attestations.thoroughness), desc(attestations.rulesVersion), desc(scannedAt));
  const best = rows.map((row) => ({
    token: row.token,
    claims: claimsIn(row.token),
    scannedAt: row.scannedAt.toISOString(),
  }));
  const fetched = best.filter(({ claims }) => REGISTRIES.includes(claims.target.type));
  return (fetched.length > 0 ? fetched : best).sort((a, b) => gravity(b.claims) - gravity(a.claims))[0];
}

export async function countRecentAttestations(db: Queryable | Sql): Promise<number> {
  return asQueryable(db).$count(attestations, gt(attestations.scannedAt, daysAgo(1)));
}
