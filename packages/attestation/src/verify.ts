// Verifying needs no signing code, queue or database, so clients import this file alone.
import type { Claims } from "@cupel/contract";
import { compactVerify, createLocalJWKSet, decodeProtectedHeader, errors, type JSONWebKeySet } from "jose";

export type Checked = { valid: true; claims: Claims } | { valid: false; reason: string };

export interface Expectations {
  jwks: JSONWebKeySet;
  /** The base address of the service that must have signed it. */
  issuer: string;
  /** The hash of the artifact in hand, when it must be the subject. */
  subject?: string;
}

const refuse = (reason: string): Checked => ({ valid: false, reason });

/** Base64 has spare bits in its last character, so several spellings decode alike. Only ours is ours. */
const isCanonical = (segment: string): boolean => Buffer.from(segment, "base64url").toString("base64url") === segment;

function explain(error: unknown): string {
  if (error instanceof errors.JOSEAlgNotAllowed) return "The algorithm is not EdDSA.";
  if (error instanceof errors.JWKSNoMatchingKey) return "No published key has this token's kid.";
  if (error instanceof errors.JWSSignatureVerificationFailed) return "The signature does not match.";
  return "This is not a well-formed attestation.";
}

/** Checks the signature, the issuer and, when given, the subject. It never throws on a bad token. */
export async function verifyAttestation(token: string, { jwks, issuer, subject }: Expectations): Promise<Checked> {
  const segments = token.split(".");
  if (segments.length !== 3 || !segments.every(isCanonical)) return refuse("This is not a compact JWS.");
  try {
    const { payload } = await compactVerify(token, createLocalJWKSet(jwks), { algorithms: ["EdDSA"] });
    if (!decodeProtectedHeader(token).kid) return refuse("The header names no kid.");
    const claims = JSON.parse(Buffer.from(payload).toString()) as Claims;
    if (claims.iss !== issuer) return refuse(`It was not issued by ${issuer}.`);
    if (subject !== undefined && claims.sub !== subject)
      return refuse("It is about another artifact: the hashes differ.");
    return { valid: true, claims };
  } catch (error) {
    return refuse(explain(error));
  }
}
