import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { keyRecord } from "@cupel/billing";
import { ExposureReport, LIMITS, WatchCreated, WatchReport } from "@cupel/contract";
import { syncCorpus } from "@cupel/corpus/sync";
import { advisory, type OsvRecord, withdrawn, writeOsvFolder } from "@cupel/testing/osv";
import { type System, startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { npmLock, tarball } from "../packages/lockfiles/test/samples.ts";
import { findings, folder, packageLock } from "./cli/workspace.ts";

let system: System;
let key: string;
const published = new Map<string, OsvRecord>();

async function publish(...records: OsvRecord[]): Promise<void> {
  for (const record of records) published.set(record.id, record);
  const url = await writeOsvFolder(join(system.stores.dir, "osv"), [...published.values()]);
  await syncCorpus(system.stores.db, { url });
}

const create = (body: unknown, options = {}) => system.post<WatchCreated>("/v1/watch", body, { key, ...options });
const watch = async (...packages: string[]) => (await create({ packages })).body;
const access = ({ watch_token }: WatchCreated) => ({ headers: { "x-watch-token": watch_token } });
const read = (created: WatchCreated, query = "") =>
  system.get<WatchReport>(`/v1/watch/${created.watch_id}${query}`, access(created));
const creditsOf = async (owner: string) =>
  (await system.get<{ credits: number }>("/v1/usage", { key: owner })).body.credits;

beforeAll(async () => {
  system = await startSystem({ services: ["gateway"] });
  key = await system.key();
});
afterAll(() => system?.close());

test("with no corpus, a new watch is an unbilled 503", async () => {
  const payer = await system.key({ credits: 1 });
  expect((await create({ packages: ["a@1.0.0"] }, { key: payer })).status).toBe(503);
  expect(await creditsOf(payer)).toBe(1);
});

describe("with a corpus", () => {
  beforeAll(() => publish(advisory("known", { id: "MAL-2025-1" })));

  test("a later advisory is news exactly once, and a withdrawal clears it", async () => {
    const created = WatchCreated.parse(await watch("known@1.0.0", "later@1.0.0", "later==1.0.0", "loose@^1"));
    expect(created).toMatchObject({ watching: 3, malicious: [{ name: "known" }] });
    expect(created.watch_token).toMatch(/^cupelw_[0-9a-f]{64}$/);
    const uncovered = { unverified: [{ name: "loose", version: "^1" }], truncated: false, all_clear: false };
    expect(WatchReport.parse((await read(created)).body)).toMatchObject({
      newly_malicious: [],
      still_malicious: [{ name: "known", version: "1.0.0", ids: ["MAL-2025-1"] }],
      ...uncovered,
    });

    const later = advisory("later", { id: "MAL-2025-2" });
    await publish(later);
    const news = { newly_malicious: [{ name: "later", ecosystem: "npm", ids: ["MAL-2025-2"], was: "clean" }] };
    await fetch(`${system.url}/v1/watch/${created.watch_id}`, { method: "HEAD", ...access(created) });
    expect((await read(created, "?peek=true")).body).toMatchObject({ ...news, acknowledged: false });
    expect((await read(created)).body).toMatchObject({ ...news, ...uncovered });
    expect((await read(created)).body).toMatchObject({
      newly_malicious: [],
      still_malicious: [{ name: "known" }, { name: "later" }],
    });

    await publish(withdrawn(later));
    expect((await read(created)).body).toMatchObject({
      still_malicious: [{ name: "known" }],
      no_longer_malicious: [{ name: "later" }],
    });
    await publish(advisory("later", { id: "MAL-2025-3" }));
    expect((await read(created)).body.newly_malicious).toMatchObject([{ ids: ["MAL-2025-3"] }]);
  });

  test("of many reads at once, exactly one reports the alerts", async () => {
    const created = await watch("race-a@1.0.0", "race-b@1.0.0");
    expect((await read(created)).body.all_clear).toBe(true);
    await publish(advisory("race-a"), advisory("race-b"));
    const reads = await Promise.all(Array.from({ length: 30 }, () => read(created)));
    expect(reads.map(({ body }) => body.newly_malicious.length).filter(Boolean)).toEqual([2]);
    for (const { body } of reads) expect([...body.newly_malicious, ...body.still_malicious]).toHaveLength(2);
  });

  test("a degraded read stores nothing", async () => {
    const created = await watch("outage@1.0.0");
    await publish(advisory("outage"));
    const { sql } = system.stores.db;
    await sql`update corpus_state set synced_at = now() - interval '2 days'`;
    expect(await read(created)).toMatchObject({
      status: 503,
      body: { degraded: true, all_clear: false, newly_malicious: [{ name: "outage" }] },
    });
    await sql`update corpus_state set synced_at = now()`;
    expect((await read(created)).body).toMatchObject({ degraded: false, newly_malicious: [{ name: "outage" }] });
  });

  test("only its token or its key reads or deletes a watch, and deleting removes its packages", async () => {
    const [created, other] = [await watch("a@1.0.0"), await watch("b@1.0.0")];
    const path = `/v1/watch/${created.watch_id}`;
    for (const call of [system.get, system.delete]) {
      for (const stranger of [undefined, await system.key()])
        expect((await call(path, { key: stranger })).status).toBe(401);
      expect((await call(path, { key, ...access(other) })).status).toBe(404);
      expect((await call("/v1/watch/no%00such", access(created))).status).toBe(404);
    }
    expect(await system.delete(path, access(created))).toMatchObject({ status: 200, body: { deleted: true } });
    expect((await read(created)).status).toBe(404);
    expect(await system.stores.db.sql`select from watch_packages where watch_id = ${created.watch_id}`).toHaveLength(0);
    for (const call of [system.get, system.delete])
      expect((await call(`/v1/watch/${other.watch_id}`, { key })).status).toBe(200);
  });

  test("a watch costs one credit, a repeat and a refusal nothing", async () => {
    const payer = await system.key({ credits: 2 });
    const body = { packages: ["a@1.0.0"] };
    expect((await create(body, { key: undefined })).status).toBe(401);
    for (const bad of [
      "",
      { packages: ["a@^1"] },
      { ...body, webhook_url: "http://example.com" },
      { ...body, webhook_url: 1 },
    ]) {
      expect((await create(bad, { key: payer })).status).toBe(400);
    }
    const repeated = { key: payer, headers: { "idempotency-key": "once" } };
    const [first, twin] = await Promise.all([create(body, repeated), create(body, repeated)]);
    expect([twin.body, (await create(body, repeated)).body]).toEqual([first.body, first.body]);
    expect(await creditsOf(payer)).toBe(1);
    expect((await create(body, { key: payer })).status).toBe(200);
    expect(await create(body, { key: payer })).toMatchObject({ status: 402, body: { error: "insufficient_credits" } });
  });

  test("a truncated watch says so on every read, and fills a trial key's quota until it is deleted", async () => {
    const trial = (await system.post<{ api_key: string }>("/v1/trial")).body.api_key;
    const packages = Array.from({ length: LIMITS.packagesPerCheck + 1 }, (_, index) => `p${index}@1.0.0`);
    const full = (await create({ packages }, { key: trial })).body;
    expect((await read(full)).body).toMatchObject({ truncated: true, all_clear: false, checked: 50_000 });
    expect(await create("a==1", { key: trial })).toMatchObject({
      status: 409,
      body: { error: "storage_quota_exceeded" },
    });
    expect(await creditsOf(trial)).toBe(LIMITS.trialDailyCredits - 1);
    await system.delete(`/v1/watch/${full.watch_id}`, access(full));
    expect((await create("a==1", { key: trial })).status).toBe(200);
  });

  test("the database holds identities and a token hash only, and the webhook is never called", async () => {
    let calls = 0;
    const hook = createServer((socket) => {
      calls += 1;
      socket.destroy();
    });
    await once(hook.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void hook.close());
    const webhook_url = `https://127.0.0.1:${(hook.address() as AddressInfo).port}/hook`;
    const lockfile = npmLock({
      "node_modules/hooked": { version: "1.0.0", resolved: tarball("hooked", "1.0.0"), integrity: "sha512-PRIVATE" },
      "node_modules/odd": { version: "custom:PRIVATE/path" },
      "node_modules/fork": { resolved: "git+https://git.example.com/PRIVATE.git" },
    });
    const created = (await create({ lockfile, webhook_url }, { headers: { "idempotency-key": "sealed" } })).body;
    expect([created.note, created.webhook_note]).toEqual(Array(2).fill(expect.stringContaining("never called")));
    await publish(advisory("hooked"));
    expect((await read(created)).body).toMatchObject({
      newly_malicious: [{ name: "hooked" }],
      unverified: [{ name: "odd" }],
      skipped: { count: 1 },
    });

    const { sql } = system.stores.db;
    const rows = await Promise.all(
      ["watches", "watch_packages", "stored_replies"].map((table) => sql`select * from ${sql(table)}`),
    );
    const stored = JSON.stringify(rows) + system.logs.join("\n");
    expect(stored).toContain(webhook_url);
    for (const secret of ["PRIVATE", "npm-registry.example", created.watch_token]) expect(stored).not.toContain(secret);
    expect(calls).toBe(0);
  });

  test("exposure joins today's advisories with a key's watches, audits and downloads, with dates", async () => {
    const [owner, other] = [await system.key({ name: "shop team" }), await system.key()];
    const { db } = system.stores;
    const keyId = (await keyRecord(db, owner))?.id ?? "";
    const exposure = async (holder = owner) => (await system.get<ExposureReport>("/v1/exposure", { key: holder })).body;
    const audit = async (day: string, ...packages: string[]) => {
      const { body } = await system.post<{ audit_id: string }>(
        "/v1/audits",
        { name: "shop", packages },
        { key: owner },
      );
      await db.sql`update audits set created_at = ${day}::text::timestamptz where id = ${body.audit_id}`;
      return body.audit_id;
    };
    const created = (await create({ name: "site", packages: ["held@2.0.0", "held@^2", "idle@^1"] }, { key: owner }))
      .body;
    await audit("2025-01-01", "held@1.0.0");
    await audit("2025-01-02", "held@2.0.0");
    const last = await audit("2025-01-05", "held@2.0.0", "held==2.0.0");
    await audit("2025-01-06", "held@3.0.0");
    // More than one part, with the listed one last.
    await db.sql`insert into gate_downloads (key_id, ecosystem, name, version, first_at, last_at)
      select ${keyId}, 'npm', case when n = 0 then 'held' else 'a' || n end, '2.0.0', '2025-01-03', '2025-01-04'
      from generate_series(0, 20000) n`;
    expect(await exposure()).toMatchObject({ all_clear: true, exposures: [], oldest_at: "2025-01-01T00:00:00.000Z" });

    await publish(advisory("held", { id: "MAL-2025-20", versions: ["2.0.0"] }));
    const hit = { ecosystem: "npm", name: "held", version: "2.0.0", ids: ["MAL-2025-20"] };
    const days = (from: string, to: string) => ({ from: `${from}T00:00:00.000Z`, to: `${to}T00:00:00.000Z` });
    expect(ExposureReport.parse(await exposure())).toMatchObject({
      all_clear: false,
      exposures: [
        { ...hit, through: "audit", held_by: "shop", audit_id: last, ...days("2025-01-02", "2025-01-05") },
        { ...hit, through: "gate", ...days("2025-01-03", "2025-01-04") },
        { ...hit, through: "watch", held_by: "site", watch_id: created.watch_id, to: null },
      ],
      unverified: [{ name: "held", version: "^2", through: "watch" }],
      checked: { watches: 1, audits: 4, gate_downloads: 20_001 },
    });
    expect((await exposure(other)).exposures).toEqual([]);
    expect((await read(created)).body.newly_malicious).toHaveLength(1);

    const everyone = await system.cupel(["exposure", "--all-keys"]);
    expect(everyone.status).toBe(1);
    expect(everyone.stdout).toContain(`audited as "shop" by ${keyId} (shop team), from 2025-01-02 00:00 to 2025-01-05`);
    expect(everyone.stdout).toContain("known@1.0.0");

    await db.sql`update corpus_state set synced_at = now() - interval '2 days'`;
    expect(await system.get("/v1/exposure", { key: owner })).toMatchObject({
      status: 503,
      body: { all_clear: false, exposures: [hit, hit, hit] },
    });
    await db.sql`update corpus_state set synced_at = now()`;
  });

  test("the command adds, lists, reads and removes watches with a key alone", async () => {
    const cwd = folder({
      "package-lock.json": packageLock({ "by-command": "1.0.0" }),
      "api/requirements.txt": "a==1\n",
    });
    const env = { CUPEL_URL: system.url, CUPEL_API_KEY: await system.key() };
    const cupel = (...args: string[]) => system.cupel(args, { cwd, env });
    const json = async (...args: string[]) => JSON.parse((await cupel(...args, "-f", "json")).stdout);
    expect((await cupel("exposure")).status).toBe(2);
    expect(await json("watch", "add", "--name", "shop")).toMatchObject({ exit_code: 0, watching: 2 });
    expect((await cupel("watch", "list")).stdout).toMatch(/watch_\w+ .* 2 +shop/);
    await publish(advisory("by-command"));
    const news = await json("watch", "read");
    expect([news.exit_code, findings(news)]).toEqual([1, ["known-malware by-command@1.0.0"]]);
    expect(await json("exposure")).toMatchObject({ exit_code: 1, exposures: [{ held_by: "shop" }] });
    expect((await cupel("watch", "remove", "shop")).status).toBe(0);
    expect(await cupel("watch", "read", "shop")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no watch"),
    });
  });

  test("with Postgres away, a read is degraded and a check is a 503", async () => {
    const created = await watch("a@1.0.0");
    await system.stores.postgres.stop();
    expect(await read(created)).toMatchObject({ status: 503, body: { degraded: true } });
    expect((await system.post("/v1/lockfile", "a==1")).status).toBe(503);
  });
});
