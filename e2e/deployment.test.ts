// The topology of docker-compose.yml as plain processes: each has its own folder, settings and Postgres role.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@cupel/db";
import { freePort } from "@cupel/embedded-stores";
import { SERVICES } from "@cupel/runtime";
import { apiAt } from "@cupel/testing/api";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { runCupel, startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { HONEST, inline, npm, STEALER } from "./samples.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const compose = parse(read("docker-compose.yml"), { merge: true });

let system, registry, bucket, key;
const settings = {};

/** The compose file's own variables, with this test's addresses and secrets for their values. */
async function settingsOf(name) {
  const ours = { ...system.env, CUPEL_METRICS_PORT: String(await freePort()), CUPEL_METRICS_TOKEN: "m" };
  const folder = join(system.stores.dir, name);
  mkdirSync(folder, { recursive: true });
  const { environment } = compose.services[name];
  const role = /\/\/(\w+):/.exec(environment.DATABASE_URL)?.[1];
  ours.DATABASE_URL = system.stores.databaseUrl.replace(/\/\/.*@/, `//${role}:secret@`);
  ours.CUPEL_SIGNING_KEY = join(folder, "signing.key");
  const own = Object.keys(environment).map((variable) => [variable, ours[variable]]);
  const nothing = Object.keys(system.env).map((variable) => [variable, undefined]);
  return {
    ...Object.fromEntries([...nothing, ...own]),
    HOME: folder,
    TMPDIR: folder,
    ...(name === "gate" && { CUPEL_GATE_PORT: ours.CUPEL_GATE_PORT, CUPEL_DATA_DIR: folder }),
    ...(name === "gateway" && { CUPEL_PORT: ours.CUPEL_PORT }),
  };
}

beforeAll(async () => {
  registry = await startNpmRegistry();
  bucket = await startOsvBucket([advisory("listed"), advisory("py", { ecosystem: "PyPI" })]);
  await registry.publish({ name: "stealer", version: "1.0.0", files: { "index.js": STEALER } });
  system = await startSystem({ services: [], env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url } });
  await system.cupel(["migrate"]);
  const owner = connect(system.stores.databaseUrl, { max: 1 });
  await owner.sql.unsafe(read("infra/postgres/roles.sql"));
  for (const role of ["gateway", "gate", "analyzer", "signer", "sync"])
    await owner.sql.unsafe(`alter role cupel_${role} password 'secret'`);
  await owner.close();

  for (const name of SERVICES) settings[name] = await settingsOf(name);
  await runCupel(["signing-key", "rotate"], settings.signer);
  await Promise.all([
    ...SERVICES.map((name) => system.spawn(name, settings[name])),
    system.spawn("analyzer", await settingsOf("analyzer")),
  ]);
  await system.ready();
  key = await system.key({ credits: 100 });
});
afterAll(() => Promise.all([system?.close(), registry?.close(), bucket?.close()]));

test("only the signer has the key, the fetcher no database, and the analyzers no route out", () => {
  const { services, networks } = compose;
  const having = (test) => SERVICES.filter((name) => test(services[name]));
  expect(having(({ volumes, environment }) => /signing/.test(volumes) || "CUPEL_SIGNING_KEY" in environment)).toEqual([
    "signer",
  ]);
  expect(having((service) => !service.networks.includes("database"))).toEqual(["fetcher"]);
  expect(having((service) => service.networks.every((name) => networks[name]?.internal))).toEqual([
    "analyzer",
    "signer",
  ]);
  expect(having(({ ports, container_name }) => ports || container_name)).toEqual(["gateway", "gate"]);
});

