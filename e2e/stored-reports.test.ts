// Every service here reaches Postgres through PgBouncer, from the first migration on.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { packageSetHash } from "@cupel/attestation/package-set";
import { dropOldReports, keyRecord } from "@cupel/billing";
import { CupelClient } from "@cupel/client/client";
import { AuditList, AuditReport, BatchReport, LIMITS, ScanList, StoredReport, WatchList } from "@cupel/contract";
import { syncCorpus } from "@cupel/corpus/sync";
import { SERVICES } from "@cupel/runtime";
import { dropOldAudits } from "@cupel/scans";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { startPgBouncer } from "@cupel/testing/pgbouncer";
import { startPypi } from "@cupel/testing/pypi";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { HONEST, inline, npm, STEALER } from "./samples.ts";

const LINUX = "cp312-cp312-manylinux_2_17_x86_64";
const WHEEL = `fast-1.0-${LINUX}.whl`;

let system, pooler, registry, pypi, release;
const listed = [advisory("listed")];

async function list(...records) {
  listed.push(...records);
  await syncCorpus(system.stores.db, { url: await writeOsvFolder(join(system.stores.dir, "osv"), listed) });
}

async function customer(options) {
  const apiKey = await system.key(options);
  return { key: apiKey, client: new CupelClient({ url: system.url, apiKey, patienceMs: 0 }) };
}

const reaches = (client, id, status = "done") =>
  until(
    async () => {
      const audit = await client.readAudit(id);
      return audit.status === status && AuditReport.parse(audit);
    },
    `the audit to be ${status}`,
    80_000,
  );
const audit = async (client, packages, options) =>
  reaches(client, (await client.startAudit({ packages }, options)).audit_id);
const idOf = async (key) => (await keyRecord(system.stores.db, key)).id;
const sha256 = (bytes) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

beforeAll(async () => {
  [registry, pypi] = await Promise.all([startNpmRegistry(), startPypi()]);
  for (const name of ["plain", "turns-bad", "also-bad"])
    await registry.publish({ name, version: "1.0.0", files: { "index.js": HONEST } });
  await registry.publish({ name: "stealer", version: "1.0.0", files: { "index.js": STEALER } });
  const files = { "fast/__init__.py": "VALUE = 1\n" };
  release = await pypi.publish({
    name: "fast",
    version: "1.0",
    sdist: files,
    wheels: { [LINUX]: files, "cp312-cp312-win_amd64": files },
  });
  system = await startSystem({ services: [], env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_PYPI_URL: pypi.url } });
  pooler = await startPgBouncer(system.stores.databaseUrl);
  system.env.DATABASE_URL = pooler.url;
  system.env.CUPEL_OSV_URL = await writeOsvFolder(join(system.stores.dir, "osv"), listed);
  await Promise.all(SERVICES.map((name) => system.spawn(name)));
  await system.ready();
});
afterAll(() => Promise.all([system?.close(), pooler?.close(), registry?.close(), pypi?.close()]));

afterEach(async () => {
  const wrong = await system.stores.db.sql`
    select id from api_keys where stored_bytes <> (select coalesce(sum(size), 0) from (
      select key_id, size from watches union all select key_id, size from audits
      union all select key_id, size from stored_replies union all select key_id, size from package_sets
      union all select key_id, 450 from scans
      union all select key_id, size from reports join (select distinct key_id, report_hash from scans) s on hash = report_hash
    ) stored where key_id = api_keys.id)`;
  expect([...wrong], "keys whose count of stored bytes is off").toEqual([]);
  expect(system.logs.filter((line) => /"level":(?:50|"error")|deadlock/.test(line))).toEqual([]);
});

