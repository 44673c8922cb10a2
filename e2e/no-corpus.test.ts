import { startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HONEST, inline } from "./samples.ts";

let system;
beforeAll(async () => {
  system = await startSystem({ env: { CUPEL_SIGNING_KEY: undefined, CUPEL_TRIALS: "off" } });
});
afterAll(() => system?.close());

test("with no corpus the service starts, and health says how to load one", async () => {
  const { status, body } = await system.get("/v1/health");
  expect(status).toBe(200);
  expect(body).toMatchObject({ status: "degraded", corpus: { ready: false, advisories: 0, synced_at: null } });
  expect(body.corpus.reason).toMatch(/CUPEL_OSV_URL/);
});

test("a full scan says that it was not checked, and a lookup is an unbilled 503", async () => {
  const key = await system.key({ credits: 2 });
  const { body } = await system.post("/v1/scan", inline(HONEST), { key });
  expect(body).toMatchObject({ confidence: "low", known_bad: { matched: null } });
  expect(body.risk_summary).toMatch(/^Not checked/);
  const lookup = await system.post("/v1/scan", inline(HONEST, "lookup"), { key });
  expect([lookup.status, lookup.body.error]).toEqual([503, "corpus_unavailable"]);
  expect((await system.get("/v1/usage", { key })).body.credits).toBe(1);
});

test("a known-bad lookup is a 503 with matched: null", async () => {
  const { status, body } = await system.get(`/v1/known-bad/${"a".repeat(64)}`);
  expect([status, body]).toMatchObject([503, { matched: null, known_bad: { matched: null } }]);
  expect((await system.get("/v1/known-bad/xyz")).status).toBe(400);
});

test("with no signing key the JWKS is empty, and attestations do not verify", async () => {
  const { attestation } = (await system.post("/v1/scan", inline(HONEST), { key: await system.key() })).body;
  expect((await system.get("/.well-known/jwks.json")).body).toEqual({ keys: [] });
  expect((await system.post("/v1/verify", { attestation })).body.valid).toBe(false);
});

test("with trials off, a trial is a 503", async () => {
  expect((await system.post("/v1/trial")).body.error).toBe("trials_unavailable");
});
