import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@cupel/embedded-stores";
import { collectTraces } from "@cupel/engine/traces";
import { type NpmRegistry, startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, type OsvBucket, startOsvBucket, withdrawn } from "@cupel/testing/osv";
import { type System, startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HONEST, inline, npm } from "./samples.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

const PAYLOAD = "export const stage = 2;\n";
const DROPPER = Array.from({ length: 80 }, (_, n) => `export const v${n} = "${sha256(`${n}`).slice(0, 24)}";\n`).join(
  "",
);
const RECORDS = [
  advisory("taken-down", { id: "MAL-2025-1" }),
  advisory("hijacked", { id: "MAL-2025-2", versions: ["2.0.0"] }),
  advisory("hijacked-now", { id: "MAL-2025-3", versions: ["1.0.0"] }),
  advisory("dropper", { id: "MAL-2025-4", iocs: { urls: ["https://drop.example/two"], domains: ["c2.example"] } }),
  advisory("bad-wheel", { id: "MAL-2025-5", ecosystem: "PyPI" }),
];

let system: System;
let registry: NpmRegistry;
let bucket: OsvBucket;
let key: string;

const scan = async (body) => (await system.post("/v1/scan", body, { key })).body;
const corpusHealth = async () => (await system.get("/v1/health")).body.corpus;
const check = async (...packages) => (await system.post("/v1/lockfile", { packages })).body;

async function cupel(...args) {
  const result = await system.cupel(args);
  expect(result, result.stderr).toMatchObject({ status: 0 });
  return result.stdout;
}

async function publish(records) {
  const published = new Date().toISOString();
  await bucket.publish(records);
  // The sync that is under way may have read the earlier zips; the one after it cannot have.
  const first = await until(async () => {
    const { synced_at } = await corpusHealth();
    return synced_at > published && synced_at;
  }, "a sync");
  await until(async () => (await corpusHealth()).synced_at > first, "another sync");
}

function digestOf(text) {
  const member = { path: "a", sha256: "", size: 0, bytes: Buffer.from(text), text, root: "", role: "member" };
  return collectTraces({ targetHash: "", multiFile: false, members: [member] }, { fuzzy: true }).files[0][2];
}

beforeAll(async () => {
  [registry, bucket] = await Promise.all([startNpmRegistry(), startOsvBucket(RECORDS)]);
  const packages = {
    hijacked: { "index.js": HONEST },
    "hijacked-now": { "index.js": HONEST },
    later: { "index.js": HONEST },
    "has-payload": { "lib/stage.js": PAYLOAD },
    "near-copy": { "index.js": DROPPER.replace("v7 ", "w7 ") },
    "calls-home": { "index.js": 'export const get = () => fetch("https://drop.example/two");\n' },
    "calls-ours": { "index.js": 'export const host = "a.ours.example";\n' },
    "calls-c2": { "index.js": 'export const host = "c2.example";\n' },
    "warns-of-it": { "index.js": HONEST, "README.md": "We were hit by https://drop.example/two in May.\n" },
    "in-house": { "index.js": HONEST },
  };
  for (const [name, files] of Object.entries(packages)) await registry.publish({ name, version: "1.0.0", files });
  await registry.publish({ name: "by-crook", version: "1.0.0", files: { "index.js": HONEST }, publisher: "crook" });
  system = await startSystem({
    env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url, CUPEL_SYNC_SECONDS: "1" },
  });
  key = await system.key();
});
afterAll(() => Promise.all([system?.close(), registry?.close(), bucket?.close()]));

describe("a package's identity", () => {
  test.each([
    ["npm_package", "taken-down@1.0.0", "MAL-2025-1"],
    ["npm_package", "taken-down", "MAL-2025-1"],
    ["pypi_package", "Bad_Wheel==1.0", "MAL-2025-5"],
  ])("%s %s is malicious although it cannot be downloaded", async (type, ref, id) => {
    expect(await scan({ target: { type, ref } })).toMatchObject({
      verdict: "malicious",
      target_hash: "",
      known_bad: { matched: true, match_type: "malicious_package", sources: [id], first_seen: "2025-03-04" },
    });
  });

  test("an unpinned name is not checked, unless it resolves to a listed version", async () => {
    expect(await scan(npm("hijacked"))).toMatchObject({
      known_bad: { matched: null },
      confidence: "low",
      risk_summary: expect.stringMatching(/^Not checked/),
    });
    expect(await scan(npm("hijacked@1.0.0"))).toMatchObject({ verdict: "clear", known_bad: { matched: false } });
    expect(await scan(npm("hijacked-now"))).toMatchObject({ verdict: "malicious" });
  });
});

