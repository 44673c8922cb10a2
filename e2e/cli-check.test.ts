import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { syncCorpus } from "@cupel/corpus/sync";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { send, startStandIn } from "@cupel/testing/tls";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sample } from "../packages/lockfiles/test/samples.ts";
import { findings, folder, git, packageLock, repository, write } from "./cli/workspace.ts";

const LISTED = [
  advisory("listed", { id: "MAL-2025-9" }),
  advisory("bad-py", { ecosystem: "PyPI", id: "MAL-2025-8" }),
  advisory("leaf", { versions: ["2.0.0"] }),
  advisory("leaf", { ecosystem: "PyPI", versions: ["2.0.0"] }),
];

let system, relay;
const cupel = (cwd, args, env = {}) => system.cupel(args, { cwd, env: { CUPEL_URL: system.url, ...env } });
async function json(cwd, args, env = {}) {
  const { status, stdout, stderr } = await cupel(cwd, [...args, "--format", "json"], env);
  const report = JSON.parse(stdout);
  expect(report.exit_code).toBe(status);
  return { ...report, stderr };
}
const filesOf = ({ problems }) => problems.map(({ location }) => location.file).sort();
const subjectsOf = (gaps) => gaps.map(({ subject }) => subject).sort();

beforeAll(async () => {
  system = await startSystem({ services: ["gateway"] });
  await syncCorpus(system.stores.db, { url: await writeOsvFolder(join(system.stores.dir, "osv"), LISTED) });
  // Passes lockfile checks on to the service, so that they can be counted.
  relay = await startStandIn(async (request, response) => {
    const reply = await fetch(`${system.url}${request.url}`, {
      method: "POST",
      body: Buffer.concat(await request.toArray()),
    });
    send(response, reply.status, await reply.json());
  });
});
afterAll(() => Promise.all([system, relay].map((part) => part?.close())));

