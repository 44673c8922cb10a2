import { type Claims, gravity, type ScanReport } from "@cupel/contract";
import type { Queryable } from "@cupel/db";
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

const claimsIn = (token: string): Claims => decodeJwt<Claims>(token);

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
export async function storeAttestations(sql: Queryable, delivered: Delivered[]): Promise<void> {
  const rows = delivered.flatMap(({ report, private: hidden, named }) => {
    if (!report.attestation) return [];
    const claims = claimsIn(report.attestation);
    const { type, ref } = report.target;
    return {
      scan_id: report.scan_id,
      subject: claims.sub,
      identity: ref && !isUrlTarget(type) ? foldIdentity(`${type}:${ref}`) : null,
      target_type: type,
      thoroughness: thoroughness(claims, named),
      rules_version: report.rules_version,
      private: hidden,
      token: report.attestation,
      scanned_at: report.scanned_at,
    };
  });
  if (rows.length === 0) return;
  await sql`
    insert into attestations select * from json_populate_recordset(null::attestations, ${JSON.stringify(rows)}::json)
    on conflict do nothing`;
}

/**
 * The attestation that speaks for a content hash or a `<type>:<ref>` identity. No caller can change what another
 * is told: registry scans outrank the rest, each target type puts forward its best scan, and the worst of those wins.
 */
export async function findAttestation(sql: Queryable, subject: string): Promise<StoredAttestation | undefined> {
  const column = sql(subject.startsWith("sha256:") ? "subject" : "identity");
  const rows = await sql<{ token: string; scanned_at: string }[]>`
    select distinct on (target_type) token, scanned_at from attestations
    where ${column} = ${foldIdentity(subject)} and not private
    order by target_type, thoroughness desc, rules_version desc, scanned_at desc`;
  const best = rows.map(({ token, scanned_at }) => ({
    token,
    claims: claimsIn(token),
    scannedAt: new Date(scanned_at).toISOString(),
  }));
  const fetched = best.filter(({ claims }) => REGISTRIES.includes(claims.target.type));
  return (fetched.length > 0 ? fetched : best).sort((a, b) => gravity(b.claims) - gravity(a.claims))[0];
}

export async function countRecentAttestations(sql: Queryable): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*)::int from attestations where scanned_at > now() - interval '1 day'`;
  return row?.count ?? 0;
}
