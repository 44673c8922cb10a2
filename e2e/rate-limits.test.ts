import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { Redis } from "ioredis";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";

const HASH = "a".repeat(64);
const KNOWN_BAD = `/v1/known-bad/${HASH}`;
const packages = (count) => ({ packages: Array.from({ length: count }, (_, n) => `package-${n}@1.0.0`) });
const remaining = ({ headers }) => Number(headers.get("x-ratelimit-remaining"));
const forwarded = (addresses) => ({ headers: { "x-forwarded-for": addresses } });

/** `proxied` is a second gateway, which believes the nearest proxy. */
let system, proxied, bucket, redis;

/** How many of `times` requests got past the limit. They alternate between the gateways. */
async function admitted(times, send) {
  const replies = await Promise.all(Array.from({ length: times }, (_, n) => send(n % 2 ? proxied : system, n)));
  return replies.filter(({ status }) => status !== 429).length;
}

const mcp = (api, method, params, key) =>
  api.post(
    "/mcp",
    { jsonrpc: "2.0", id: 1, method, params },
    { key, headers: { accept: "application/json, text/event-stream" } },
  );

/** Announces a large body and sends none of it, so that only a refusal made without it can arrive. */
async function announce(path, headers = {}) {
  const sent = request(system.url + path, { method: "POST", headers: { "content-length": 20_000_000, ...headers } });
  sent.flushHeaders();
  const [response] = await once(sent, "response");
  const { error } = await json(response);
  sent.destroy();
  return [response.statusCode, error];
}

beforeAll(async () => {
  bucket = await startOsvBucket();
  const env = { CUPEL_RATE_LIMIT_FACTOR: "1", CUPEL_OSV_URL: bucket.url };
  system = await startSystem({ env, services: ["gateway", "advisory-sync"] });
  const port = String(await freePort());
  await system.spawn("gateway", { CUPEL_PORT: port, CUPEL_TRUST_PROXY: "on" });
  proxied = apiAt(`http://127.0.0.1:${port}`);
  redis = new Redis(system.stores.redisUrl).on("error", () => {});
  await until(async () => (await system.get("/v1/health")).body.corpus.ready, "the corpus");
});
beforeEach(async () => {
  for (const counter of await redis.keys("cupel:rate:*")) await redis.del(counter);
});
afterAll(() => Promise.all([redis?.disconnect(), system?.close(), bucket?.close()]));

describe("ceilings, across two gateways", () => {
  test.each([
    ["scans", 120, (api) => api.post("/v1/scan", {})],
    ["top-ups", 120, (api) => api.post("/v1/credits/topup", { bundle: "pro" })],
    ["the MCP endpoint", 120, (api) => mcp(api, "ping")],
    ["lockfile checks of 50 packages", 60, (api, n) => api.post(n % 3 ? "/v1/lockfile" : "/check", packages(50))],
    ["lockfile checks of 51 packages", 10, (api, n) => api.post(n % 3 ? "/v1/lockfile" : "/check", packages(51))],
    ["lookups", 60, (api, n) => api.get(n % 3 ? KNOWN_BAD : `/v1/attestations/sha256:${HASH}`)],
    ["routes with no ceiling of their own", 120, (api, n) => api.get(n % 3 ? "/v1/rules" : "/v1/usage")],
    ["batch scans", 6, (api) => api.post("/v1/scan/batch", packages(1))],
  ])("%s: %i a minute", async (_, ceiling, send) => {
    expect(await admitted(ceiling + 4, send)).toBe(ceiling);
  });

  test("replies count down, and a refusal says when to come back", async () => {
    expect(
      [await system.get(KNOWN_BAD), await proxied.get(KNOWN_BAD), await system.post("/v1/scan")].map(remaining),
    ).toEqual([59, 58, 117]);
    await admitted(57, (api) => api.get(KNOWN_BAD));
    const refusal = await system.get(KNOWN_BAD);
    const seconds = Number(refusal.headers.get("retry-after"));
    expect(refusal.body).toMatchObject({ error: "rate_limited", retry_after_seconds: seconds });
    expect([refusal.status, refusal.headers.get("x-ratelimit-remaining"), seconds > 0 && seconds <= 60]).toEqual([
      429,
      "0",
      true,
    ]);
    for (const path of ["/v1/health", "/.well-known/jwks.json", "/v1/credits"])
      expect((await system.get(path)).status).toBe(200);

    await redis.pexpire("cupel:rate:shared:127.0.0.1", 1);
    expect(await until(async () => remaining(await system.get(KNOWN_BAD)), "the next window")).toBe(59);
  });

  test("lookups count against a batch scan, but leave room for single scans", async () => {
    const key = await system.key();
    await admitted(6, (api) => api.get(KNOWN_BAD, { key }));
    expect((await system.post("/v1/scan/batch", packages(1), { key })).status).toBe(429);
    const scan = await system.post("/v1/scan", {}, { key });
    expect([scan.status, remaining(scan)]).toEqual([400, 112]);
  });

  test("large lockfiles have a counter of their own", async () => {
    await admitted(11, (api) => api.post("/v1/lockfile", packages(51)));
    const small = await system.post("/v1/lockfile", packages(2));
    expect([small.status, remaining(small)]).toEqual([200, 59]);
  });

  test("a full shared counter stops a small or broken lockfile, but neither a large one nor an audit's poll", async () => {
    await admitted(64, (api) => api.get(KNOWN_BAD));
    for (const body of [packages(50), "{"]) expect((await system.post("/v1/lockfile", body)).status).toBe(429);
    const { body } = await mcp(system, "tools/call", { name: "check_lockfile", arguments: packages(51) });
    expect(body.result.structuredContent.checked).toBe(51);
    expect(await admitted(12, (api) => api.post("/v1/lockfile", packages(51)))).toBe(9);
    expect(remaining(await system.get("/v1/audits/audit_1"))).toBe(239);
  });

  test("/check refuses in text", async () => {
    await admitted(60, (api) => api.get(KNOWN_BAD));
    const { status, headers, body } = await system.post("/check", "a".repeat(2_000_000));
    expect([status, headers.has("retry-after"), body]).toEqual([
      429,
      true,
      expect.stringMatching(/^INCOMPLETE\nToo many/),
    ]);
  });

  test("an MCP POST counts once, and a tool is held to its route's ceiling", async () => {
    const lookup = () => mcp(system, "tools/call", { name: "known_bad_lookup", arguments: { sha256: HASH } });
    await admitted(59, (api) => api.get(KNOWN_BAD));
    expect((await lookup()).body.result.structuredContent.known_bad.matched).toBe(false);
    expect(JSON.stringify((await lookup()).body)).toContain("rate_limited");
    expect(remaining(await mcp(system, "ping"))).toBe(58);
  });

  test("a large lockfile over MCP shares the counter of the route", async () => {
    await admitted(10, (api) => api.post("/v1/lockfile", packages(51)));
    const { body } = await mcp(system, "tools/call", { name: "check_lockfile", arguments: packages(51) });
    expect(JSON.stringify(body)).toContain("rate_limited");
  });
});

