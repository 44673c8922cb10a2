import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { ECOSYSTEMS } from "@cupel/contract";
import { Corpus } from "@cupel/corpus";
import { SyncError, syncCorpus } from "@cupel/corpus/sync";
import { zip } from "@cupel/testing/archives";
import {
  advisory,
  type OsvBucket,
  startOsvBucket,
  vulnerability,
  withdrawn,
  writeOsvFolder,
  zipOf,
} from "@cupel/testing/osv";
import { startTestStores, type TestStores } from "@cupel/testing/stores";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { ZipFile } from "yazl";
import { secondsUntilNext } from "../src/sync/schedule.ts";
import { emptyCorpus, npm } from "./helpers.ts";

const at = (hour) => new Date(Date.parse("2025-06-10T00:00:00Z") + hour * 3600_000).toISOString();
const OLD = Array.from({ length: 60 }, (_, n) =>
  n === 3 ? vulnerability("old-3", { cweIds: ["CWE-506"] }) : advisory(`old-${n}`),
);
const BASE = [...OLD, advisory("newest", { modified: at(0) })];
const FRESH = advisory("fresh", { modified: at(5) });

let stores: TestStores;
let corpus: Corpus;
let bucket: OsvBucket;
const sync = (options = {}) => syncCorpus(stores.db, { url: bucket.url, ...options });
const modes = async (options = {}) => (await sync(options)).feeds.slice(0, 2).map(({ mode }) => mode);
const isListed = async (name, version = "1.0.0") =>
  Boolean((await corpus.matchPackages([npm(name, version)])).listings[0]);
const makeRebuildDue = () => stores.db.sql`update corpus_feeds set progress = progress::jsonb || '{"rebuiltAt":0}'`;

beforeAll(async () => {
  stores = await startTestStores();
  corpus = new Corpus(stores.db, { maxAgeSeconds: 3600 });
});
afterAll(() => stores?.close());
beforeEach(() => emptyCorpus(stores.db));

