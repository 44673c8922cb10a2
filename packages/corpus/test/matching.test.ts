import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Finding, KnownBad } from "@cupel/contract";
import { Corpus } from "@cupel/corpus";
import { listIndicators, removeIndicators, syncCorpus } from "@cupel/corpus/sync";
import { connect } from "@cupel/db";
import { fuzzyDigest } from "@cupel/engine/tlsh";
import { advisory, vulnerability, withdrawn, writeOsvFolder } from "@cupel/testing/osv";
import { startTestStores, type TestStores } from "@cupel/testing/stores";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { emptyCorpus, importCsv, npm, pypi, sha256, tracesOf, variedText } from "./helpers.ts";

const HOOK = "https://bad.example/hooks/0123456789abcdefghijSECRET";
const RECORDS = [
  advisory("always", { id: "MAL-1" }),
  advisory("once", { id: "MAL-2", versions: ["2.0.0"], aliases: ["GHSA-once", "CVE-1"] }),
  vulnerability("once", { id: "GHSA-once", versions: ["2.0.0"], cweIds: ["CWE-506"] }),
  vulnerability("buggy"),
  advisory("Py_Bad", { id: "MAL-3", ecosystem: "PyPI", versions: ["1.0"] }),
  advisory("dropper", {
    id: "MAL-4",
    iocs: {
      urls: [HOOK, "https://bad.example/get?id=1"],
      domains: ["c2.example", "api.ipify.org"],
      ips: ["203.0.113.9"],
      files: [{ path: "payload.js", digests: { sha256: sha256("payload") } }],
    },
    indicators: { evidence_files: [{ path: "util.js", sha256: sha256("cited") }] },
  }),
];

let stores: TestStores;
let corpus: Corpus;
const load = async (records) => syncCorpus(stores.db, { url: await writeOsvFolder(join(stores.dir, "osv"), records) });
const scan = (files, fuzzy = false) => corpus.matchArtifact({ publisherIds: [], traces: tracesOf(files, fuzzy) });
const ask = async (name, version, pinned) =>
  (await corpus.matchArtifact({ identity: { ecosystem: "npm", name, version, pinned }, publisherIds: [] })).knownBad;

beforeAll(async () => {
  stores = await startTestStores();
});
afterAll(() => stores?.close());
beforeEach(async () => {
  await emptyCorpus(stores.db);
  await load(RECORDS);
  corpus = new Corpus(stores.db, { maxAgeSeconds: 3600 });
});

describe("packages", () => {
  test("a reading that was made ahead of a slow body is made again", async () => {
    await corpus.warm();
    const matcher = corpus.readAhead();
    await corpus.state();
    await load([...RECORDS, advisory("late", { id: "MAL-9" })]);
    await sleep(300);
    expect((await matcher.matchPackages([npm("late")])).listings[0]?.ids).toEqual(["MAL-9"]);
  });

  test("the answer is the same before and after the filter has loaded", async () => {
    const ids = [
      npm("always"),
      npm("once", "2.0.0"),
      npm("once"),
      npm("once", "next"),
      npm("buggy"),
      pypi("py.bad", "1.0.0"),
    ];
    ids.push(pypi("always"), npm("ALWAYS"), npm("a\0b"), npm('"{,}\\'), npm("__proto__"), npm("\ud800"));
    const cold = await corpus.matchPackages(ids);
    await corpus.warm();
    expect(await corpus.matchPackages(ids)).toEqual(cold);
    const listed = cold.listings.flatMap((listing, index) => (listing ? [[index, ...listing.ids]] : []));
    expect(listed).toEqual([
      [0, "MAL-1"],
      [1, "MAL-2", "GHSA-once"],
      [5, "MAL-3"],
    ]);
    expect(cold.listings[0]).toMatchObject({ allVersionsOnly: true, firstSeen: "2025-03-04" });
    expect(cold.listings[1]).toMatchObject({ allVersionsOnly: false, aliases: ["CVE-1"] });
    expect([...cold.undecided]).toEqual([[3, expect.stringContaining("cannot be compared")]]);
  });

  test("a warm reader sees a sync, an import and a removal at once", async () => {
    const idsOfFresh = async () => {
      const { listings } = await corpus.matchPackages([npm("@a/fresh")]);
      await corpus.warm();
      return listings[0]?.ids;
    };
    expect(await idsOfFresh()).toBeUndefined();
    await load([...RECORDS, advisory("@a/fresh", { id: "MAL-9" })]);
    expect(await idsOfFresh()).toEqual(["MAL-9"]);
    await importCsv(stores.db, "package,npm:@a/fresh@1.0.0,team");
    expect(await idsOfFresh()).toEqual(["MAL-9", "team"]);
    expect(await removeIndicators(stores.db, "team")).toBe(1);
    expect(await idsOfFresh()).toEqual(["MAL-9"]);
  });

  test("an unpinned name is undecided unless it resolved to a listed version or every version is listed", async () => {
    expect(await ask("once", "1.0.0", true)).toEqual({ matched: false });
    expect(await ask("once", "1.0.0", false)).toEqual({ matched: null, reason: expect.stringContaining("Pin") });
    expect(await ask("once", undefined, false)).toMatchObject({ matched: null });
    expect(await ask("once", "2.0.0", false)).toMatchObject({ matched: true, match_type: "malicious_package" });
    expect(await ask("always", undefined, false)).toMatchObject({ matched: true, sources: ["MAL-1"] });
    expect(await ask("other", "1.0.0", false)).toEqual({ matched: false });
  });
});

