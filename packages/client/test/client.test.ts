import { inspect } from "node:util";
import { answer, send, startStandIn } from "@cupel/testing/tls";
import { afterEach, beforeEach, expect, test } from "vitest";
import { CupelClient, targetHash } from "../src/index.ts";

const TARGET = { type: "inline", content: "hello" };
const refusal = (error) => ({ error, detail: `Because of ${error}.` });

let server;
beforeEach(async () => {
  server = await startStandIn((_, response) => send(response, 200, { verdict: "clear" }));
});
afterEach(() => server.close());

test("waits out rate limits and a dropped connection, with one Idempotency-Key", async () => {
  server.intercept("/v1/scan", answer(429, refusal("rate_limited"), { "retry-after": "1" }), 1);
  server.intercept("/v1/scan", (request) => request.destroy(), 1);
  const waits = [];
  const client = new CupelClient({
    url: `${server.url}/cupel`,
    apiKey: "k3y",
    onRetry: (error, ms) => waits.push([error.code, ms]),
  });
  expect(await client.scan(TARGET)).toEqual({ verdict: "clear" });
  await client.scan(TARGET);
  expect(waits).toEqual([
    ["rate_limited", 1000],
    ["unreachable", 500],
  ]);
  const keys = server.requests.map(({ headers }) => headers["idempotency-key"]);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
  expect(server.requests[0]).toMatchObject({ path: "/cupel/v1/scan", headers: { "x-api-key": "k3y" } });
  expect(inspect(client, { depth: 5 })).not.toContain("k3y");
});

test.each([
  ["a wait beyond its patience", answer(429, refusal("rate_limited"), { "retry-after": "9999" }), "rate_limited"],
  ["a refusal", answer(422, refusal("package_not_found")), "package_not_found"],
  ["an outage that lasts", answer(503, refusal("corpus_unavailable")), "corpus_unavailable"],
  ["a redirect", answer(307, "", { location: "/elsewhere" }), "invalid_reply"],
  ["a page", answer(200, "<html>"), "invalid_reply"],
  ["another service's JSON", answer(200, { ok: true }), "invalid_reply"],
])("gives up at once on %s", async (_, handler, code) => {
  server.intercept("/v1/scan", handler, 1);
  await expect(new CupelClient({ url: server.url }).scan(TARGET)).rejects.toMatchObject({ code });
  expect(server.requests).toHaveLength(1);
});

test("a signal ends a wait", async () => {
  server.intercept("/v1/scan", answer(429, refusal("rate_limited"), { "retry-after": "500" }), 1);
  const stop = new AbortController();
  const client = new CupelClient({ url: server.url, signal: stop.signal, onRetry: () => stop.abort() });
  await expect(client.scan(TARGET)).rejects.toMatchObject({ name: "AbortError" });
});

test("targetHash gives the documented vectors", () => {
  const single = "sha256:5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03";
  const several = "sha256:9ecc4046709e910ff4928601208cb2131b3ca47b99518de5c0a99cbe97b6821d";
  const files = { "lib/b.txt": Buffer.from("world\n"), "a.txt": "hello\n" };
  expect(["hello\n", { "a.txt": "hello\n" }, files, new Map(Object.entries(files))].map(targetHash)).toEqual([
    single,
    single,
    several,
    several,
  ]);
  expect(() => targetHash({})).toThrow("no files");
});
