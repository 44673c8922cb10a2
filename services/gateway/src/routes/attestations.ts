import { publishedKeys } from "@cupel/attestation";
import { AttestationLookup, Jwks, KnownBadLookup, Verification, VerifyRequest } from "@cupel/contract";
import { lookUpAttestation, lookUpKnownBad, verifyOnline } from "@cupel/scans";
import type { Route } from "../route.ts";

export const knownBadRoute: Route = {
  id: "lookUpKnownBad",
  method: "GET",
  path: "/v1/known-bad/{sha256}",
  summary: "Ask whether a hash is known-bad",
  rate: "lookup",
  parameters: { sha256: "64 lower-case hex digits, with or without `sha256:`." },
  response: { schema: KnownBadLookup },
  errors: [400],
  handle: async (call, { corpus }) => ({ body: await lookUpKnownBad(corpus, call.param("sha256")) }),
};

export const verifyRoute: Route = {
  id: "verifyAttestation",
  method: "POST",
  path: "/v1/verify",
  summary: "Verify an attestation, and ask whether its subject has since become known-bad",
  rate: "standard",
  request: { json: VerifyRequest },
  response: { schema: Verification },
  async handle(call, { db, corpus, settings }) {
    const { attestation } = await call.json(VerifyRequest);
    return { body: await verifyOnline({ db, corpus }, settings.baseUrl, attestation) };
  },
};

export const attestationRoute: Route = {
  id: "findAttestation",
  method: "GET",
  path: "/v1/attestations/{subject}",
  summary: "Find the attestation of a hash or a package",
  description: "A miss is a 200 with `found: false`.",
  rate: "lookup",
  parameters: { subject: "A content hash, or an identity such as `npm:NAME@VERSION`, URL-encoded as one segment." },
  response: { schema: AttestationLookup },
  errors: [400],
  handle: async (call, { db, corpus }) => ({ body: await lookUpAttestation({ db, corpus }, call.param("subject")) }),
};

export const jwksRoute: Route = {
  id: "jwks",
  method: "GET",
  path: "/.well-known/jwks.json",
  summary: "The public keys that attestations verify against",
  description: "Empty when signing is not configured.",
  rate: "free",
  response: { schema: Jwks },
  errors: [503],
  handle: async (_call, { db }) => ({ body: await publishedKeys(db) }),
};
