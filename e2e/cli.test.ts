import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { grantCredits } from "@cupel/billing";
import { targetHash } from "@cupel/client";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { startPypi } from "@cupel/testing/pypi";
import { startSystem } from "@cupel/testing/system";
import { send, startStandIn } from "@cupel/testing/tls";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findings, folder, git, packageLock, repository, write } from "./cli/workspace.ts";
import { HONEST, inline, STEALER } from "./samples.ts";

const LISTED = [advisory("listed", { id: "MAL-2025-9" }), advisory("bad-py", { ecosystem: "PyPI", id: "MAL-2025-8" })];

let system, registry, pypi, bucket, relay, key, plain;
const cupel = (cwd, args, env = {}) =>
  system.cupel(args, { cwd, env: { CUPEL_URL: system.url, CUPEL_API_KEY: key, ...env } });
async function json(cwd, args, env = {}) {
  const { status, stdout, stderr } = await cupel(cwd, [...args, "--format", "json"], env);
  const report = JSON.parse(stdout);
  expect(report.exit_code).toBe(status);
  return { ...report, stderr };
}

beforeAll(async () => {
  [registry, pypi, bucket] = await Promise.all([startNpmRegistry(), startPypi(), startOsvBucket(LISTED)]);
  const files = { "index.js": HONEST };
  plain = await registry.publish({ name: "plain", version: "1.0.0", files });
  await registry.publish({
    name: "plain",
    version: "1.1.0",
    files,
    packageJson: { scripts: { postinstall: "node index.js" } },
  });
  await registry.publish({ name: "other", version: "1.0.0", files });
  await registry.publish({ name: "young", version: "1.0.0", files, publishedAt: new Date().toISOString() });
  await registry.publish({ name: "stealer", version: "1.0.0", files: { "index.js": STEALER } });
  await pypi.publish({ name: "six", version: "1.0", sdist: { "six.py": "x = 1\n" } });
  system = await startSystem({
    env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_PYPI_URL: pypi.url, CUPEL_OSV_URL: bucket.url },
  });
  key = await system.key();
  // Passes lockfile checks on to the service, so that they can be counted.
  relay = await startStandIn(async (request, response) => {
    const reply = await fetch(`${system.url}${request.url}`, {
      method: "POST",
      body: Buffer.concat(await request.toArray()),
    });
    send(response, reply.status, await reply.json());
  });
});
afterAll(() => Promise.all([system, registry, pypi, bucket, relay].map((part) => part?.close())));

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
      "Cargo.lock": "",
    });
    const report = await json(dir, ["check"], { CUPEL_URL: relay.url });
    expect(report).toMatchObject({ exit_code: 1, checked: 5, unchecked: [], skipped: [{ subject: "Cargo.lock" }] });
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