describe("indicators", () => {
  beforeAll(async () => {
    // Scanned first, so that what is cached lacks the digests that the import calls for.
    expect(await scan(npm("near-copy@1.0.0"))).toMatchObject({ verdict: "clear" });
    const file = join(system.stores.dir, "indicators.csv");
    const rows = [
      "\uFEFFOur indicators;;",
      "Type;Value;Source",
      `sha256;${sha256(PAYLOAD)};team`,
      `tlsh;${digestOf(DROPPER)};team`,
      "domain;ours[.]example;team",
      "domain;github.com;team",
      "publisher;npm:crook;team",
      "package;npm:in-house@1.0.0;team",
    ];
    writeFileSync(file, rows.join("\r\n"));
    expect(await cupel("indicators", "import", file)).toBe("Imported 5 indicators, 1 skipped.\n");
  });

  test.each([
    ["exact_hash", "has-payload", "team"],
    ["fuzzy_hash", "near-copy", "team"],
    ["embedded_ioc", "calls-home", "MAL-2025-4"],
    ["embedded_ioc", "calls-ours", "team"],
    ["known_publisher", "by-crook", "team"],
    ["malicious_package", "in-house", "team"],
  ])("%s makes %s malicious, alike at both depths", async (type, name, source) => {
    const reports = [await scan(npm(`${name}@1.0.0`, "lookup")), await scan(npm(`${name}@1.0.0`, "full"))];
    for (const report of reports) {
      expect(report).toMatchObject({ verdict: "malicious", confidence: "high", risk: "critical", findings: [] });
      expect(report.known_bad).toMatchObject({ matched: true, match_type: type, sources: [source] });
    }
    expect(reports[0].known_bad).toEqual(reports[1].known_bad);
  });

  test.each([
    ["calls-c2", "indicator-host-used"],
    ["warns-of-it", "indicator-mentioned"],
  ])("%s is only flagged, by %s", async (name, rule) => {
    const report = await scan(npm(`${name}@1.0.0`));
    expect(report).toMatchObject({ verdict: "flagged", known_bad: { matched: false }, findings: [{ rule_id: rule }] });
    expect(await scan(npm(`${name}@1.0.0`, "lookup"))).toMatchObject({ verdict: "clear", findings: [] });
  });

  test("a source can be listed and taken back", async () => {
    expect(await cupel("indicators", "list")).toMatch(/domain +team +[\d-]{10} +ours\.example/);
    expect((await system.get(`/v1/known-bad/${sha256(PAYLOAD)}`)).body.known_bad.matched).toBe(true);
    expect((await check("in-house@1.0.0")).malicious).toMatchObject([{ ids: ["team"] }]);
    expect(await cupel("indicators", "remove", "--source", "team")).toBe("Removed 5 indicators.\n");
    expect(await scan(inline(PAYLOAD))).toMatchObject({ verdict: "clear" });
    expect(await check("in-house@1.0.0")).toMatchObject({ all_clear: true });
  });

  test("an incident's plain list of packages is imported under a source", async () => {
    const file = join(system.stores.dir, "affected.txt");
    writeFileSync(file, "Package,Version\nwormed,= 1.0.0 || = 1.0.1\n");
    const args = ["indicators", "import", file, "--packages", "npm"];
    expect(await system.cupel(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("--source") });
    expect(await cupel(...args, "--source", "worm")).toBe("Imported 2 indicators.\n");
    expect((await check("wormed@1.0.1")).malicious).toMatchObject([{ ids: ["worm"] }]);
    await cupel("indicators", "remove", "--source", "worm");
  });

  test("a bad file is refused by its line", async () => {
    const file = join(system.stores.dir, "bad.csv");
    writeFileSync(file, "type,value,source\ndomain,fine.example,other\nip,nowhere,other\n");
    expect(await system.cupel(["indicators", "import", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('line 3: "nowhere" is not a valid ip'),
    });
    expect((await scan(inline('fetch("https://fine.example")'))).known_bad.matched).toBe(false);
  });
});

test("a scanned package that becomes listed is contradicted, until the advisory is withdrawn", async () => {
  const { verdict, target_hash: hash, attestation } = await scan(npm("later@1.0.0"));
  expect(verdict).toBe("clear");
  const answers = async () => ({
    known: (await system.get(`/v1/known-bad/${hash}`)).body.known_bad.matched,
    verify: (await system.post("/v1/verify", { attestation })).body.contradicted,
    byHash: (await system.get(`/v1/attestations/${hash}`)).body.contradicted,
    byName: (await system.get(`/v1/attestations/${encodeURIComponent("npm:later@1.0.0")}`)).body.contradicted,
  });
  const before = await answers();
  expect(Object.values(before).filter(Boolean)).toEqual([]);

  const listing = advisory("later", { versions: ["1.0.0"] });
  await publish([...RECORDS, listing]);
  const now = { now: "known_bad" };
  expect(await answers()).toMatchObject({ known: true, verify: now, byHash: now, byName: now });
  expect(await scan(inline(HONEST))).toMatchObject({ verdict: "clear" });

  await publish([...RECORDS, withdrawn(listing)]);
  expect(await answers()).toEqual(before);
  expect(await scan(npm("later@1.0.0"))).toMatchObject({ verdict: "clear" });
});

describe("when a sync goes wrong", () => {
  const MANY = Array.from({ length: 50 }, (_, n) => advisory(`new-${n}`));
  const storedRows = async () => Number((await system.stores.db.sql`select count(*) from advisories`)[0].count);

  test("the last corpus serves and health says why, until a retry succeeds", async () => {
    await system.kill("advisory-sync", "SIGTERM");
    bucket.faults.set("npm/all.zip", "cut");
    expect(await system.cupel(["sync"])).toMatchObject({ status: 2, stderr: expect.stringContaining("cut short") });
    expect((await system.get("/v1/health")).body).toMatchObject({
      status: "degraded",
      corpus: { ready: true, advisories: RECORDS.length, last_error: expect.stringContaining("npm/all.zip") },
    });
    expect((await check("hijacked@2.0.0")).malicious).toHaveLength(1);

    const port = await freePort();
    await system.spawn("advisory-sync", { CUPEL_SYNC_SECONDS: "3600", CUPEL_METRICS_PORT: String(port) });
    const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    await until(async () => (await metrics()).includes('cupel_corpus_syncs_total{outcome="failed"}'), "a failure");
    bucket.faults.clear();
    await until(async () => (await corpusHealth()).last_error === null, "the retry");
    expect(await metrics()).toMatch(/^cupel_corpus_age_seconds \d/m);
  });

  test("a worker killed with half a sync written leaves nothing, and its twin does the work once", async () => {
    await system.kill("advisory-sync", "SIGTERM");
    await bucket.publish([...RECORDS, ...MANY]);
    bucket.faults.set("PyPI/all.zip", "stall");
    bucket.requests.length = 0;
    const doomed = await system.spawn("advisory-sync");
    // npm's records are written before PyPI's zip is asked for.
    await until(() => bucket.requests.includes("PyPI/all.zip 200"), "the sync to be half done");
    bucket.faults.clear();
    await Promise.all([system.spawn("advisory-sync"), system.spawn("advisory-sync")]);
    expect(await storedRows()).toBe(RECORDS.length);
    expect(await check("new-0@1.0.0", "hijacked@2.0.0")).toMatchObject({ malicious: [{ name: "hijacked" }] });

    await doomed.kill("SIGKILL");
    await until(async () => (await corpusHealth()).advisories > RECORDS.length, "another worker to sync");
    expect(await cupel("sync")).toContain("npm: unchanged");
    expect(await storedRows()).toBe(RECORDS.length + MANY.length);
    expect(bucket.requests.filter((request) => request === "npm/all.zip 200")).toHaveLength(2);
    expect((await corpusHealth()).last_error).toBeNull();
  });
});