test("scans, audits and watches work with only the URLs in common", async () => {
  await until(async () => (await system.get("/v1/health")).body.workers.analyzer === 2, "both analyzers");
  const report = (await system.post("/v1/scan", npm("stealer@1.0.0"), { key })).body;
  expect(report).toMatchObject({ verdict: "flagged", known_bad: { matched: false } });
  expect((await system.post("/v1/verify", { attestation: report.attestation })).body).toMatchObject({
    valid: true,
    rechecked: true,
  });

  const packages = { packages: ["stealer@1.0.0", "listed@1.0.0"] };
  const { audit_id } = (await system.post("/v1/audits", packages, { key })).body;
  await until(async () => (await system.get(`/v1/audits/${audit_id}`, { key })).body.scanned === 2, "the audit");
  expect((await system.post("/v1/watch", packages, { key })).status).toBe(200);
  expect(system.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

test("the gate charges, records and stores a refusal's report under its own role", async () => {
  await registry.publish({ name: "honest", version: "1.0.0", files: { "index.js": HONEST } });
  const gate = apiAt(`http://127.0.0.1:${settings.gate.CUPEL_GATE_PORT}/npm`);
  expect((await gate.get("/honest/-/honest-1.0.0.tgz", { key })).status).toBe(200);
  const { report_url } = (await gate.get("/stealer/-/stealer-1.0.0.tgz", { key })).body;
  expect((await (await fetch(report_url)).json()).verdict).toBe("flagged");
  expect(system.logs.filter((line) => /"level":"(error|warn)".*"gate"/.test(line))).toEqual([]);
});

test.each([
  ["gate", "update api_keys set unmetered = true"],
  ["gate", "delete from advisories"],
  ["gate", "select * from watches"],
  ["analyzer", "select * from api_keys"],
  ["analyzer", "delete from advisories"],
  ["gateway", "delete from advisories"],
  ["gateway", "insert into signing_keys (kid, x) values ('k', 'x')"],
  ["signer", "select * from analysis_cache"],
  ["advisory-sync", "update api_keys set credits = 1"],
])("the %s's role may not %s", async (name, statement) => {
  const db = connect(settings[name].DATABASE_URL);
  await expect(db.sql.unsafe(statement)).rejects.toMatchObject({ code: "42501" });
  await db.close();
});

test.each([
  ["gateway", 'cupel_queue_oldest_seconds{queue="analyze"}'],
  ["gate", 'cupel_gate_refusals_total{rule="'],
  ["fetcher", 'cupel_stage_seconds_count{queue="fetch"}'],
  ["analyzer", "cupel_analysis_cache_lookups_total"],
  ["signer", 'cupel_stage_seconds_count{queue="sign"}'],
  ["advisory-sync", "cupel_corpus_age_seconds"],
])("the %s serves metrics, but not through a proxy without the token", async (name, metric) => {
  const { CUPEL_METRICS_PORT, CUPEL_PORT, CUPEL_GATE_PORT } = settings[name];
  const url = `http://127.0.0.1:${CUPEL_METRICS_PORT ?? CUPEL_PORT ?? CUPEL_GATE_PORT}/metrics`;
  const forwarded = { "x-forwarded-for": "192.0.2.1" };
  expect(await (await fetch(url)).text()).toContain(metric);
  expect((await fetch(url, { headers: forwarded })).status).toBe(403);
  expect((await fetch(url, { headers: { ...forwarded, authorization: "Bearer m" } })).status).toBe(200);
});

test("a full queue sheds with an unbilled 503", async () => {
  const port = await freePort();
  const gateway = await system.spawn("gateway", { CUPEL_PORT: String(port), CUPEL_MAX_QUEUE: "2" });
  const metered = await system.key({ credits: 40 });
  const post = () => apiAt(`http://127.0.0.1:${port}`).post("/v1/scan", inline(HONEST), { key: metered });
  const answers = await Promise.all(Array.from({ length: 40 }, post));
  const shed = answers.filter(({ status }) => status !== 200);
  expect(new Set(shed.map(({ status, body }) => `${status} ${body.error}`))).toEqual(new Set(["503 overloaded"]));
  expect((await system.get("/v1/usage", { key: metered })).body.credits).toBe(shed.length);
  await gateway.kill();
});

test("on SIGTERM the gateway and the fetcher finish the scan that they hold", async () => {
  await registry.publish({ name: "slow", version: "1.0.0", files: { "index.js": HONEST } });
  let proceed;
  registry.intercept("/slow", () => new Promise((resolve) => (proceed = resolve)), 1);
  const scan = system.post("/v1/scan", npm("slow@1.0.0"), { key });
  await until(() => proceed, "the fetch to start");
  const held = system.services.filter(({ name }) => name === "gateway" || name === "fetcher");
  const exits = held.map((service) => service.kill("SIGTERM"));
  await until(() => system.logs.filter((line) => line.includes("draining")).length === 2, "both to drain");
  proceed("continue");
  expect((await scan).body.verdict).toBe("clear");
  expect(await Promise.all(exits)).toEqual([0, 0]);
});