describe("cupel check", () => {
  test("finds a tree's lockfiles as git would, and asks about them all at once", async () => {
    const bad = packageLock({ plain: "1.0.0", listed: "1.0.0" });
    const dir = repository({
      ".gitignore": "out/\nforced/\n",
      "forced/package-lock.json": bad,
      "api/requirements-dev.txt": "six==1.0\nBad_Py==2.0\n",
    });
    write(dir, {
      "web/package-lock.json": bad,
      "web/.gitignore": "old\n",
      "web/old/package-lock.json": bad,
      "out/package-lock.json": bad,
      "node_modules/x/package-lock.json": bad,
      "docs/requirements.txt": "# nothing of its own\n-r ../api/requirements-dev.txt\n-r themes.txt\n",
      "docs/themes.txt": "-r requirements.txt\ntheme==1.0\n",
      "composer.lock": "",
    });
    const report = await json(dir, ["check"], { CUPEL_URL: relay.url });
    expect(report).toMatchObject({ exit_code: 1, checked: 5, unchecked: [], skipped: [{ subject: "composer.lock" }] });
    expect(report.problems.map(({ location, ids }) => `${location.file}:${location.line} ${ids}`).sort()).toEqual([
      "api/requirements-dev.txt:2 MAL-2025-8",
      "forced/package-lock.json:7 MAL-2025-9",
      "web/package-lock.json:7 MAL-2025-9",
    ]);
    expect(relay.requests).toHaveLength(1);
  });

  test("passes only what it has checked", async () => {
    const dir = folder({
      "good/package-lock.json": packageLock({ plain: "1.0.0", mine: { link: true, resolved: "../mine" } }),
      "loose/requirements.txt": "six>=1\n",
      "broken/package-lock.json": "{",
      "none/readme": "",
    });
    expect(await cupel(dir, ["check", "good"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Passed: nothing found, 1 skipped."),
    });
    for (const args of [
      ["good", "--strict"],
      ["loose"],
      ["broken"],
      ["good", "broken"],
      ["none"],
      ["absent"],
      ["--nonsense"],
    ]) {
      expect((await cupel(dir, ["check", ...args])).status, args.join(" ")).toBe(2);
    }
    const down = await json(dir, ["check", "good"], { CUPEL_URL: system.env.CUPEL_GITHUB_API_URL });
    expect(down).toMatchObject({
      exit_code: 2,
      stderr: expect.stringMatching(/could not be reached.*Check CUPEL_URL/),
    });
  });

  test("with --base, reports what the change adds or alters and nothing older", async () => {
    const before = { listed: "1.0.0", plain: { version: "1.0.0", integrity: "sha512-AAAA" } };
    const dir = repository({ "package-lock.json": packageLock(before) });
    expect((await cupel(dir, ["check", "--base", "main"])).status).toBe(0);
    git(dir, "checkout", "-b", "change");
    write(dir, {
      "package-lock.json": packageLock({ ...before, plain: { version: "1.0.0", integrity: "sha512-BBBB" } }),
      "api/requirements.txt": "bad-py==1\n",
    });
    const report = await json(dir, ["check", "--base", "main"]);
    expect(findings(report)).toEqual(["known-malware bad-py==1", "altered-integrity plain@1.0.0"]);
    expect(report.problems[1].location).toEqual({ file: "package-lock.json", line: 7 });
    expect(await cupel(dir, ["check", "--base", "nowhere"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Fetch it"),
    });
  });

  test("applies the repository's waivers, and never those of what it is pointed at", async () => {
    const policy = "waivers:\n  - { package: listed, advisory: MAL-2025-9, reason: Ours, expires: 2999-01-01 }\n";
    const dir = repository({ "cupel.yaml": policy, "web/package-lock.json": packageLock({ listed: "1.0.0" }) });
    expect(await cupel(join(dir, "web"), ["check"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("waived until 2999-01-01: Ours"),
    });
    expect(await cupel(folder(), ["check", dir])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("was not applied"),
    });
  });

  test("through a checkout's npm script, reads the folder in which it was typed", async () => {
    const INIT_CWD = folder({ "package-lock.json": packageLock({ listed: "1.0.0" }) });
    const checkout = folder({ "package-lock.json": packageLock({ plain: "1.0.0" }) });
    const npm = { INIT_CWD, npm_lifecycle_event: "cupel" };
    expect((await cupel(checkout, ["check"], { ...npm, npm_package_name: "cupel" })).status).toBe(1);
    expect((await cupel(checkout, ["check"], { ...npm, npm_package_name: "their-app" })).status).toBe(0);
  });

  test("runs as the GitHub Action does", async () => {
    const dir = folder({ "package-lock.json": packageLock({ listed: "1.0.0" }) });
    const temp = folder();
    const env = {
      ...{ PATH: process.env.PATH, GITHUB_ACTION_PATH: resolve("."), RUNNER_TEMP: temp, CUPEL_DATA_DIR: temp },
      ...{ GITHUB_OUTPUT: join(temp, "output"), GITHUB_STEP_SUMMARY: join(temp, "summary") },
      ...{
        INPUT_COMMAND: "check",
        INPUT_PATH: ".",
        INPUT_BASE: "",
        INPUT_FAIL_ON: "low",
        INPUT_ARGS: "--strict",
        INPUT_URL: system.url,
      },
    };
    await expect(promisify(execFile)("bash", [resolve("scripts/action.sh")], { cwd: dir, env })).rejects.toMatchObject({
      code: 1,
    });
    expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("`listed@1.0.0`");
    const sarif = JSON.parse(readFileSync(/sarif-file=(.*)/.exec(readFileSync(env.GITHUB_OUTPUT, "utf8"))[1], "utf8"));
    expect(sarif.runs[0].results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "package-lock.json" },
      region: { startLine: 4 },
    });
  });
});