describe("addresses", () => {
  test("an advisory's whole URL matches, and the report masks its secret", async () => {
    const { knownBad } = await scan({ "a.js": `post("${HOOK}?wait=true")` });
    expect(KnownBad.parse(knownBad)).toMatchObject({ matched: true, match_type: "embedded_ioc", sources: ["MAL-4"] });
    expect(knownBad.reason).not.toContain("SECRET");
  });

  test.each([
    "https://bad.example/hooks/other",
    `${HOOK}2`,
    "https://bad.example/get?id=2",
    "https://api.ipify.org",
    "https://notc2.example",
    "https://c2.example.com",
    "203.0.113.90",
  ])("%s is nothing: an indicator is never widened", async (address) => {
    expect(await scan({ "a.js": `get("${address}")` })).toMatchObject({ knownBad: { matched: false }, findings: [] });
  });

  test("an advisory's domain or IP, and a mention of anything, are findings", async () => {
    const { knownBad, findings } = await scan({
      "a.js": 'dns("x.c2.example");\ndial("203.0.113.9")',
      "README.md": HOOK,
    });
    expect(knownBad).toEqual({ matched: false });
    expect(findings.map((finding) => Finding.parse(finding))).toMatchObject([
      { rule_id: "indicator-host-used", evidence: { file: "a.js", line: 1, snippet: "x.c2.example" } },
      { rule_id: "indicator-host-used", evidence: { line: 2 } },
      { rule_id: "indicator-mentioned", evidence: { file: "README.md", snippet: "bad.example/hooks/0123***" } },
    ]);
  });

  test("an operator's domain matches where it is used, and not in a blocklist", async () => {
    await importCsv(stores.db, "domain,c2.example,team,2026-01-02");
    expect((await scan({ "a.js": 'get("https://x.c2.example/a")' })).knownBad).toMatchObject({
      match_type: "embedded_ioc",
      sources: ["team"],
      first_seen: "2026-01-02",
    });
    const list = Array.from({ length: 40 }, (_, n) => `h${n}.c2.example`).join("\n");
    const { knownBad, findings } = await scan({ "blocklist.txt": list });
    expect(knownBad.matched).toBe(false);
    expect(findings.map(({ occurrences }) => occurrences)).toEqual(Array(10).fill(40));
  });
});

