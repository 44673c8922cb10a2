import { readFileSync } from "node:fs";
import { tarball, zip } from "@cupel/testing/archives";
import { expect, test } from "vitest";
import { openArtifact } from "../src/index.ts";

const page = readFileSync(new URL("../../../docs/hashing.md", import.meta.url), "utf8");
const vectors = [...page.matchAll(/^\| (\w+) +\| `(.+)` +\| `(sha256:\w+)` +\|$/gm)].map((row) => row.slice(1));

async function part(layout, input, name = "sample") {
  if (layout === "file") return { name, layout, bytes: Buffer.from(input) };
  if (layout === "mcp") return { name, layout, bytes: Buffer.from(JSON.stringify(input)) };
  const isZip = layout === "wheel" || layout === "clawhub";
  return { name, layout, bytes: await (isZip ? zip(input) : tarball(input, { prefix: "" })) };
}

const release = (files) =>
  Object.entries(files).map(([name, input]) => part(name.endsWith(".whl") ? "wheel" : "sdist", input, name));

test("the page has a vector for each kind of target", () => {
  const kinds = ["file", "npm", "github", "sdist", "wheel", "clawhub", "upload", "release", "mcp"];
  expect(new Set(vectors.map(([kind]) => kind))).toEqual(new Set(kinds));
});

test.each(vectors)("%s %s", async (kind, json, targetHash) => {
  const input = JSON.parse(json);
  const parts = await Promise.all(kind === "release" ? release(input) : [part(kind, input)]);
  expect((await openArtifact(parts)).targetHash).toBe(targetHash);
});