describe("a report", () => {
  test("is read again, free, by the key that paid for it and by no other", async () => {
    const { key, client } = await customer({ credits: 5, name: "ci" });
    const report = (await system.post("/v1/scan", inline(STEALER), { key })).body;
    expect(await client.readScan(report.scan_id)).toEqual(report);
    expect(await client.usage()).toMatchObject({ credits: 4, scans: 1, name: "ci" });
    const path = `/v1/scans/${report.scan_id}`;
    expect((await system.get(path, { key: await system.key() })).status).toBe(404);
    expect((await system.get(path)).status).toBe(401);
    expect((await system.get("/v1/scans/no%00such", { key })).status).toBe(404);
  });

  test("is kept once for identical analyses, listed in pages, and dropped when it is old", async () => {
    const { key, client } = await customer();
    const ids = [];
    for (let n = 0; n < 5; n++) ids.unshift((await system.post("/v1/scan", inline(HONEST), { key })).body.scan_id);
    const { db } = system.stores;
    expect(await db.sql`select distinct report_hash from scans where key_id = ${await idOf(key)}`).toHaveLength(1);
    const seen = [];
    for (let cursor; cursor !== null; ) {
      const page = ScanList.parse(await client.listScans({ limit: 2, cursor }));
      seen.push(...page.scans.map(({ scan_id }) => scan_id));
      cursor = page.next_cursor;
    }
    expect(seen).toEqual(ids);
    for (const query of ["cursor=x", "limit=-1", "cursor=9999999999999999.a"])
      expect((await system.get(`/v1/scans?${query}`, { key })).status).toBeLessThan(500);

    await db.sql`update scans set scanned_at = now() - interval '31 days' where id = any(${ids.slice(1)})`;
    await dropOldReports(db, 30);
    expect((await client.listScans()).scans).toMatchObject([{ scan_id: ids[0] }]);
    expect(StoredReport.parse(await client.readScan(ids[0])).verdict).toBe("clear");
  });

  test("has a link that needs no key, and ends when it is replaced or ended, or with its key", async () => {
    const { key, client } = await customer();
    const { scan_id } = (await system.post("/v1/scan", inline(STEALER), { key })).body;
    const status = async ({ url }) => (await fetch(url.replace("/#/", "/v1/"))).status;
    const [first, second] = [await client.shareScan(scan_id), await client.shareScan(scan_id)];
    expect([await status(first), await status(second)]).toEqual([404, 200]);
    await expect((await customer()).client.shareScan(scan_id)).rejects.toMatchObject({ status: 404 });
    await client.unshareScan(scan_id);
    expect(await status(second)).toBe(404);
    const third = await client.shareScan(scan_id);
    expect((await system.cupel(["keys", "revoke", key])).status).toBe(0);
    expect(await status(third)).toBe(404);
    expect(system.logs.join("\n")).not.toContain("cupels_");
  });

  test("of chosen files is not what a lookup of the release finds", async () => {
    const { key } = await customer();
    const scan = (target) => system.post("/v1/scan", { target: { type: "pypi_package", ...target } }, { key });
    const { body } = await scan({ ref: "fast==1.0", files: [WHEEL] });
    expect(body).toMatchObject({ verdict: "clear", files: [WHEEL], target: { files: [WHEEL] } });
    expect((await scan({ ref: "fast==1.0", platforms: ["linux-x86_64"] })).body.files).toHaveLength(2);
    expect((await system.get("/v1/attestations/pypi:fast==1.0")).body).toMatchObject({
      found: false,
      answer: "identity_check",
    });
    expect((await system.get(`/v1/attestations/${body.target_hash}`)).body).toMatchObject({
      found: true,
      stale_rules: false,
    });
    expect((await scan({ ref: "fast==1.0", files: ["other.whl"] })).status).toBe(422);
    for (const bad of [{ platforms: ["amiga"] }, { files: [] }, { type: "npm_package", files: [WHEEL] }])
      expect((await scan({ ref: "fast", ...bad })).status).toBe(400);
  });
});