describe("a source", () => {
  test("is a valid key, and never a made-up or revoked one", async () => {
    const [valid, revoked] = [await system.key(), await system.key({ credits: 7 })];
    await system.stores.db.sql`update api_keys set revoked_at = now() where credits = 7`;
    expect(await admitted(64, (api) => api.get(KNOWN_BAD, { key: `cupel_${randomBytes(32).toString("hex")}` }))).toBe(
      60,
    );
    expect((await system.get(KNOWN_BAD, { key: revoked })).status).toBe(429);
    expect(remaining(await system.get(KNOWN_BAD, { key: valid }))).toBe(59);
  });

  test("is not what X-Forwarded-For claims, for counters or for trials", async () => {
    expect(await admitted(64, (_, n) => system.get(KNOWN_BAD, forwarded(`192.0.2.${n}`)))).toBe(60);
    const { api_key: key } = (await system.post("/v1/trial", undefined, forwarded("192.0.2.1"))).body;
    const again = await system.post("/v1/trial", undefined, { key, ...forwarded("192.0.2.2") });
    expect([again.status, again.body.error]).toEqual([429, "trial_already_claimed"]);
  });

  test("behind a trusted proxy is the address that the proxy saw, and an IPv6 /64 is one", async () => {
    const look = async (addresses) => remaining(await proxied.get(KNOWN_BAD, forwarded(addresses)));
    const counts = [];
    for (const seen of ["192.0.2.1", "203.0.113.9, 192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2"])
      counts.push(await look(seen));
    expect(counts).toEqual([59, 58, 59, 59, 58]);
  });
});

describe("a large body is not waited for", () => {
  test("from a caller without a good key", async () => {
    expect(await announce("/v1/scan")).toEqual([402, "payment_required"]);
    expect(await announce("/v1/scan", { "x-api-key": "cupel_wrong" })).toEqual([401, "invalid_api_key"]);
    for (const path of ["/v1/scan/batch", "/v1/scan/archive", "/v1/watch", "/v1/audits"]) {
      expect(await announce(path)).toEqual([401, "api_key_required"]);
    }
  });

  test("from a caller over either counter", async () => {
    await admitted(10, (api) => api.post("/v1/lockfile", packages(51)));
    expect(await announce("/v1/lockfile")).toEqual([429, "rate_limited"]);
    await admitted(120, (api) => api.get(KNOWN_BAD));
    await redis.del("cupel:rate:large:127.0.0.1");
    expect(await announce("/v1/lockfile")).toEqual([429, "rate_limited"]);
    expect(await announce("/mcp")).toEqual([429, "rate_limited"]);
  });

  test("past the shared ceiling, nor is a small one for ever", async () => {
    await admitted(120, (api) => api.post("/v1/lockfile", packages(1)));
    expect(await announce("/v1/lockfile", { "content-length": 1000 })).toEqual([429, "rate_limited"]);
  });

  test("from one who keeps sending large lockfiles of undeclared size", async () => {
    for (let round = 0; round < 12; round++) await admitted(10, (api) => api.post("/v1/lockfile", packages(51)));
    expect(await announce("/v1/lockfile", { "content-length": 1000, "content-encoding": "gzip" })).toEqual([
      429,
      "rate_limited",
    ]);
  });
});

test("while Redis is down, free routes go on under each process's own limit", async () => {
  const key = await system.key();
  await system.stores.redis.crash();
  const large = await system.post("/v1/lockfile", packages(51), { key });
  expect([large.status, large.body.all_clear, remaining(large)]).toEqual([200, true, 9]);
  const replies = await Promise.all(Array.from({ length: 64 }, () => system.get(KNOWN_BAD, { key })));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(60).fill(200), ...Array(4).fill(429)]);
  expect((await proxied.get(KNOWN_BAD, { key })).status).toBe(200);

  await system.stores.redis.start();
  await until(async () => (await system.get(KNOWN_BAD, { key })).status === 200, "the shared counters");
});
