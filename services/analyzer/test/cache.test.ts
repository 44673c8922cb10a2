import { trimAnalysisCache } from "@cupel/scans";
import { startTestStores } from "@cupel/testing/stores";
import { afterAll, expect, test } from "vitest";
import { AnalysisCache, cacheKey, digestOfParts } from "../src/cache.ts";

const stores = await startTestStores();
afterAll(() => stores.close());
const cache = new AnalysisCache(stores.db.sql);
const entry = (cutShort = false) => ({
  inspection: { traces: { fuzzy: false }, unread: [{ file: "a\0b" }] },
  analysis: { cutShort },
});

test("the key covers every input", () => {
  const part = { name: "a", layout: "npm", bytes: Buffer.from("x") };
  const base = { kind: "npm_package", depth: "full", anomalies: [] };
  const parts = [
    {},
    { name: "b" },
    { layout: "upload" },
    { bytes: Buffer.from("y") },
    { subdirectory: "s" },
    { expectedPaths: ["p"] },
  ];
  const others = [{ kind: "archive" }, { depth: "lookup" }, { anomalies: [{}] }, { registryManifest: { scripts: {} } }];
  const keys = [
    ...parts.map((change) => cacheKey(digestOfParts([{ ...part, ...change }]), base)),
    ...others.map((change) => cacheKey(digestOfParts([part]), { ...base, ...change })),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

test("a result that was cut short is not kept, and one without TLSH digests misses when they are needed", async () => {
  expect(await cache.put("short", entry(true))).toBe(false);
  expect(await cache.get("short", false)).toBeUndefined();
  await cache.put("whole", entry());
  expect(await cache.get("whole", false)).toEqual(entry());
  expect(await cache.get("whole", true)).toBeUndefined();
});

test("trimming keeps the newest entries that fit", async () => {
  for (const key of ["old", "newer", "newest"]) await cache.put(key, entry());
  await trimAnalysisCache(stores.db, JSON.stringify(entry()).length * 2);
  expect((await stores.db.sql`select key from analysis_cache order by key`).map(({ key }) => key)).toEqual([
    "newer",
    "newest",
  ]);
});
