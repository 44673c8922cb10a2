import { join } from "node:path";
import { Corpus } from "@cupel/corpus";
import { syncCorpus } from "@cupel/corpus/sync";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { startTestStores } from "@cupel/testing/stores";
import { afterAll, beforeAll, expect, test } from "vitest";
import { npm, tracesOf } from "./helpers.ts";

let stores;
let corpus;

beforeAll(async () => {
  stores = await startTestStores();
  const records = [advisory("always", { id: "MAL-1" }), advisory("once", { id: "MAL-2", versions: ["2.0.0"] })];
  await syncCorpus(stores.db, { url: await writeOsvFolder(join(stores.dir, "osv"), records) });
  corpus = new Corpus(stores.db, { maxAgeSeconds: 3600 });
});
afterAll(() => stores?.close());

const carrying = (how, name, version) =>
  corpus.matchArtifact({
    publisherIds: [],
    traces: tracesOf({ "a.js": "1" }),
    carried: [{ ...npm(name, version), how, file: "a/package.json" }],
  });

test.each([
  ["bundled", "once", "2.0.0", "MAL-2"],
  ["pinned", "once", "2.0.0", "MAL-2"],
  ["pinned", "always", "1.0.0", "MAL-1"],
])("an artifact that has %s %s@%s is known malware", async (how, name, version, id) => {
  const { knownBad } = await carrying(how, name, version);
  expect(knownBad).toMatchObject({ matched: true, match_type: "malicious_package", sources: [id] });
  expect(knownBad.reason).toContain(`${name}@${version}`);
});

test.each([
  ["bundled", "once", "2.0.1"],
  ["fixture", "always", "1.0.0"],
])("one that has %s %s@%s is clear", async (how, name, version) => {
  expect(await carrying(how, name, version)).toMatchObject({ knownBad: { matched: false }, findings: [] });
});

test.each([
  ["bundled", "always", "1.0.0"],
  ["fixture", "once", "2.0.0"],
  ["pinned", "always", "0.0.1-security"],
])("one that has %s %s@%s, which may be innocent, is flagged", async (how, name, version) => {
  expect(await carrying(how, name, version)).toMatchObject({
    knownBad: { matched: false },
    findings: [{ rule_id: "listed-package-bundled", evidence: { file: "a/package.json" } }],
  });
});
