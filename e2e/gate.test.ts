import { afterAll, beforeAll, expect, test } from "vitest";
import { installs } from "./gate/installs.ts";
import { MISSING } from "./gate/managers.ts";
import { protocol } from "./gate/protocol.ts";
import { startWorld } from "./gate/world.ts";

let world;
beforeAll(async () => {
  if (MISSING.length > 0) console.warn(`Not installed, so their gate tests are skipped: ${MISSING.join(", ")}`);
  world = await startWorld();
});
afterAll(() => world?.close());

installs(() => world);
protocol(() => world);

test.runIf(process.env.CUPEL_TEST_MANAGERS === "all")("no package manager is missing", () => {
  expect(MISSING).toEqual([]);
});

test("the gate logged no fault and no key", () => {
  const faults = world.system.logs.filter((line) => /request failed|unhandled|cupelr?_[0-9a-f]{64}/.test(line));
  expect(faults).toEqual([]);
});
