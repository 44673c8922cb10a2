import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { claimsOf, generateSigningKey, readSigningKey, signClaims, verifyAttestation } from "../src/index.ts";

const issuer = "https://cupel.example.com";
const report = {
  target: { type: "raw_url", ref: "https://files.example.com/s3cret/a.js" },
  target_hash: `sha256:${"a".repeat(64)}`,
  verdict: "clear",
  risk: "none",
  confidence: "high",
  known_bad: { matched: false },
  rules_version: "2026-01-01",
  scanned_at: "2026-01-02T03:04:05.678Z",
};
const claims = claimsOf({ report, issuer, depth: "full", corpusSyncedAt: null });
const key = await generateSigningKey();
const jwks = { keys: [{ kty: "OKP", crv: "Ed25519", kid: key.kid, x: key.x }] };
const token = await signClaims(claims, key);

const keyFile = (text) => {
  const path = join(mkdtempSync(join(tmpdir(), "cupel-key-")), "key");
  writeFileSync(path, text);
  return path;
};

test("a URL is named by its origin alone", () => {
  expect(claims.target).toEqual({ type: "raw_url", ref: "https://files.example.com" });
});

describe("verifyAttestation", () => {
  test("checks the issuer and the subject", async () => {
    expect((await verifyAttestation(token, { jwks, issuer, subject: report.target_hash })).valid).toBe(true);
    expect((await verifyAttestation(token, { jwks, issuer: "https://other.example.com" })).reason).toMatch(
      /not issued by/,
    );
    expect((await verifyAttestation(token, { jwks, issuer, subject: "sha256:b" })).reason).toMatch(/another artifact/);
    expect((await verifyAttestation(token, { jwks: { keys: [] }, issuer })).reason).toMatch(/kid/);
  });

  test("refuses a change to any character, the signature's spare bits too", async () => {
    const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const changed = [...token].map(
      (char, at) => token.slice(0, at) + (alphabet[alphabet.indexOf(char) ^ 1] ?? "A") + token.slice(at + 1),
    );
    const results = await Promise.all(changed.map((text) => verifyAttestation(text, { jwks, issuer })));
    expect(results.filter(({ valid }) => valid)).toEqual([]);
  });
});

describe("readSigningKey", () => {
  test("gives the thumbprint of RFC 8037's example key", async () => {
    const x = "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo";
    const jwk = { kty: "OKP", crv: "Ed25519", x, d: "nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A" };
    expect(await readSigningKey(keyFile(JSON.stringify(jwk)))).toMatchObject({
      x,
      kid: "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k",
    });
  });

  test("names the setting when the file holds no key", () => {
    expect(() => readSigningKey(keyFile("hello"))).toThrow(/CUPEL_SIGNING_KEY.*holds no private key/);
  });
});
