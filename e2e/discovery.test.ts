import { startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HONEST, inline } from "./samples.ts";

let system;
const PAGE = { origin: "https://example.com" };

beforeAll(async () => {
  system = await startSystem({ env: { CUPEL_CONTACT: "security@example.com" } });
});
afterAll(() => system?.close());

test("health gives real percentiles and usage, which probes do not move", async () => {
  const health = async () => (await system.get("/v1/health")).body;
  expect(await health()).toMatchObject({ latency_ms: { p50: 0, p95: 0 }, usage: { requests: 0, scans_24h: 0 } });
  await system.post("/v1/scan", inline(HONEST), { key: await system.key() });
  for (let sent = 0; sent < 4; sent++) await system.get("/v1/rules");

  const { latency_ms, ...rest } = await health();
  expect(latency_ms.p50).toBeGreaterThan(0);
  expect(latency_ms.p95).toBeGreaterThan(latency_ms.p50);
  expect(rest).toMatchObject({ status: "degraded", corpus: { ready: false }, usage: { requests: 5, scans_24h: 1 } });
});

test("the agent card is at both paths, and advertises no payments while they are off", async () => {
  const { body: card } = await system.get("/.well-known/agent-card");
  expect((await system.get("/.well-known/agent-card.json")).body).toEqual(card);
  expect(card.supportedInterfaces[0].url).toBe(`${system.url}/mcp`);
  expect(card.skills).toHaveLength(9);
  expect(card.mcp.tools).toContainEqual({ name: "scan_artifact", cost: "1 credit a verdict" });
  expect(card.endpoints).toContainEqual(expect.objectContaining({ url: `${system.url}/v1/scan`, paid: true }));
  expect(card.ways_to_pay.map(({ method }) => method)).toEqual(["trial", "operator"]);
  expect(card).not.toHaveProperty("payment");
});

test("security.txt names the contact, and expires within a year", async () => {
  const { body, headers } = await system.get("/.well-known/security.txt");
  expect(headers.get("content-type")).toBe("text/plain; charset=utf-8");
  const [, expires] = /^Contact: mailto:security@example.com\nExpires: (.*)\n$/.exec(body);
  expect(Date.parse(expires)).toBeGreaterThan(Date.now());
  expect(Date.parse(expires)).toBeLessThan(Date.now() + 365 * 86_400_000);
});

test.each([
  ["/v1/nothing", 404, "not_found", null],
  ["/v1/scan", 405, "method_not_allowed", "POST"],
  ["/v1/known-bad/%zz", 400, "invalid_request", null],
])("GET %s is a JSON error", async (path, status, error, allow) => {
  const answer = await system.get(path);
  expect(answer).toMatchObject({ status, body: { error, detail: expect.any(String) } });
  expect(answer.headers.get("allow")).toBe(allow);
});

test.each([
  ["/v1/health", "*"],
  ["/v1/rules", "*"],
  ["/v1/known-bad/nope", "*"],
  ["/openapi.json", "*"],
  ["/.well-known/jwks.json", "*"],
  ["/v1/watch/watch_1", "*"],
  ["/v1/usage", null],
  ["/metrics", null],
])("pages that may read %s: %s", async (path, origins) => {
  expect((await system.get(path, { headers: PAGE })).headers.get("access-control-allow-origin")).toBe(origins);
});

test("a page may post a lockfile, but cannot use up its visitor's trial", async () => {
  const { status, headers } = await fetch(`${system.url}/v1/lockfile`, { method: "OPTIONS", headers: PAGE });
  expect([status, headers.get("access-control-allow-origin")]).toEqual([204, "*"]);
  expect(headers.get("access-control-allow-headers")).toContain("Content-Type");

  const claim = (site) => system.post("/v1/trial", undefined, { headers: { "sec-fetch-site": site } });
  expect((await claim("cross-site")).status).toBe(403);
  expect((await claim("same-origin")).status).toBe(200);
});
