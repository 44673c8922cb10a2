import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { syncCorpus } from "@cupel/corpus/sync";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GO_SAMPLES, sample } from "../packages/lockfiles/test/samples.ts";
import { commitOn, folder, git, packageLock, repository } from "./cli/workspace.ts";

const LISTED = [
  advisory("listed", { id: "MAL-2025-9", versions: ["2.0.0"] }),
  advisory("bad-py", { ecosystem: "PyPI" }),
  advisory("leaf", { ecosystem: "crates.io", events: [{ introduced: "1.5.0" }, { fixed: "2.0.3" }] }),
  advisory("leaf", { ecosystem: "RubyGems", versions: ["2"] }),
  advisory("LEAF", { ecosystem: "NuGet", versions: ["2.0.0.0"] }),
  advisory("example.com/leaf", { ecosystem: "Go", versions: ["2.0.0"] }),
];
const [GOOD, BAD] = ["1.0.0", "2.0.0"].map((listed) => packageLock({ listed }));
const LOCK = "package-lock.json";

let system, osv;
async function check(cwd, ...args) {
  const { stdout } = await system.cupel(["check", ...args, "-f", "json"], { cwd, env: { CUPEL_URL: system.url } });
  return JSON.parse(stdout);
}
const spansIn = ({ history }) =>
  history.map(
    ({ file, from, to, branches }) => `${file} ${from.date.slice(8, 10)}-${to?.date.slice(8, 10) ?? branches}`,
  );

function started(files) {
  const dir = folder();
  git(dir, "init", "-b", "main");
  commitOn(dir, 1, files);
  return dir;
}

beforeAll(async () => {
  system = await startSystem({ services: ["gateway"] });
  osv = join(system.stores.dir, "osv");
  await syncCorpus(system.stores.db, { url: await writeOsvFolder(osv, LISTED) });
});
afterAll(() => system?.close());

describe("cupel check --history", () => {
  test("gives each time that a file held a listed version, through renames and on other branches", async () => {
    const dir = started({ [LOCK]: GOOD });
    const from = commitOn(dir, 2, { [LOCK]: BAD });
    mkdirSync(join(dir, "web"));
    git(dir, "mv", LOCK, "web");
    commitOn(dir, 3, { [`web/${LOCK}`]: packageLock({ listed: "2.0.0", other: "1.0.0" }) });
    const to = commitOn(dir, 5, { [`web/${LOCK}`]: GOOD });
    git(dir, "switch", "-c", "unmerged");
    commitOn(dir, 7, { [`web/${LOCK}`]: BAD, "requirements.txt": "Bad_Py>=1\n" });
    git(dir, "switch", "main");

    expect((await check(dir)).exit_code).toBe(0);
    const report = await check(dir, "--history");
    expect(report.exit_code).toBe(1);
    expect(spansIn(report)).toEqual([`web/${LOCK} 02-05`, "requirements.txt 07-unmerged", `web/${LOCK} 07-unmerged`]);
    expect(report.history[0]).toMatchObject({
      ...{ name: "listed", version: "2.0.0", ids: ["MAL-2025-9"], earlier_files: [LOCK] },
      from: { commit: from, date: "2025-03-02T12:00:00Z" },
      to: { commit: to, date: "2025-03-05T12:00:00Z" },
    });
    expect(report.history[1].to).toBeNull();
    expect(spansIn(await check(dir, "--history", "--exclude", "*.json"))).toEqual(["requirements.txt 07-unmerged"]);

    const elsewhere = folder();
    git(elsewhere, "clone", "--bare", dir, "bare");
    git(elsewhere, "clone", "--depth=1", `file://${dir}`, "shallow");
    expect((await check(elsewhere, "--history", "bare")).history).toHaveLength(3);
    expect(await check(elsewhere, "--history", "shallow")).toMatchObject({
      exit_code: 2,
      history: [],
      unchecked: [{ reason: expect.stringContaining("shallow") }],
    });
  });

  test("a span lasts until the last branch lets go, and an unreadable version is a gap that does not end it", async () => {
    const dir = started({ [LOCK]: GOOD });
    git(dir, "switch", "-c", "update");
    commitOn(dir, 2, { [LOCK]: BAD });
    git(dir, "switch", "main");
    commitOn(dir, 3, { a: "" });
    git(dir, "merge", "--no-commit", "update");
    commitOn(dir, 4, {});
    commitOn(dir, 5, { [LOCK]: "<<<<<<< HEAD\n" });
    commitOn(dir, 6, { [LOCK]: GOOD });
    git(dir, "switch", "update");
    commitOn(dir, 7, { b: "" });
    git(dir, "switch", "main");
    expect(spansIn(await check(dir, "--history"))).toEqual([`${LOCK} 02-update`]);
    git(dir, "merge", "--no-commit", "update");
    commitOn(dir, 8, {});
    git(dir, "branch", "-d", "update");
    const report = await check(dir, "--history");
    expect(spansIn(report)).toEqual([`${LOCK} 02-08`]);
    expect(report.unchecked).toMatchObject([{ subject: LOCK, reason: expect.stringMatching(/2025-03-05.*conflict/) }]);
  });

  test("passes a clean history, and does not pass a folder that has none", async () => {
    expect(await check(started({ [LOCK]: GOOD }), "--history")).toMatchObject({ exit_code: 0, history: [] });
    expect((await check(folder({ [LOCK]: GOOD }), "--history")).exit_code).toBe(2);
  });
});