describe("from the zips alone", () => {
  beforeEach(async () => {
    bucket = await startOsvBucket(BASE);
    expect(await modes()).toEqual(["full", "full"]);
  });
  afterEach(() => bucket.close());

  test("an unchanged zip is neither downloaded nor imported, but counts as a sync", async () => {
    const before = await corpus.state();
    expect(before).toMatchObject({ ready: true, advisories: 61, newestAdvisoryAt: at(0), lastError: null });
    expect(await modes()).toEqual(["unchanged", "unchanged"]);
    expect(bucket.requests).toContain("npm/all.zip 304");
    expect((await corpus.state()).syncedAt > before.syncedAt).toBe(true);
  });

  test("a rebuild writes only what changed: added, withdrawn, corrected, dropped, reclassified", async () => {
    const changed = [withdrawn(OLD[0]), advisory("old-1", { versions: ["2.0.0"] }), vulnerability("old-3")];
    await bucket.publish([...BASE.slice(5), OLD[4], ...changed, FRESH]);
    expect((await sync()).feeds[0]).toMatchObject({ mode: "rebuild", written: 2, removed: 3 });
    const names = ["old-0", "old-1", "old-2", "old-3", "old-4", "fresh"];
    expect(await Promise.all(names.map((name) => isListed(name)))).toEqual([false, false, false, false, true, true]);
    expect(await isListed("old-1", "2.0.0")).toBe(true);
  });

  test("a bad record is counted, and keeps its earlier form", async () => {
    const body = await zipOf([...BASE.slice(1), FRESH], { [`${OLD[0].id}.json`]: "{ cut", "README.txt": "no record" });
    bucket.faults.set("npm/all.zip", { body });
    await sync();
    expect(await corpus.state()).toMatchObject({ badRecords: 1, advisories: 62, lastError: null });
    expect(await isListed("old-0")).toBe(true);
  });

  const flipped = async () => {
    const bytes = await zip(
      BASE.map((record) => [`${record.id}.json`, JSON.stringify(record)]),
      { compress: false },
    );
    bytes.write("olD-59", bytes.indexOf("old-59"));
    return bytes;
  };
  const garbled = () => zipOf([FRESH], Object.fromEntries(BASE.map(({ id }) => [`${id}.json`, "<html>"])));
  const fillers = Array.from({ length: 90 }, (_, n) => vulnerability(`filler-${n}`));

  test.each([
    ["a cut download", async () => "cut", /cut short/],
    ["a server error", async () => ({ status: 503 }), /HTTP 503/],
    ["a missing zip", async () => ({ status: 404 }), /not found/],
    ["a proxy's page", async () => ({ body: "<html>Sign in</html>" }), /corrupt/],
    ["no bytes", async () => ({ body: "" }), /corrupt/],
    ["a truncated zip", async () => ({ body: (await zipOf(BASE)).subarray(0, -30) }), /corrupt/],
    ["a flipped bit", async () => ({ body: await flipped() }), /checksum/],
    ["an empty zip", async () => ({ body: await zipOf([]) }), /empty/],
    [
      "half the records",
      async () => ({ body: await zipOf([FRESH, ...BASE.slice(0, 39)]) }),
      /shrank from 81 records to 40/,
    ],
    ["mostly bad records", async () => ({ body: await garbled() }), /61 unreadable/],
    ["no malware", async () => ({ body: await zipOf(fillers) }), /lacks 61 of the 61/],
  ])("%s leaves the last good corpus, and says why", async (_, fault, why) => {
    const before = await corpus.state();
    await bucket.publish([...BASE, FRESH]);
    bucket.faults.set("npm/all.zip", await fault());
    expect((await sync()).lastError).toMatch(why);
    expect(await corpus.state()).toEqual({ ...before, lastError: expect.stringMatching(why) });
    expect([await isListed("old-59"), await isListed("fresh")]).toEqual([true, false]);

    bucket.faults.clear();
    await sync();
    expect(await corpus.state()).toMatchObject({ lastError: null, advisories: 62 });
  });

  const matchOne = (ecosystem, from = corpus) => from.matchPackages([{ ecosystem, name: "a", version: "1.0.0" }]);

  test.each(["PyPI", "Go"])("a broken %s feed goes stale by itself, and does not stop the others", async (broken) => {
    await stores.db.sql`update corpus_state set synced_at = now() - interval '2 hours'`;
    await bucket.publish([...BASE, FRESH, advisory("a", { ecosystem: "NuGet" })]);
    bucket.faults.set(`${broken}/all.zip`, { status: 500 });
    for (const _ of [1, 2]) expect((await sync()).lastError).toBe(`${broken}/all.zip was answered with HTTP 500.`);
    expect(await isListed("fresh")).toBe(true);
    expect(await matchOne("NuGet")).toMatchObject({ state: { ready: true }, listings: [{}] });
    expect((await matchOne(broken)).state).toMatchObject({
      ready: false,
      reason: expect.stringContaining(`${broken} is stale`),
    });
    const scanOf = (ecosystem) =>
      corpus.matchArtifact({ identity: { ecosystem, name: "a", version: "1.0.0", pinned: true }, publisherIds: [] });
    expect([(await scanOf("npm")).knownBad.matched, (await scanOf(broken)).knownBad.matched]).toEqual([false, null]);
    bucket.faults.clear();
    await sync();
    expect((await matchOne(broken)).state).toMatchObject({ ready: true, lastError: null });
  });

  test.each([403, 404])(
    "a source that never had a zip (%d) is healthy, and that ecosystem is undecided",
    async (status) => {
      await emptyCorpus(stores.db);
      for (const ecosystem of ECOSYSTEMS.slice(2)) bucket.faults.set(`${ecosystem}/all.zip`, { status });
      expect((await sync()).lastError).toBeNull();
      const { state, undecided } = await matchOne("Go");
      expect(state).toMatchObject({ ready: true, withoutFeed: ECOSYSTEMS.slice(2) });
      expect(undecided.get(0)).toContain("Go/all.zip");
    },
  );

  test("a corpus of release 0.1.0 has no other feeds until it is synced", async () => {
    await stores.db.sql`update corpus_state set feeds = null`;
    await stores.db.sql`delete from corpus_feeds where ecosystem not in ('npm', 'PyPI')`;
    expect(await corpus.state()).toMatchObject({ ready: true, withoutFeed: ECOSYSTEMS.slice(2) });
    expect((await sync()).feeds.map(({ mode }) => mode).slice(1, 3)).toEqual(["unchanged", "full"]);
    expect((await matchOne("Go")).undecided.size).toBe(0);
  });

  test("a zip that disappears is a failure until the operator accepts it", async () => {
    bucket.faults.set("Go/all.zip", { status: 404 });
    expect((await sync()).lastError).toMatch("CUPEL_SYNC_ACCEPT_LOSS");
    await sync({ acceptLoss: true });
    await sync();
    expect(await corpus.state()).toMatchObject({ lastError: null, withoutFeed: ["Go"] });
  });

  test("the operator can accept a loss", async () => {
    await bucket.publish([FRESH]);
    expect((await sync()).lastError).toMatch("CUPEL_SYNC_ACCEPT_LOSS");
    expect((await sync({ acceptLoss: true })).advisories).toBe(1);
  });

  test("a stopped sync is not a failed one", async () => {
    await bucket.publish([...BASE, FRESH]);
    bucket.faults.set("npm/all.zip", "stall");
    const stopper = new AbortController();
    bucket.requests.length = 0;
    const syncing = sync({ signal: stopper.signal });
    await expect.poll(() => bucket.requests).toContain("npm/all.zip 200");
    stopper.abort();
    await expect(syncing).rejects.toThrow(/abort/i);
    expect((await corpus.state()).lastError).toBeNull();
  });
});

