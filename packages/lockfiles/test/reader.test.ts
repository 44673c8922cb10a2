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
  ["time", { timeoutMs: 2500, heapMiB: 2048 }],
  ["memory", { heapMiB: 48 }],
])("a file that takes too much %s is refused, and the reader goes on", async (resource, limits) => {
  const reader = readerWith({ ...limits, processes: 1 });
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