describe("a mixed monorepo", () => {
  const files = {
    [LOCK]: GOOD,
    ...Object.fromEntries(["Cargo.lock", "Gemfile.lock", "packages.lock.json"].map((name) => [name, sample(name)])),
    ...Object.fromEntries(Object.entries(GO_SAMPLES).map(([name, [, text]]) => [name, text])),
    "tidied/go.sum": "",
  };

  test("is checked in every language, now and in its history, and each hit says what to do", async () => {
    const report = await check(repository(files), "--history");
    const holders = ["Cargo.lock", "Gemfile.lock", "go.mod", "go.sum", "packages.lock.json"];
    expect([report.history.map(({ file }) => file), report.unchecked]).toEqual([holders, []]);
    const steps = [
      "Update or remove top in app, the direct dependency that brings it in.",
      "The nearest version known not to be listed is 2.0.3.",
      "Run: cargo update leaf@2.0.0 --precise 2.0.3",
      expect.stringContaining("rotate every secret"),
    ];
    expect(report.problems[0].next_steps).toEqual(steps);
    const { body } = await system.post("/v1/lockfile/diff", { base: "", head: files["Cargo.lock"] });
    expect(body).toMatchObject({ format: "cargo", malicious: [{ ecosystem: "crates.io", next_steps: steps }] });
  });

  test("is looked up by an audit, which bills nothing that it cannot scan", async () => {
    const key = await system.key();
    const { stdout } = await system.cupel(["audit", "Cargo.lock", "-f", "json"], {
      cwd: folder(files),
      env: { CUPEL_URL: system.url, CUPEL_API_KEY: key },
    });
    expect(JSON.parse(stdout)).toMatchObject({ exit_code: 1, problems: [{ subject: "cargo:leaf@2.0.0" }] });
    const { body } = await system.post("/v1/audits?dry_run=true", { packages: ["a@1.0.0", "gem:leaf@2"] }, { key });
    expect(body.total).toBe(1);
  });

  test("with only the npm and PyPI zips, the command skips the other files and the service calls them unverified", async () => {
    for (const ecosystem of ["crates.io", "Go", "RubyGems", "NuGet"]) rmSync(join(osv, ecosystem), { recursive: true });
    await syncCorpus(system.stores.db, { url: `file://${osv}`, acceptLoss: true });
    const dir = repository({ ...files, "broken/Cargo.lock": "[[" });
    const report = await check(dir, "--history");
    expect(report).toMatchObject({ exit_code: 0, checked: 1 });
    expect(report.skipped.map(({ subject }) => subject)).toContain("Cargo.lock");
    expect((await check(dir, "Cargo.lock", LOCK)).exit_code).toBe(2);
    const { body } = await system.post("/v1/lockfile", { lockfile: files["Cargo.lock"] });
    expect(body).toMatchObject({ all_clear: false, checked: 0, unverified: [{ name: "leaf" }, { name: "top" }] });
  });
});