describe("with a list of changes", () => {
  const publish = (records, zipped = BASE) => bucket.publish(records, { changes: true, zipped });
  const downloads = () => bucket.requests.splice(0).filter((request) => !request.includes(".csv"));

  beforeEach(async () => {
    bucket = await startOsvBucket(BASE, { changes: true });
    await sync();
    expect(downloads()).toEqual(ECOSYSTEMS.map((ecosystem) => `${ecosystem}/all.zip 200`));
  });
  afterEach(() => bucket.close());

  test("only new changes are downloaded, and only once", async () => {
    const ordinary = vulnerability("buggy", { modified: at(2) });
    await publish([...BASE.slice(1), withdrawn(OLD[0], at(1)), ordinary, FRESH]);
    expect(await modes()).toEqual(["incremental", "unchanged"]);
    expect(downloads().sort()).toEqual([OLD[0], ordinary, FRESH].map(({ id }) => `npm/${id}.json 200`).sort());
    expect([await isListed("fresh"), await isListed("old-0"), await isListed("buggy")]).toEqual([true, false, false]);
    expect(await modes()).toEqual(["unchanged", "unchanged"]);
    expect(downloads()).toEqual([]);
  });

  test("a record that arrives late, or after one dated in the future, is not missed", async () => {
    const future = advisory("future", { modified: "2999-01-01T00:00:00Z" });
    await publish([...BASE, FRESH]);
    await sync();
    await publish([...BASE, FRESH, advisory("late", { modified: at(1) }), future]);
    await sync();
    expect(await isListed("late")).toBe(true);
    await publish([...BASE, future, advisory("today", { modified: new Date().toISOString() })]);
    await sync();
    expect(await isListed("today")).toBe(true);
  });

  test("a rebuild from a lagging zip keeps the newer changes, and drops what left the feed", async () => {
    const current = [...BASE.slice(2), withdrawn(OLD[0], at(1)), FRESH];
    await publish(current);
    await sync();
    expect(await isListed("old-1")).toBe(true);
    await publish(current, [OLD[0], ...BASE.slice(2)]);
    await makeRebuildDue();
    for (const { id } of [OLD[0], FRESH]) bucket.faults.set(`npm/${id}.json`, { body: "{" });
    expect((await modes())[0]).toBe("rebuild");
    expect([await isListed("fresh"), await isListed("old-0"), await isListed("old-1")]).toEqual([true, false, false]);
  });

  test("an empty list is no list, so the zip is used", async () => {
    await publish([...BASE, FRESH], [...BASE, FRESH]);
    bucket.faults.set("npm/modified_id.csv", { body: "" });
    expect(await modes()).toEqual(["rebuild", "unchanged"]);
  });

  test("a first import replays what is newer than its zip", async () => {
    await emptyCorpus(stores.db);
    await publish([...BASE.slice(1), withdrawn(OLD[0], at(1)), FRESH]);
    expect(await modes()).toEqual(["full", "full"]);
    expect([await isListed("fresh"), await isListed("old-0")]).toEqual([true, false]);
  });

  test.each([
    ["unreadable", { body: "{" }],
    ["absent", { status: 404 }],
  ])("an %s record is counted and asked for again", async (_, fault) => {
    await publish([...BASE, FRESH, advisory("other", { modified: at(6) })]);
    bucket.faults.set(`npm/${FRESH.id}.json`, fault);
    expect(await sync()).toMatchObject({ badRecords: 1, advisories: 62 });
    bucket.faults.clear();
    expect(await sync()).toMatchObject({ badRecords: 0, advisories: 63 });
  });

  test("when the changed records are all absent, the corpus is not called current", async () => {
    const many = Array.from({ length: 12 }, (_, n) => advisory(`new-${n}`, { modified: at(1) }));
    await publish([...BASE, ...many]);
    for (const { id } of many) bucket.faults.set(`npm/${id}.json`, { status: 404 });
    expect((await sync()).lastError).toMatch(/12 of the 12/);
    await publish([...BASE, ...many], [...BASE, ...many]);
    expect(await sync()).toMatchObject({ badRecords: 0, advisories: 73 });
  });

  test.each([
    [`npm/${FRESH.id}.json`, { status: 500 }],
    [`npm/${FRESH.id}.json`, "cut"],
    ["npm/modified_id.csv", { status: 500 }],
    ["npm/modified_id.csv", { body: "<html>Sign in</html>" }],
  ])("%s with %j applies nothing", async (path, fault) => {
    await publish([...BASE, FRESH, advisory("other", { modified: at(6) })]);
    bucket.faults.set(path, fault);
    expect((await sync()).lastError).toMatch(path);
    expect(await isListed("other")).toBe(false);
  });
});

