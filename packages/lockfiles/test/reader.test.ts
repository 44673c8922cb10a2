import { gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { expect, onTestFinished, test } from "vitest";
import { LockfileReader, parseLockfile } from "../src/index.ts";
import { SAMPLES, sample } from "./samples.ts";

function readerWith(limits = {}) {
  const reader = new LockfileReader(limits);
  onTestFinished(() => reader.close());
  return reader;
}

/** Off the fast path, and the library needs hundreds of bytes for each of these. */
const costlyYaml = `lockfileVersion: [\n${" [a, b],\n".repeat(800_000)} ]\n`;

test("a child process gives what parseLockfile gives, chains included", async () => {
  const reader = readerWith();
  const many = JSON.stringify({ packages: Array.from({ length: 4500 }, (_, index) => `p${index}@1.0.0`) });
  const hostile = sample("v3.package-lock.json").replace("sha512-AA", "a\\nb\\u0000");
  for (const text of [...Object.values(SAMPLES).map(([, content]) => content), many, hostile]) {
    const { via, ...data } = await reader.read(gzipSync(text));
    const { via: expectedVia, ...expected } = parseLockfile(text);
    expect(data).toEqual(expected);
    expect(await via(data.packages)).toEqual(await expectedVia(expected.packages));
  }
  await expect(reader.read("{ not json")).rejects.toMatchObject({ status: 400, code: "invalid_request" });
});

test.each([
  ["time", { cpuMs: 700, heapMiB: 2048 }],
  ["memory", { heapMiB: 48 }],
])("a file that takes too much %s is refused, and the reader goes on", async (resource, limits) => {
  const reader = readerWith({ ...limits, processes: 1, longestWaitMs: 60_000 });
  const refused = reader.read(costlyYaml).catch((error) => error);
  const queued = reader.read(sample("uv.lock"));
  expect((await reader.read(sample("v9.pnpm-lock.yaml"))).format).toBe("pnpm");
  expect(await refused).toMatchObject({ status: 400, message: expect.stringContaining(`too much ${resource}`) });
  expect((await queued).format).toBe("uv");
});

test("past the bytes in flight the answer is a 503, until there is room again", async () => {
  const reader = readerWith({ bytesInFlight: 4 * MiB });
  const large = sample("v3.package-lock.json") + " ".repeat(3 * MiB);
  const first = reader.read(large);
  await expect(reader.read(large)).rejects.toMatchObject({ status: 503, headers: { "Retry-After": "5" } });
  await first;
  expect((await reader.read(large)).packages).toHaveLength(2);
});

test("a parser that runs out of time on the clock, but not on the processor, is a 503", async () => {
  await expect(readerWith({ timeoutMs: 50 }).read(costlyYaml)).rejects.toMatchObject({
    status: 503,
    code: "overloaded",
  });
});

test("one caller never holds the last process, and its bodies are dropped when it leaves", async () => {
  const reader = readerWith({ processes: 2, waiting: 4, longestWaitMs: 60_000 });
  let hasLeft = false;
  const greedy = () => reader.read(costlyYaml, { caller: "greedy", gone: () => hasLeft }).catch(({ status }) => status);
  const held = [greedy(), greedy(), greedy()];
  expect(await greedy()).toBe(503);
  expect((await reader.read(sample("uv.lock"), { caller: "honest" })).format).toBe("uv");
  hasLeft = true;
  expect(await Promise.all(held)).toEqual([503, 503, 503]);
});

test("a list's items keep what an audit needs, also through a child process", async () => {
  const item = { name: "A", version: "1.0", ecosystem: "PyPI", line: 7, files: ["a-1.0.tar.gz"], via: ["top", "a"] };
  const packages = [
    { ...item, hashes: ["SHA256:AA", "nonsense"] },
    { ...item, hashes: ["sha256:aa", "sha256:bb"] },
  ];
  const read = await readerWith().read(gzipSync(JSON.stringify({ name: "nightly", packages })));
  expect(read.name).toBe("nightly");
  expect(read.packages).toMatchObject([{ name: "a", line: 7, hashes: ["sha256:aa", "sha256:bb"], files: item.files }]);
  expect(await read.via(read.packages)).toEqual([{ chain: ["top", "a"] }]);
  expect(() => parseLockfile(JSON.stringify({ packages: [{ ...item, files: ["a\nb"] }] }))).toThrow(/files must be/);
  expect(parseLockfile(sample("v3.package-lock.json")).name).toBeUndefined();
});