describe("an audit", () => {
  test("shows evidence and chains, which a batch leaves out", async () => {
    const { key, client } = await customer();
    const packages = [{ name: "stealer", version: "1.0.0", via: ["app", "stealer"], workspace: "web", line: 7 }];
    const started = await system.post("/v1/audits", { name: "shop", packages }, { key });
    const { results, audit_id } = await reaches(client, started.body.audit_id);
    expect(results).toMatchObject([
      { ...packages[0], findings: [{ evidence: { file: "index.js" } }], advice: expect.any(String) },
    ]);
    expect((await client.readScan(results[0].scan_id)).findings).toEqual(results[0].findings);
    expect(AuditList.parse(await client.listAudits()).audits).toMatchObject([{ audit_id, name: "shop" }]);
    const { url } = await client.shareAudit(audit_id);
    expect((await (await fetch(url.replace("/#/", "/v1/"))).json()).results).toMatchObject(results);

    const batch = BatchReport.parse(await client.scanBatch({ packages }));
    expect(batch).toMatchObject({ partly_readable: 0, not_scanned: { by_reason: { cap: 0, credits: 0, time: 0 } } });
    const [row] = (await client.scanBatch({ packages })).results;
    expect(row.findings).toMatchObject([{ rule_id: "secret-exfiltration" }]);
    expect(JSON.stringify(row)).not.toMatch(/id_rsa|collect\.example|"via"/);
    expect((await client.readScan(row.scan_id)).findings[0].evidence.file).toBe("index.js");
  });

  test("is signed as a whole, and it and its signature turn when a member is listed", async () => {
    const { client } = await customer({ credits: 10 });
    const members = ["plain", "turns-bad"].map((name) => ({ ecosystem: "npm", name, version: "1.0.0" }));
    const { audit_id, attestation, results } = await audit(client, members);
    const before = await client.verify(attestation);
    expect(before).toMatchObject({
      valid: true,
      rechecked: true,
      claims: { subject_kind: "package_set", sub: packageSetHash(members), verdict: "clear" },
    });
    expect([before.claims.coverage.complete, before.contradicted]).toEqual([true, undefined]);

    await list(advisory("turns-bad", { id: "MAL-2025-7" }));
    expect(await client.readAudit(audit_id)).toMatchObject({
      results: [{ name: "turns-bad", verdict: "malicious", listed_later: true }, { verdict: "clear" }],
      risks: { critical: 1, none: 1 },
      billed_credits: 2,
    });
    const contradicted = { contradicted: { known_bad: { sources: ["MAL-2025-7"] } } };
    expect(await client.readScan(results[1].scan_id)).toMatchObject(contradicted);
    expect((await client.usage()).credits).toBe(8);

    const { db } = system.stores;
    await db.sql`update audits set updated_at = now() - interval '31 days' where id = ${audit_id}`;
    await dropOldAudits(db, 30);
    await expect(client.readAudit(audit_id)).rejects.toMatchObject({ status: 404 });
    expect(await client.verify(attestation)).toMatchObject(contradicted);
  });

  test("scans the pinned wheels of a platform, and does not pass a release whose hashes are others", async () => {
    const { client } = await customer();
    const fast = { ecosystem: "PyPI", name: "fast", version: "1.0" };
    const platforms = ["linux-x86_64-cp312"];
    expect(await audit(client, [{ ...fast, hashes: [sha256(release[WHEEL])] }], { platforms })).toMatchObject({
      complete_coverage: true,
      results: [{ files: [WHEEL] }],
    });
    const namesake = await audit(client, [{ ...fast, hashes: [sha256("private")] }], { platforms });
    expect(namesake).toMatchObject({ complete_coverage: false, results: [{ integrity_mismatch: true }] });
    expect((await client.verify(namesake.attestation)).claims.analysis_partial).toBe(true);
    await expect(client.startAudit({ packages: [fast] }, { platforms: ["amiga"] })).rejects.toMatchObject({
      status: 400,
    });
  });
});