describe("from a folder", () => {
  test("a ZIP64 file is read, and touching it does not import it again", async () => {
    const dir = join(stores.dir, "with space");
    const url = await writeOsvFolder(dir, []);
    const archive = new ZipFile();
    for (const record of [advisory('odd\\"{name}'), { ...FRESH, summary: "tab\t\\N" }]) {
      archive.addBuffer(Buffer.from(JSON.stringify(record)), `${record.id}.json`, { forceZip64Format: true });
    }
    archive.end({ forceZip64Format: true });
    const path = join(dir, "npm/all.zip");
    writeFileSync(path, Buffer.concat(await archive.outputStream.toArray()));
    expect((await syncCorpus(stores.db, { url })).advisories).toBe(2);
    expect(await isListed('odd\\"{name}')).toBe(true);
    writeFileSync(path, readFileSync(path));
    expect((await syncCorpus(stores.db, { url })).feeds[0].mode).toBe("unchanged");
  });

  test("a first sync that fails has ended, and leaves no corpus", async () => {
    await expect(syncCorpus(stores.db, { url: `file://${stores.dir}/nowhere` })).rejects.toThrow("not found");
    expect(await corpus.state()).toMatchObject({
      ready: false,
      firstSyncEnded: true,
      reason: expect.stringContaining("not found"),
    });
  });
});

test("an unreachable feed is reported without its address or password", async () => {
  const closed = await startOsvBucket();
  await closed.close();
  await expect(syncCorpus(stores.db, { url: closed.url.replace("//", "//user:hunter2@") })).rejects.toThrow(SyncError);
  expect((await corpus.state()).lastError).toBe("npm/all.zip could not be read (ECONNREFUSED).");
});

test("downloads go through the proxy that the environment names", async () => {
  const behind = await startOsvBucket(BASE);
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    get(request.url, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  for (const name of ["http_proxy", "HTTP_PROXY"]) vi.stubEnv(name, `http://127.0.0.1:${proxy.address().port}`);
  for (const name of ["no_proxy", "NO_PROXY", "npm_config_no_proxy", "npm_config_http_proxy"]) vi.stubEnv(name, "");
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    proxy.close().closeAllConnections();
    await behind.close();
  });
  expect((await syncCorpus(stores.db, { url: behind.url })).advisories).toBe(61);
  expect(asked).toContain(`${behind.url}/npm/all.zip`);
});

test("retries start early and back off to the interval", () => {
  expect([0, 1, 2, 3, 9, 5000].map((failures) => secondsUntilNext(300, failures))).toEqual([300, 2, 4, 8, 300, 300]);
});
