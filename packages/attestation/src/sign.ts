import type { Claims, Depth, ResolvedTarget, ScanReport, SetVerdict } from "@cupel/contract";
import { CompactSign } from "jose";
import type { SigningKey } from "./signing-key.ts";

export interface Attested {
  report: ScanReport;
  issuer: string;
  depth: Depth;
  corpusSyncedAt: string | null;
  integrity?: string;
}

export const isUrlTarget = (type: string): boolean => type === "raw_url" || type === "mcp_server";

/** Attestations are public and a URL's path may be a secret, so only its origin is named. */
function publicTarget(target: ResolvedTarget): ResolvedTarget {
  const { type, ref } = target;
  return ref && isUrlTarget(type) ? { type, ref: new URL(ref).origin } : target;
}

export function claimsOf({ report, issuer, depth, corpusSyncedAt, integrity }: Attested): Claims {
  const { target, target_hash: hash } = report;
  // The reason may quote a path or an address from the artifact.
  const { reason: _, ...knownBad } = report.known_bad;
  return {
    iss: issuer,
    sub: hash || `${target.type}:${target.ref}`,
    subject_kind: hash ? "content_hash" : "package_identity",
    target: publicTarget(target),
    verdict: report.verdict,
    risk: report.risk,
    confidence: report.confidence,
    known_bad: knownBad,
    rules_version: report.rules_version,
    iat: Math.floor(Date.parse(report.scanned_at) / 1000),
    depth,
    analysis_partial: report.analysis_partial ?? false,
    corpus_synced_at: corpusSyncedAt,
    integrity,
  };
}

/** The claims of a finished audit. Whatever it left out makes the analysis partial. */
export const setClaimsOf = (verdict: SetVerdict, issuer: string): Claims => ({
  iss: issuer,
  ...verdict,
  subject_kind: "package_set",
  target: { type: "package_set" },
  confidence:
    verdict.verdict === "malicious" || verdict.coverage.complete
      ? "high"
      : verdict.known_bad.matched === null
        ? "low"
        : "medium",
  iat: Math.floor(Date.now() / 1000),
  depth: "full",
  analysis_partial: !verdict.coverage.complete,
});

export const signClaims = (claims: Claims, { kid, privateKey }: SigningKey): Promise<string> =>
  new CompactSign(Buffer.from(JSON.stringify(claims)))
    .setProtectedHeader({ alg: "EdDSA", typ: "JWT", kid })
    .sign(privateKey);