describe("a key", () => {
  test("is named, topped up by the operator so that its audit resumes, and expires", async () => {
    const created = await system.cupel([
      "keys",
      "create",
      "--credits",
      "1",
      "--name",
      "team a",
      "--expires",
      "2999-01-31",
    ]);
    const key = created.stdout.trim();
    const client = new CupelClient({ url: system.url, apiKey: key });
    const { audit_id } = await client.startAudit({ packages: ["plain@1.0.0", "stealer@1.0.0"] });
    await reaches(client, audit_id, "paused");
    const refusals = [
      await system.post(`/v1/audits/${audit_id}/resume`, undefined, { key }),
      await system.post("/v1/scan", npm("plain")),
      await system.post("/v1/credits/topup", { bundle: "pro" }),
    ];
    expect(refusals[0].body.detail).toContain("cupel keys add-credits");
    for (const { body } of [...refusals, await system.get("/v1/credits")])
      expect(JSON.stringify(body)).not.toMatch(/\$\d|"price_usd"|Buy/);

    expect((await system.cupel(["keys", "add-credits", key, "5"])).stdout).toContain("now has 5");
    await client.resumeAudit(audit_id);
    await reaches(client, audit_id);
    expect((await system.cupel(["keys", "list"])).stdout).toMatch(/active +2999-01-31 +2 +team a/);
    await system.stores.db.sql`update api_keys set expires_at = now() where name = 'team a'`;
    await expect(client.usage()).rejects.toMatchObject({ code: "invalid_api_key" });
    expect((await system.cupel(["keys", "create", "--unmetered", "--expires", "2999-02-30"])).status).toBe(2);
  });

  test("cannot store more than its quota: unpinned entries and replies count, and old reports give way", async () => {
    const key = (await system.post("/v1/trial")).body.api_key;
    const { scan_id } = (await system.post("/v1/scan", inline(HONEST), { key })).body;
    const loose = (count) => ({ packages: Array.from({ length: count }, (_, n) => `${"x".repeat(150)}${n}@^1`) });
    const fill = async (request) => {
      for (let n = 0; n < 20; n++) {
        const { status, body } = await request(n);
        if (status >= 400) return body.error;
      }
    };
    const audits = () => system.post("/v1/audits", loose(10_000), { key });
    const batches = (n) =>
      system.post("/v1/scan/batch", loose(3000), { key, headers: { "idempotency-key": String(n) } });
    expect([await fill(audits), await fill(batches)]).toEqual(["storage_quota_exceeded", "storage_quota_exceeded"]);
    const { stored_bytes, quota_bytes } = (await system.get("/v1/usage", { key })).body;
    expect(quota_bytes).toBe(LIMITS.storedBytesPerTrialKey);
    expect(stored_bytes).toBeLessThanOrEqual(quota_bytes);
    // A request that is refused evicts nothing.
    expect((await system.get(`/v1/scans/${scan_id}`, { key })).status).toBe(200);

    const { sql } = system.stores.db;
    const ballast = quota_bytes - stored_bytes;
    await sql`update audits set size = size + ${ballast} where id = (select min(id) from audits where key_id = ${await idOf(key)})`;
    await sql`update api_keys set stored_bytes = ${quota_bytes} where id = ${await idOf(key)}`;
    expect((await system.post("/v1/scan", inline(STEALER), { key })).status).toBe(200);
    expect((await system.get(`/v1/scans/${scan_id}`, { key })).status).toBe(404);
  });

  test("serves twelve clients that mix watches, audits, batches and scans, and is charged for each verdict once", async () => {
    const { key, client } = await customer({ credits: 1000 });
    const packages = { packages: ["plain@1.0.0", "stealer@1.0.0", "listed@1.0.0"] };
    const jobs = [
      async () => client.deleteWatch((await client.createWatch(packages)).watch_id),
      async () => client.cancelAudit((await client.startAudit(packages)).audit_id),
      () => client.startAudit(packages),
      () => client.scanBatch(packages),
      () => client.scan(inline(HONEST).target),
      () => client.createWatch(packages, { name: "kept" }),
    ];
    await Promise.all(
      Array.from({ length: 12 }, async (_, n) => {
        for (let turn = 0; turn < 3; turn++) await jobs[(n + turn) % jobs.length]();
      }),
    );
    await until(
      async () => (await client.listAudits()).audits.every(({ status }) => status !== "running"),
      "the audits to end",
      80_000,
    );
    const { credits, scans } = await client.usage();
    expect(credits).toBe(1000 - scans - 12);
    expect((await system.get("/v1/scans?limit=1000", { key })).body.scans).toHaveLength(scans);
    expect(WatchList.parse(await client.listWatches()).watches).toHaveLength(6);
  });
});

test("an operator's command refuses when CUPEL_URL names another instance", async () => {
  const run = (env) => system.cupel(["indicators", "list"], { env: { CUPEL_URL: system.url, ...env } });
  expect((await run()).status).toBe(0);
  const elsewhere = await run({ DATABASE_URL: undefined, CUPEL_DATA_DIR: join(system.stores.dir, "other") });
  expect(elsewhere).toMatchObject({ status: 2, stderr: expect.stringContaining("Run it where that instance runs") });
});

test("/buy leads to the account page", async () => {
  const { status, headers } = await fetch(`${system.url}/buy`, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([302, `${system.url}/#/account`]);
});
