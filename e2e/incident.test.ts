// Follows docs/incident.md, with the commands that it shows.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { commitOn, folder, git, packageLock, write } from "./cli/workspace.ts";
import { startWorld } from "./gate/world.ts";

const page = readFileSync(new URL("../docs/incident.md", import.meta.url), "utf8");
const [importList, history, exposure] = [...page.matchAll(/^```sh\ncupel (.*)/gm)].map(([, line]) => line.split(" "));

let world;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world?.close());

test("the page leads from a vendor's list to the repositories and keys that held it, with dates", async () => {
  const { system, gate, publish } = world;
  await publish("leaf", "1.0.1");
  const cwd = folder({ "affected.csv": "Package,Version,First seen\nleaf,1.0.1,2025-03-04\n" });
  function repository(name, versions) {
    const dir = write(join(cwd, "repos", name), { README: name });
    git(dir, "init", "-b", "main");
    for (const [day, leaf] of versions) commitOn(dir, day, { "package-lock.json": packageLock({ leaf }) });
    return dir;
  }
  const blog = repository("blog", [[5, "1.0.1"]]);
  repository("shop", Object.entries({ 1: "1.0.0", 4: "1.0.1", 7: "1.0.0" }));
  repository("wiki", [[2, "1.0.0"]]);

  const newKey = async (name) => (await system.cupel(["keys", "create", "--unmetered", "--name", name])).stdout.trim();
  const [ci, laptop] = [await newKey("ci"), await newKey("laptop")];
  const env = { CUPEL_URL: system.url, CUPEL_API_KEY: ci };
  expect((await system.cupel(["watch", "add"], { cwd: blog, env })).status).toBe(0);
  expect((await gate.get("/npm/leaf/-/leaf-1.0.1.tgz", { key: laptop })).status).toBe(200);

  expect((await system.cupel(importList, { cwd })).status).toBe(0);

  const expanded = history.flatMap((word) => (word === "repos/*" ? ["repos/blog", "repos/shop", "repos/wiki"] : word));
  const past = await system.cupel([...expanded, "-f", "json"], { cwd, env });
  const day = (point) => point?.date.slice(0, 10) ?? "now";
  expect(past.status).toBe(1);
  expect(JSON.parse(past.stdout).history.map(({ file, from, to }) => [file, day(from), day(to)])).toEqual([
    ["repos/blog/package-lock.json", "2025-03-05", "now"],
    ["repos/shop/package-lock.json", "2025-03-04", "2025-03-07"],
  ]);

  const keys = await system.cupel(exposure, { cwd });
  expect(keys.status).toBe(1);
  expect(keys.stdout).toMatch(/watched as "blog" by \S+ \(ci\), since \d{4}-/);
  expect(keys.stdout).toMatch(/downloaded through the gate by \S+ \(laptop\), at \d{4}-/);

  const mend = await system.cupel(["check"], { cwd: blog, env });
  expect(mend.stdout).toMatch(/incident-42[\s\S]*[Rr]otate/);
});
