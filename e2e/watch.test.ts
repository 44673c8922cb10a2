import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { LIMITS, WatchCreated, WatchReport } from "@cupel/contract";
import { syncCorpus } from "@cupel/corpus/sync";
import { advisory, type OsvRecord, withdrawn, writeOsvFolder } from "@cupel/testing/osv";
import { type System, startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { npmLock, tarball } from "../packages/lockfiles/test/samples.ts";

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

  test("only the token reads or deletes a watch, and deleting removes its packages", async () => {
    const [created, other] = [await watch("a@1.0.0"), await watch("b@1.0.0")];
    const path = `/v1/watch/${created.watch_id}`;
    for (const call of [system.get, system.delete]) {
      expect((await call(path, { key })).status).toBe(401);
      expect((await call(path, access(other))).status).toBe(404);
      expect((await call("/v1/watch/no%00such", access(created))).status).toBe(404);
    }
    expect(await system.delete(path, access(created))).toMatchObject({ status: 200, body: { deleted: true } });
    expect((await read(created)).status).toBe(404);
    expect(await system.stores.db.sql`select from watch_packages where watch_id = ${created.watch_id}`).toHaveLength(0);
    expect((await read(other)).status).toBe(200);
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

  test("with Postgres away, a read is degraded and a check is a 503", async () => {
    const created = await watch("a@1.0.0");
    await system.stores.postgres.stop();
    expect(await read(created)).toMatchObject({ status: 503, body: { degraded: true } });
    expect((await system.post("/v1/lockfile", "a==1")).status).toBe(503);
  });
});
