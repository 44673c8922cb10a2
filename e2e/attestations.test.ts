import { generateKeyPairSync } from "node:crypto";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { CompactSign, decodeJwt, decodeProtectedHeader } from "jose";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HONEST, inline, npm, STEALER } from "./samples.ts";

let system, registry, bucket, key;
const scan = async (body, as = key) => (await system.post("/v1/scan", body, { key: as })).body;
const verify = async (attestation) => (await system.post("/v1/verify", { attestation })).body;
const find = async (subject) => (await system.get(`/v1/attestations/${encodeURIComponent(subject)}`)).body;

beforeAll(async () => {
  registry = await startNpmRegistry();
  bucket = await startOsvBucket([
    advisory("listed", { id: "MAL-2025-7", versions: ["1.0.0"] }),
    advisory("py", { ecosystem: "PyPI" }),
  ]);
  const env = { CUPEL_NPM_REGISTRY: registry.url, CUPEL_NPM_TOKEN: registry.token, CUPEL_OSV_URL: bucket.url };
  system = await startSystem({ env });
  key = await system.key();
});
afterAll(() => Promise.all([system?.close(), registry?.close(), bucket?.close()]));

describe("POST /v1/verify", () => {
  test("accepts our token and gives its claims", async () => {
    const report = await scan(inline(HONEST));
    expect(await verify(report.attestation)).toEqual({
      valid: true,
      rechecked: true,
      claims: decodeJwt(report.attestation),
    });
  });

  test("refuses another key, another algorithm and nonsense", async () => {
    const { attestation } = await scan(inline(HONEST));
    const { kid } = decodeProtectedHeader(attestation);
    const payload = Buffer.from(attestation.split(".")[1], "base64url");
    const [{ x }] = (await system.get("/.well-known/jwks.json")).body.keys;
    const forged = [
      await new CompactSign(payload)
        .setProtectedHeader({ alg: "EdDSA", kid })
        .sign(generateKeyPairSync("ed25519").privateKey),
      await new CompactSign(payload).setProtectedHeader({ alg: "HS256", kid }).sign(Buffer.from(x, "base64url")),
      `${Buffer.from(JSON.stringify({ alg: "none", kid })).toString("base64url")}.${attestation.split(".")[1]}.`,
      "nonsense",
    ];
    for (const token of forged)
      expect(await verify(token)).toEqual({ valid: false, rechecked: false, reason: expect.any(String) });
    expect((await system.post("/v1/verify", {})).status).toBe(400);
  });

  test("still accepts a token after the key is rotated, and the next is signed by the new key", async () => {
    const before = await scan(inline(HONEST));
    expect((await system.cupel(["signing-key", "rotate"])).status).toBe(0);
    const after = await scan(inline(HONEST));
    const kids = [after, before].map(({ attestation }) => decodeProtectedHeader(attestation).kid);
    const { keys } = (await system.get("/.well-known/jwks.json")).body;
    expect(keys.map(({ kid }) => kid)).toEqual(kids);
    expect(Object.keys(keys[0]).sort()).toEqual(["alg", "crv", "kid", "kty", "use", "x"]);
    for (const { attestation } of [before, after]) expect((await verify(attestation)).valid).toBe(true);
  });
});

describe("GET /v1/attestations/{subject}", () => {
  test("finds a package by its hash and by each spelling of its identity", async () => {
    await registry.publish({ name: "@acme/found", version: "1.0.0", files: { "index.js": HONEST } });
    const report = await scan(npm("@acme/found"));
    const ref = "@acme/found@1.0.0";
    for (const subject of [report.target_hash, report.target_hash.slice(7), ref, `npm:${ref}`, `npm_package:${ref}`]) {
      expect(await find(subject)).toMatchObject({
        found: true,
        verdict: "clear",
        risk: "none",
        contradicted: null,
        rechecked: true,
        attestation: report.attestation,
        scanned_at: report.scanned_at,
      });
    }
  });

  test("answers a miss from the corpus, and says that this is no attestation", async () => {
    expect(await find("npm:listed@1.0.0")).toMatchObject({
      found: false,
      identity_check: {
        listed_as_malware: true,
        advisory_ids: ["MAL-2025-7"],
        note: expect.stringMatching(/not an attestation/),
      },
    });
    expect((await find("npm:listed@2.0.0")).identity_check.listed_as_malware).toBe(false);
    expect((await find("npm:listed")).identity_check.listed_as_malware).toBe(null);
    expect((await find("pypi:PY==1.0")).identity_check.listed_as_malware).toBe(true);
    expect(await find("a".repeat(64))).toMatchObject({ found: false });
    expect(await find("raw_url:https://files.example.com/a.js")).toMatchObject({ found: false });
    for (const subject of ["cargo:x", "sha256:abc", "npm:%00", "%E0%A4%A"]) {
      expect((await system.get(`/v1/attestations/${subject}`)).status).toBe(400);
    }
  });

  test("is not changed by a later, shallower scan", async () => {
    const { target_hash } = await scan(inline(STEALER));
    await scan(inline(STEALER, "lookup"));
    expect(await find(target_hash)).toMatchObject({ verdict: "flagged", depth: "full" });
  });

  test("prefers what a registry served to what a caller uploaded", async () => {
    const { tarball } = await registry.publish({ name: "ranked", version: "1.0.0", files: { "index.js": STEALER } });
    const fetched = await scan(npm("ranked@1.0.0", "lookup"));
    const uploaded = (await system.post("/v1/scan/archive", tarball, { key })).body;
    expect(uploaded).toMatchObject({ verdict: "flagged", target_hash: fetched.target_hash });
    expect((await find(fetched.target_hash)).attestation).toBe(fetched.attestation);
  });

  test("never finds private content", async () => {
    await registry.publish({ name: "@acme/secret", version: "1.0.0", files: { "index.js": HONEST }, private: true });
    const report = await scan(npm("@acme/secret@1.0.0"), await system.key({ private: true }));
    expect((await verify(report.attestation)).valid).toBe(true);
    for (const subject of [report.target_hash, "npm:@acme/secret@1.0.0"])
      expect((await find(subject)).found).toBe(false);
  });
});