describe("cupel scan and compare", () => {
  test("shows evidence as a compiler does, without colour in a pipe", async () => {
    const { status, stdout } = await cupel(folder(), ["scan", "npm:stealer"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^critical\[.+\]: npm:stealer@1\.0\.0: .*\n --> index\.js:3\n/m);
    expect(stdout).toMatch(/^3 \| .*fetch\(.*\n {2}\| \^+/m);
    expect(stdout).not.toContain("\x1b");
  });

  test("takes files, archives and folders, with the hashes that the library computes", async () => {
    const binary = Buffer.from([0xff, 0, 1, 2]);
    const skill = { "lib/a.js": HONEST, "lib/b.js": HONEST };
    const dir = folder({ "a.js": `\uFEFF${HONEST}`, "b.bin": binary, "p.tgz": plain.tarball });
    write(join(dir, "skill"), skill);
    expect(await json(dir, ["scan", "a.js"])).toMatchObject({
      exit_code: 0,
      target_hash: targetHash(`\uFEFF${HONEST}`),
    });
    expect(await json(dir, ["scan", "b.bin"])).toMatchObject({ target_hash: targetHash(binary) });
    expect(await json(dir, ["scan", "skill"])).toMatchObject({ exit_code: 0, target_hash: targetHash(skill) });
    expect((await json(dir, ["scan", "p.tgz"])).target_hash).toBe(
      (await json(dir, ["scan", "npm:plain@1.0.0"])).target_hash,
    );
  });

  test("a folder can neither waive nor ignore its own findings, nor have a link followed", async () => {
    const dir = folder({ "steal.js": STEALER, ".gitignore": "steal.js\n", "cupel.yaml": "not even: [yaml" });
    symlinkSync(join(folder({ "outside.js": STEALER }), "outside.js"), join(dir, "link.js"));
    const report = await json(dir, ["scan", "."]);
    expect(report.problems.filter(({ risk }) => risk === "critical").map(({ location }) => location)).toEqual([
      { file: "steal.js", line: 3 },
    ]);
    expect(report.notes).toEqual([expect.stringContaining("was not applied")]);
  });

  test("does not pass an MCP config, whose servers it has not looked at", async () => {
    const server = { command: "npx", args: ["listed@1.0.0"] };
    const configs = {
      "settings.json": { mcpServers: { server } },
      "mcp.json": { servers: { server } },
      "config.toml": '[mcp_servers.a]\ncommand = "npx"\n',
    };
    const others = { "package.json": { name: "mcp-tool", bugs: { url: "https://example.com" } }, "mcp.md": "# MCP\n" };
    const dir = folder({ ...configs, ...others });
    for (const file of Object.keys(configs)) {
      expect(await json(dir, ["scan", file])).toMatchObject({
        exit_code: 2,
        unchecked: [{ reason: expect.stringContaining("cupel agents") }],
      });
    }
    for (const file of Object.keys(others)) expect((await json(dir, ["scan", file])).exit_code).toBe(0);
  });

  test("says what to do when it cannot scan", async () => {
    const refused = async (args, env) => {
      const { status, stdout, stderr } = await cupel(folder(), ["scan", ...args], env);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      return stderr;
    };
    expect(await refused(["left-pad"])).toContain("npm:NAME");
    expect(await refused(["npm:absent@1.0.0"])).toContain("absent");
    expect(await refused(["npm:plain"], { CUPEL_API_KEY: "" })).toContain("Set CUPEL_API_KEY");
  });

  test("compare rates what a version gained", async () => {
    const args = ["compare", "npm:plain@1.0.0", "npm:plain@1.1.0"];
    expect((await cupel(folder(), args)).status).toBe(0);
    const report = await json(folder(), [...args, "--fail-on", "medium"]);
    expect(report.exit_code).toBe(1);
    expect(findings(report)).toContain("change-install-hook npm:plain@1.1.0");
  });
});

describe("cupel audit", () => {
  test("scans each package of a tree once, and points at the lockfiles' lines", async () => {
    const dir = folder({
      "a/package-lock.json": packageLock({
        plain: { version: "1.0.0", integrity: "sha512-AAAA" },
        stealer: "1.0.0",
        absent: "1.0.0",
      }),
      "b/package-lock.json": packageLock({ stealer: "1.0.0", young: "1.0.0" }),
      "requirements.txt": "six==1.0\n",
    });
    const report = await json(dir, ["audit", "--min-age", "7"]);
    expect(report).toMatchObject({ exit_code: 1, total: 5, scanned: 4 });
    const critical = report.problems.filter(({ risk }) => risk === "critical");
    expect(critical.map(({ location, evidence }) => [location.file, location.line, evidence.line])).toEqual([
      ["a/package-lock.json", 8, 3],
      ["b/package-lock.json", 4, 3],
    ]);
    expect(findings(report)).toContain("min-age young@1.0.0");
    expect(report.unchecked).toMatchObject([
      { subject: "plain@1.0.0", reason: expect.stringContaining("other bytes") },
      { subject: "absent@1.0.0" },
    ]);
  });

  test("says the cost first, and resumes without paying twice", async () => {
    const env = { CUPEL_API_KEY: await system.key({ credits: 2 }) };
    const credits = async () => (await system.get("/v1/usage", { key: env.CUPEL_API_KEY })).body.credits;
    const dir = folder({ "package-lock.json": packageLock({ plain: "1.0.0", other: "1.0.0", stealer: "1.0.0" }) });
    expect((await cupel(dir, ["audit", "--dry-run"], env)).stdout).toContain("at most 3 credits; the key has 2");
    const first = await json(dir, ["audit"], env);
    expect(first).toMatchObject({
      exit_code: 2,
      scanned: 2,
      unchecked: [{ reason: expect.stringContaining("ran out of credits") }],
    });

    const [{ id }] = await system.stores.db.sql`select key_id as id from audits where id = ${first.audit_ids[0]}`;
    await grantCredits(system.stores.db.sql, { id: "top-up", keyId: id, credits: 5 });
    const second = await json(dir, ["audit"], env);
    expect(second).toMatchObject({ exit_code: 1, scanned: 3, audit_ids: first.audit_ids });
    expect(second.stderr).toContain("at most 1 credit;");
    expect(await credits()).toBe(4);
  });

  test("with --base, scans only what was added and compares each upgrade", async () => {
    const dir = repository({ "package-lock.json": packageLock({ plain: "1.0.0", stealer: "1.0.0" }) });
    write(dir, { "package-lock.json": packageLock({ plain: "1.1.0", stealer: "1.0.0" }) });
    const report = await json(dir, ["audit", "--base", "HEAD"]);
    expect(report).toMatchObject({ exit_code: 0, scanned: 1 });
    expect(findings(report)).toContain("change-install-hook plain@1.1.0");
  });
});

describe("cupel verify", () => {
  test("offline, holds a token to its signature, its issuer and its subject", async () => {
    const report = await json(folder(), ["scan", "npm:plain@1.0.0"]);
    const dir = folder({
      "report.json": report,
      "jwks.json": (await system.get("/.well-known/jwks.json")).body,
      "p.tgz": plain.tarball,
      "other.js": HONEST,
    });
    const offline = (args) => json(dir, ["verify", "--jwks", "jwks.json", ...args], { CUPEL_URL: "" });
    const [header, , signature] = report.attestation.split(".");
    expect(await offline(["report.json", "p.tgz"])).toMatchObject({ exit_code: 0, subject_matches: true });
    expect(findings(await offline([report.attestation, "other.js"]))).toEqual(["subject-mismatch other.js"]);
    expect(await offline(["report.json", "--issuer", "https://other.example.com"])).toMatchObject({
      exit_code: 1,
      valid: false,
    });
    expect(await offline([`${header}.e30.${signature}`])).toMatchObject({ exit_code: 1, valid: false });
  });

  test("online, fails on a verdict that has been contradicted or was never clear", async () => {
    const dir = folder({ "skill/a.js": HONEST, "skill/b.md": "Adds numbers.\n" });
    const { attestation, target_hash } = await json(dir, ["scan", "skill"]);
    expect(await json(dir, ["verify", attestation, "skill"])).toMatchObject({ exit_code: 0, rechecked: true });
    write(dir, { "bad.jsonl": JSON.stringify({ type: "sha256", value: target_hash.slice(7), source: "incident-1" }) });
    await cupel(dir, ["indicators", "import", "bad.jsonl"]);
    expect(await json(dir, ["verify", attestation, "skill"])).toMatchObject({
      exit_code: 1,
      contradicted: { now: "known_bad" },
    });

    const flagged = (await system.post("/v1/scan", inline(STEALER), { key })).body.attestation;
    expect(await json(dir, ["verify", flagged])).toMatchObject({ exit_code: 1, valid: true });
  });
});
