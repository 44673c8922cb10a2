import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { freePort, obtainProgram } from "@cupel/embedded-stores";
import { connectRedis } from "@cupel/pipeline";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { endlessGzip, rawPost } from "../chaos/greedy.ts";
import { HONEST, inline } from "./samples.ts";

const system = await startSystem({ services: ["gateway", "analyzer", "signer"], env: { CUPEL_MAX_QUEUE: "8" } });
afterAll(() => system.close());
const [greedy, honest] = [await system.key({ credits: 100 }), await system.key()];
const scan = (key, text = HONEST) => system.post("/v1/scan", inline(text), { key });
await until(async () => (await scan(honest)).status === 200, "the workers");

/** Holds the scans in flight where they are, for less time than it takes to miss a worker. */
function pause(name) {
  const { process } = system.services.find((service) => service.name === name);
  process.kill("SIGSTOP");
  const resume = () => void process.kill("SIGCONT");
  onTestFinished(resume);
  return resume;
}

test("uploads that never end use up their own caller's memory, and nobody else's", async () => {
  const body = endlessGzip();
  const sockets = Array.from({ length: 13 }, () => rawPost(system.url, "/v1/lockfile", body, MiB));
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  const [refusal] = await Promise.race(sockets.map((socket) => once(socket, "data")));
  expect(String(refusal)).toMatch(/^HTTP\/1.1 503/);
  expect((await scan(honest, `${HONEST}// ${"a ".repeat(200_000)}`)).status).toBe(200);
});

test.each(["/v1/scan", "/v1/compare", "/mcp"])("%s refuses millions of JSON values unparsed", async (path) => {
  const body = gzipSync(`{"target":[${"{},".repeat(2_000_000)}{}]}`);
  const answer = await system.post(path, body, { key: greedy, headers: { "content-encoding": "gzip" } });
  expect([answer.status, JSON.stringify(answer.body)]).toEqual([413, expect.stringContaining("over 250000")]);
});

test("a key's scans leave room for another's, and are given up unbilled when it hangs up", async () => {
  const resume = pause("analyzer");
  const hangUp = new AbortController();
  const request = { method: "POST", headers: { "x-api-key": greedy }, body: JSON.stringify(inline(HONEST)) };
  const scans = Array.from({ length: 7 }, () => fetch(`${system.url}/v1/scan`, { ...request, signal: hangUp.signal }));
  expect(await (await Promise.any(scans)).json()).toMatchObject({ error: "overloaded" });
  const other = scan(honest);
  hangUp.abort();
  const givenUp = () => system.logs.filter((line) => /"gateway".*client_closed.*scan failed/.test(line));
  await until(() => givenUp().length === 6, "the gateway to give them up");
  resume();
  expect((await other).status).toBe(200);
  await until(async () => (await system.get("/v1/usage", { key: greedy })).body.credits === 100, "the credits");
});

test("a Redis Cluster is refused at start, by name", async ({ skip }) => {
  const program = await obtainProgram({ kind: "redis" }, { dir: system.stores.dir, install: true, say() {} });
  skip(!program.binary, "Redis is only here as an image");
  const [port, busPort] = [await freePort(), await freePort()];
  const settings = `--bind 127.0.0.1 --port ${port} --cluster-enabled yes --cluster-port ${busPort}`;
  const server = spawn(program.binary, settings.split(" "), {
    cwd: system.stores.dir,
    env: program.env,
    stdio: "ignore",
  });
  const REDIS_URL = `redis://127.0.0.1:${port}`;
  const redis = connectRedis(REDIS_URL, "wait");
  onTestFinished(() => [redis.disconnect(), server.kill("SIGKILL")]);
  await redis.ping();
  const { status, stderr } = await system.cupel(["service", "fetcher"], { env: { REDIS_URL } });
  expect([status, stderr]).toEqual([78, expect.stringContaining("names a Redis Cluster")]);
});
