import { z } from "zod";
import { Confidence, KnownBad } from "./report.ts";
import { RISKS, VERDICTS } from "./risk.ts";
import { ARTIFACT_KINDS, Depth, ResolvedTarget } from "./target.ts";

export const SetCoverage = z.object({
  complete: z.boolean().describe("Every entry of the lockfile has a verdict that covers all of it."),
  total: z.int().describe("The members of the set."),
  scanned: z.int(),
  errored: z.int(),
  incomplete: z.int(),
  skipped: z.int().describe("Entries that are no members, as are the unverified ones."),
  unverified: z.int(),
  truncated: z.boolean(),
});

/** There is no `exp`: a verdict speaks of the moment of the scan. */
export const Claims = z.looseObject({
  iss: z.string(),
  sub: z
    .string()
    .describe(
      "The `sha256:` hash of the content or the package set, or `<type>:<ref>` for a package that was taken down.",
    ),
  subject_kind: z.enum(["content_hash", "package_identity", "package_set"]),
  target: ResolvedTarget.extend({ type: z.enum([...ARTIFACT_KINDS, "package_set"]) }),
  verdict: z.enum(VERDICTS),
  risk: z.enum(RISKS),
  confidence: Confidence,
  known_bad: KnownBad,
  rules_version: z.string(),
  iat: z.int(),
  depth: Depth,
  analysis_partial: z.boolean(),
  corpus_synced_at: z.string().nullable(),
  integrity: z.string().optional().describe("For npm, the digest that a lockfile pins."),
  coverage: SetCoverage.optional().describe("For a package set."),
});
export type Claims = z.infer<typeof Claims>;

/** What the signer is told of a finished audit. */
export const SetVerdict = z.object({
  ...Claims.pick({ sub: true, verdict: true, risk: true, known_bad: true, rules_version: true, corpus_synced_at: true })
    .shape,
  coverage: SetCoverage,
});
export type SetVerdict = z.infer<typeof SetVerdict>;

export const PublicKey = z.object({
  kty: z.literal("OKP"),
  crv: z.literal("Ed25519"),
  kid: z.string(),
  x: z.string(),
  alg: z.literal("EdDSA"),
  use: z.literal("sig"),
});
export type PublicKey = z.infer<typeof PublicKey>;

export const Jwks = z.object({ keys: z.array(PublicKey) });
export type Jwks = z.infer<typeof Jwks>;

const Contradiction = z.object({ now: z.literal("known_bad"), known_bad: KnownBad });

export const Recheck = z.object({
  rechecked: z.boolean().describe("False when the advisory corpus could not be asked."),
  contradicted: Contradiction.optional(),
  no_longer_listed: z.boolean().optional().describe("The advisory behind a malicious verdict has been withdrawn."),
});
export type Recheck = z.infer<typeof Recheck>;

export const VerifyRequest = z.object({ attestation: z.string().min(1).describe("A compact JWS.") });

export const Verification = Recheck.extend({
  valid: z.boolean(),
  claims: Claims.optional(),
  reason: z.string().optional(),
});
export type Verification = z.infer<typeof Verification>;

export const AttestationLookup = Recheck.extend({
  found: z.boolean(),
  subject: z.string(),
  contradicted: Contradiction.nullable().optional(),
  ...Claims.pick({
    verdict: true,
    risk: true,
    confidence: true,
    depth: true,
    analysis_partial: true,
    rules_version: true,
  }).partial().shape,
  target: ResolvedTarget.optional(),
  answer: z.enum(["attestation", "identity_check", "none"]).describe("Which kind of answer this is."),
  stale_rules: z.boolean().optional().describe("The verdict was reached under other rules than today's."),
  attestation: z.string().optional(),
  scanned_at: z.string().optional(),
  identity_check: z
    .object({ listed_as_malware: z.boolean().nullable(), advisory_ids: z.array(z.string()), note: z.string() })
    .optional(),
  disclaimer: z.string(),
});
export type AttestationLookup = z.infer<typeof AttestationLookup>;

export const KnownBadLookup = z.object({ target_hash: z.string(), known_bad: KnownBad, disclaimer: z.string() });
export type KnownBadLookup = z.infer<typeof KnownBadLookup>;