describe("every dependency file of a tree", () => {
  test("is read under any of its names, or is named", async () => {
    const read = {
      "a/pnpm-lock.feature!x.yaml": sample("v9.pnpm-lock.yaml"),
      "b/job.py.lock": sample("uv.lock"),
      "c/pins.txt": "# chosen\nleaf == 2.0.0\n",
      "d/requirements/py312/prod.txt": "leaf==2.0.0\n",
      "e/bom.xml": sample("bom.xml"),
      "f/environment.yml": "dependencies:\n  - pip:\n    - leaf==2.0.0\n",
      "g/frozen.txt": "six==1.0\nleaf==2.0.0\n",
      "h/setup.cfg": "[options]\ninstall_requires = leaf==2.0.0\n",
    };
    const rest = {
      "c/requirements.txt": "-c pins.txt\n",
      "pom.xml": "",
      "all.spdx": "",
      "notes.txt": "Pin it:\nleaf==2.0.0\n",
    };
    const report = await json(folder({ ...read, ...rest }), ["check"]);
    expect(filesOf(report)).toEqual(Object.keys(read));
    expect(subjectsOf(report.unchecked)).toEqual(["all.spdx", "f/environment.yml", "h/setup.cfg"]);
    expect(subjectsOf(report.skipped)).toContain("pom.xml");
    expect(report.summary[1]).toMatch(/newest advisory is \d+ days old \(2025-03-04\)/);
  });

  test("a manifest passes only as far as a lockfile answers it", async () => {
    const member = { name: "member", dependencies: { plain: "^1", listed: "*" } };
    const dir = repository({
      "package.json": { workspaces: ["member", "listed"], devDependencies: { plain: "1.0.0" } },
      "yarn.lock": 'plain@^1:\n  version "1.0.0"\n  dependencies:\n    member "*"\n',
      "member/package.json": member,
      "listed/package.json": { name: "listed" },
    });
    expect(await json(dir, ["check"])).toMatchObject({ exit_code: 0, skipped: [], checked: 1 });

    write(dir, { "member/package.json": { ...member, devDependencies: { fresh: "^1" } } });
    for (const args of [["check"], ["check", "--base", "main"]]) {
      expect((await json(dir, args)).unchecked).toMatchObject([
        { subject: "member/package.json", reason: expect.stringContaining("lacks fresh.") },
      ]);
    }
    const beside = folder({
      "package-lock.json": { lockfileVersion: 3, packages: { "": {}, "node_modules/leaf": { version: "1.0.0" } } },
      "tool/package.json": { dependencies: { leaf: "2.0.0" } },
      "example/package.json": { dependencies: { leaf: "^1" } },
    });
    const report = await json(beside, ["check"]);
    expect(report.problems).toMatchObject([
      { subject: "leaf@2.0.0", location: { file: "tool/package.json", line: 3 } },
    ]);
    expect(subjectsOf(report.unchecked)).toEqual(["example/package.json", "tool/package.json"]);
  });

  test("an unpinned name of which every version is listed is found", async () => {
    const dir = folder({
      "requirements.txt": "six==1.0\nBad_Py\nleaf>=1\n",
      "web/package.json": { dependencies: { listed: "^1" } },
    });
    const report = await json(dir, ["check"]);
    expect(findings(report)).toEqual(["known-malware Bad_Py", "known-malware listed"]);
    const { body } = await system.post("/v1/lockfile", "Bad_Py\nleaf>=1\n");
    expect(body.malicious).toEqual([]);
    expect(body.unverified.map(({ ids }) => ids)).toEqual([["MAL-2025-8"], undefined]);
  });

  test("a named node_modules or site-packages folder is checked as it is installed", async () => {
    const store = "node_modules/.pnpm/leaf@2.0.0/node_modules/leaf";
    const dir = folder({
      "node_modules/@s/kit/package.json": { name: "@s/kit", version: "1.0.0" },
      "node_modules/@s/kit/node_modules/alias/package.json": { name: "listed", version: "1.0.0" },
      "node_modules/@s/kit/test/package.json": { name: "listed", version: "2.0.0" },
      "node_modules/broken/package.json": "{",
      [`${store}/package.json`]: { name: "leaf", version: "2.0.0" },
      "mine/package.json": { name: "listed", version: "3.0.0" },
      "lib/site-packages/leaf-2.0.0.dist-info/METADATA": "Name: Leaf\nVersion: 2.0.0\n\nName: other\n",
      "lib/site-packages/bad_py-1.dist-info/direct_url.json": { url: "file:///app", dir_info: {} },
    });
    symlinkSync(join(dir, store), join(dir, "node_modules/leaf"));
    symlinkSync(join(dir, "mine"), join(dir, "node_modules/listed"));
    const report = await json(dir, ["check", "node_modules", "lib/site-packages"]);
    expect(filesOf(report)).toEqual([
      "lib/site-packages/leaf-2.0.0.dist-info/METADATA",
      `${store}/package.json`,
      "node_modules/@s/kit/node_modules/alias/package.json",
    ]);
    expect(subjectsOf(report.unchecked)).toEqual(["node_modules/broken"]);
    expect(subjectsOf(report.skipped)).toEqual(["lib/site-packages/bad_py-1.dist-info", "node_modules/listed"]);
    mkdirSync(join(dir, "empty/node_modules"), { recursive: true });
    expect((await cupel(dir, ["check", "empty/node_modules"])).status).toBe(2);
  });
});

test("the real pnpm audit fails on malware, with its chain, and passes without it", async () => {
  const audit = (lockfile) => {
    const cwd = folder({ "package.json": { name: "listed" }, "pnpm-lock.yaml": lockfile });
    const args = [resolve("node_modules/pnpm/bin/pnpm.cjs"), "audit", `--registry=${system.url}`];
    const env = { PATH: process.env.PATH, HOME: cwd, NO_PROXY: "*", CI: "true" };
    return promisify(execFile)(process.execPath, args, { cwd, env }).catch((error) => error);
  };
  const lockfile = sample("v9.pnpm-lock.yaml").replaceAll("fork", "listed");
  const { code, stdout } = await audit(lockfile);
  expect(code).toBe(1);
  expect(stdout).toMatch(/Known malware.*\.>top>leaf.*1 critical/s);
  expect((await audit(lockfile.replaceAll("2.0.0", "2.0.1"))).stdout).toContain("No known vulnerabilities");
  const npm6 = { name: "app", dependencies: { leaf: { version: "2.0.0", dependencies: {} } } };
  expect((await system.post("/-/npm/v1/security/audits", npm6)).status).toBe(400);
});
