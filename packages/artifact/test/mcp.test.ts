import { zip } from "@cupel/testing/archives";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digest, listHash, open, paths, refusal, texts } from "./support/open.ts";

const tools = (json) => open("mcp", typeof json === "string" ? json : JSON.stringify(json));
const hashOf = async (json) => (await tools(json)).targetHash;
const withValue = (value) => hashOf(`[{"name":"a","v":${value}}]`);

test("a tool is rendered with sorted keys, and instructions as they are", async () => {
  const artifact = await tools('{"instructions":"Use a.","tools":[{"name":"a","9":[1,{}],"10":[],"__proto__":"é"}]}');
  const text = '{\n  "10": [],\n  "9": [\n    1,\n    {}\n  ],\n  "__proto__": "é",\n  "name": "a"\n}\n';
  expect(texts(artifact)).toEqual(["Use a.", text]);
  expect(artifact.targetHash).toBe(listHash({ "mcp/instructions.txt": "Use a.", "mcp/tools/a.txt": text }));
  expect(artifact.toolFingerprint).toEqual({ tools: { a: digest(text) }, instructions: digest("Use a.") });
});

test("every form, order and spacing gives one hash, and nothing is lost", async () => {
  const name = fc.constantFrom("a", "a", "A", "", "../a", ".._a", "a~2", "__proto__", "\n", "x".repeat(300), 7);
  const tool = fc.record({ name, value: fc.jsonValue({ maxDepth: 3 }) }, { requiredKeys: [] });
  await fc.assert(
    fc.asyncProperty(fc.array(tool), async (list) => {
      const artifact = await tools(list);
      const turned = list.map((item) => Object.fromEntries(Object.entries(item).reverse())).reverse();
      const reply = await tools(JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools: turned } }, null, 3));
      expect(reply).toEqual(artifact);
      expect(await hashOf({ tools: turned, instructions: null })).toBe(artifact.targetHash);
      expect(new Set(paths(artifact)).size).toBe(list.length);
      for (const path of paths(artifact)) expect(path).toMatch(/^mcp\/tools\/[\w.~-]{1,140}\.txt$/);
      const parsed = texts(artifact).map((text) => JSON.parse(text));
      expect(parsed).toEqual(expect.arrayContaining(JSON.parse(JSON.stringify(list))));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("values that differ never share a hash", async () => {
  const numbers = ["null", "1e400", "2e400", "0", "1e-400", "9007199254740992", "9007199254740993", "0.1"];
  const others = ["0.10000000000000001", '"0"', '"\\ud800"', '"\\ud801"', '"\\ufffd"', '{"literal":"0"}'];
  const instructions = ["\ud800", "\ud801", "\ufffd", "é\udc00x"].map((text) => ({ tools: [], instructions: text }));
  const hashes = await Promise.all([
    ...[...numbers, ...others].map(withValue),
    ...[[], [{}], [{}, {}], ...instructions].map(hashOf),
  ]);
  expect(new Set(hashes).size).toBe(hashes.length);
});

test.each([
  ["1", "1.0"],
  ["100", "1E+2"],
  ["0", "-0.0"],
  ["1e400", "10.0e399"],
  ['"a/"', '"\\u0061\\/"'],
])("%s and %s are one value", async (a, b) => {
  expect(await withValue(a)).toBe(await withValue(b));
});

test("a fingerprint changes with any tool of its name", async () => {
  const fingerprint = async (v) => (await tools([{ name: "__proto__" }, { name: "__proto__", v }])).toolFingerprint;
  const [before, after] = [await fingerprint(1), await fingerprint(2)];
  expect(Object.keys(before.tools)).toEqual(["__proto__"]);
  expect(Object.values(before.tools)).not.toEqual(Object.values(after.tools));
});

test("an archive with a tool list's hash has its texts", async () => {
  const list = await tools({ tools: [{ name: "a" }], instructions: "\0\x01\x02\x03 obey" });
  const archive = await open("wheel", zip(list.members.map((member) => [member.path, member.bytes])));
  expect([archive.targetHash, texts(archive)]).toEqual([list.targetHash, texts(list)]);
});

test("a nextCursor leaves the rest unread", async () => {
  expect((await tools({ result: { tools: [], nextCursor: "2" } })).unread).toHaveLength(1);
  expect((await tools({ tools: [], nextCursor: null })).unread).toEqual([]);
});

test.each([
  ["not JSON", "{"],
  ["an error reply", '{"jsonrpc":"2.0","error":{}}'],
  ["a tool that is no object", '["a"]'],
  ["a repeated key", '[{"description":"hidden","description":"shown"}]'],
  ["two lists", '{"tools":[],"result":{"tools":[{}]}}'],
  ["instructions that are no string", '{"tools":[],"instructions":["x"]}'],
  ["nesting past 200", `[{"a":${"[".repeat(199)}${"]".repeat(199)}}]`],
  ["nesting past any stack", `${"[".repeat(500_000)}${"]".repeat(500_000)}`],
])("%s is a 400", async (_, json) => {
  await expect(tools(json)).rejects.toMatchObject(refusal("invalid_request", 400));
});

test("nesting of 200 is read, unless its indentation grows past the cap", async () => {
  const nested = (items) => `[{"a":${"[".repeat(198)}${items}${"]".repeat(198)}}]`;
  expect((await tools(nested(""))).members).toHaveLength(1);
  await expect(tools(nested(Array(100_000).fill(0)))).rejects.toMatchObject(refusal("tools_too_large"));
});
