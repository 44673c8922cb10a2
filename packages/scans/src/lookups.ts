import { findAttestation, publishedKeys, verifyAttestation } from "@cupel/attestation";
import {
  type AttestationLookup,
  DISCLAIMER,
  invalidRequest,
  type KnownBad,
  type KnownBadLookup,
  type PackageIdentity,
  type ResolvedTarget,
  TARGET_TYPES,
  unavailable,
  type Verification,
} from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import { outageCause } from "@cupel/db";
import { ecosystemOfTarget, TARGET_PREFIXES } from "@cupel/ecosystems";
import { RULES_VERSION } from "@cupel/engine/catalog";
import { packageBehind, parseRef } from "@cupel/refs";
import { checkIdentity, recheck } from "./recheck.ts";
import type { Stores } from "./stored-scans.ts";

const HASH = /^(?:sha256:)?([0-9a-f]{64})$/;

export async function lookUpKnownBad(corpus: Corpus, text: string): Promise<KnownBadLookup> {
  const hex = HASH.exec(text)?.[1];
  if (!hex) throw invalidRequest("A hash is 64 lower-case hex digits, with or without `sha256:` before them.");
  const knownBad = await corpus.lookupHash(hex).catch((error: unknown): KnownBad => {
    const cause = outageCause(error);
    if (!cause) throw error;
    return { matched: null, reason: `${cause}.` };
  });
  const lookup = { target_hash: `sha256:${hex}`, known_bad: knownBad, disclaimer: DISCLAIMER };
  if (knownBad.matched !== null) return lookup;
  throw unavailable("corpus_unavailable", `The hash was not checked. ${knownBad.reason}`, { ...lookup, matched: null });
}

export async function verifyOnline(stores: Stores, issuer: string, token: string): Promise<Verification> {
  const checked = await verifyAttestation(token.trim(), { jwks: await publishedKeys(stores.db), issuer });
  return { ...checked, ...(checked.valid ? await recheck(stores, checked.claims) : { rechecked: false }) };
}

/** Undefined for the types that have no name to be found by. */
function namedTarget(text: string): ResolvedTarget | undefined {
  const [, prefix, rest = text] = /^([a-z_\d]+):(.*)$/is.exec(text) ?? [];
  const word = prefix?.toLowerCase() ?? "npm";
  if (["raw_url", "mcp_server", "inline", "mcp_tools", "https", "http", "mcp"].includes(word)) return undefined;
  const type = TARGET_PREFIXES.get(word) ?? TARGET_TYPES.find((known) => known === word);
  if (!type)
    throw invalidRequest("A subject is a sha256 hash, or an identity such as npm:NAME@VERSION or pypi:NAME==VERSION.");
  // A range has no attestation, but its name can still be looked up.
  const mayBeRange = ecosystemOfTarget(type)?.refsTakeRanges && rest.length <= 512 && !/\p{Cc}/u.test(rest);
  if (mayBeRange && /.@.*[\^~<>=*|]/.test(rest)) return { type, ref: rest };
  return { type, ref: parseRef(type, rest, []).ref };
}

async function identityCheck(corpus: Corpus, identity: PackageIdentity): Promise<Partial<AttestationLookup>> {
  const { matched, sources = [] } = await checkIdentity(corpus, identity).catch((): KnownBad => ({ matched: null }));
  const note = "This is not an attestation: the name was looked up in the advisory corpus, and nothing was scanned.";
  return {
    answer: "identity_check",
    rechecked: matched !== null,
    identity_check: { listed_as_malware: matched, advisory_ids: matched ? sources : [], note },
  };
}

export async function lookUpAttestation(stores: Stores, subject: string): Promise<AttestationLookup> {
  const hex = HASH.exec(subject.toLowerCase())?.[1];
  const target = hex ? undefined : namedTarget(subject);
  const wanted = hex ? `sha256:${hex}` : target && `${target.type}:${target.ref}`;
  const stored = wanted ? await findAttestation(stores.db, wanted) : undefined;
  const miss = { found: false, answer: "none" as const, subject, rechecked: false, disclaimer: DISCLAIMER };
  if (!stored) {
    const identity = target && packageBehind(target);
    return { ...miss, ...(identity && (await identityCheck(stores.corpus, identity))) };
  }
  const { claims, token, scannedAt } = stored;
  const { verdict, risk, confidence, depth, analysis_partial, rules_version } = claims;
  return {
    ...miss,
    found: true,
    answer: "attestation",
    stale_rules: rules_version !== RULES_VERSION,
    ...{ verdict, risk, confidence, depth, analysis_partial, rules_version },
    target: claims.target as ResolvedTarget,
    attestation: token,
    scanned_at: scannedAt,
    contradicted: null,
    ...(await recheck(stores, claims)),
  };
}
