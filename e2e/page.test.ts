import { afterAll, afterEach, beforeAll } from "vitest";
import { lockfiles } from "./page/lockfiles.ts";
import { others } from "./page/others.ts";
import { scans } from "./page/scans.ts";
import { startWorld } from "./page/world.ts";

let world;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world?.close());
afterEach(() => world.endTest());

for (const group of [lockfiles, scans, others]) group(() => world);