describe("hashes and publishers", () => {
  test("a payload matches alone or as a member; a cited file is a finding", async () => {
    for (const files of ["payload", { "a.js": "", "deep/b.js": "payload" }]) {
      expect((await scan(files)).knownBad).toMatchObject({ match_type: "exact_hash", sources: ["MAL-4"] });
    }
    expect(await scan("cited")).toMatchObject({
      knownBad: { matched: false },
      findings: [{ rule_id: "indicator-cited-file" }],
    });
    expect(await corpus.lookupHash(`sha256:${sha256("payload")}`)).toMatchObject({ matched: true });
    expect(await corpus.lookupHash(sha256("cited"))).toEqual({ matched: false });
  });

  test("a near copy of an operator's file matches, and a scan without digests is not a miss", async () => {
    const original = variedText("a");
    await importCsv(stores.db, `tlsh,${fuzzyDigest(Buffer.from(original))},team`);
    const edited = { "a.js": original.replace("v7 ", "w7 ") };
    expect((await scan(edited, true)).knownBad).toMatchObject({ match_type: "fuzzy_hash", sources: ["team"] });
    expect((await scan({ "a.js": variedText("b") }, true)).knownBad).toEqual({ matched: false });
    expect((await scan(edited, false)).knownBad.matched).toBeNull();
  });

  test("a publisher matches on its own registry only", async () => {
    await importCsv(stores.db, "publisher,github:Crook,team");
    const by = async (id) => (await corpus.matchArtifact({ publisherIds: [id] })).knownBad;
    expect(await by("github:CROOK")).toMatchObject({ match_type: "known_publisher", sources: ["team"] });
    expect(await by("npm:crook")).toEqual({ matched: false });
  });

  test("a scanned package's hash is known-bad exactly while it is listed, and its files never are", async () => {
    const files = { "a.js": "ordinary", "b.js": "also ordinary" };
    const { targetHash } = tracesOf(files);
    const others = new Corpus(stores.db, { maxAgeSeconds: 0 });
    await Promise.all([corpus, corpus, corpus, others].map((one) => one.rememberPackageHash(npm("later"), targetHash)));
    expect(await corpus.lookupHash(targetHash)).toEqual({ matched: false });

    const listing = advisory("later", { id: "MAL-7", versions: ["1.0.0"] });
    await load([...RECORDS, listing]);
    expect(await corpus.lookupHash(targetHash)).toMatchObject({ match_type: "exact_hash", sources: ["MAL-7"] });
    expect((await scan(files)).knownBad.matched).toBe(true);
    expect((await scan("ordinary")).knownBad.matched).toBe(false);

    await load([...RECORDS, withdrawn(listing)]);
    expect(await corpus.lookupHash(targetHash)).toEqual({ matched: false });
  });
});

describe("failing closed", () => {
  test("with no corpus a miss is unchecked, and an operator's indicator still hits", async () => {
    await emptyCorpus(stores.db);
    await importCsv(stores.db, `sha256,${sha256("ours")},team`);
    expect(await corpus.state()).toMatchObject({ ready: false, firstSyncEnded: false, indicators: 1, syncedAt: null });
    expect((await scan("other")).knownBad).toEqual({ matched: null, reason: expect.stringContaining("cupel sync") });
    expect(await corpus.lookupHash(sha256("other"))).toMatchObject({ matched: null });
    expect(await corpus.lookupHash(sha256("ours"))).toMatchObject({ matched: true });
  });

  test("a stale corpus gives its hits and no misses, unless the age limit is off", async () => {
    await stores.db.sql`update corpus_state set synced_at = now() - interval '2 hours'`;
    expect(await ask("other", "1.0.0", true)).toEqual({ matched: null, reason: expect.stringContaining("stale") });
    expect(await corpus.matchPackages([npm("always")])).toMatchObject({
      state: { ready: false },
      listings: [{ ids: ["MAL-1"] }],
    });
    expect((await new Corpus(stores.db, { maxAgeSeconds: 0 }).state()).ready).toBe(true);
  });

  test("a warm miss costs one query, and without Postgres it throws", async () => {
    let queries = 0;
    const db = connect(stores.databaseUrl, { debug: () => queries++ });
    const reader = new Corpus(db, { maxAgeSeconds: 0 });
    const evidence = {
      identity: { ...npm("honest"), pinned: true },
      publisherIds: ["npm:someone"],
      traces: tracesOf({ "a.js": 'get("https://honest.example/a")' }),
    };
    await reader.warm();
    queries = 0;
    await reader.matchArtifact(evidence);
    expect(queries).toBe(1);
    await db.close();
    await expect(reader.matchArtifact(evidence)).rejects.toThrow();
  });
});

test("importing again adds nothing, keeps the earliest date, and outlasts a rebuild", async () => {
  expect(
    await importCsv(stores.db, "domain,a.example,one,2026-01-05", "domain,A.example,one", "domain,a.example,two"),
  ).toBe(2);
  expect(await importCsv(stores.db, "domain,a.example,one,2026-02-01")).toBe(0);
  await load(RECORDS.slice(1));
  expect(await removeIndicators(stores.db, "two")).toBe(1);
  expect(await listIndicators(stores.db)).toEqual([
    { type: "domain", value: "a.example", source: "one", firstSeen: "2026-01-05" },
  ]);
});
