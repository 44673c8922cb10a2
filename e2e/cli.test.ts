import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { grantCredits } from "@cupel/billing";
import { targetHash } from "@cupel/client";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { startPypi } from "@cupel/testing/pypi";
import { startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findings, folder, packageLock, repository, write } from "./cli/workspace.ts";
import { HONEST, inline, STEALER } from "./samples.ts";

const LISTED = [advisory("listed", { id: "MAL-2025-9" }), advisory("bad-py", { ecosystem: "PyPI", id: "MAL-2025-8" })];

let system, registry, pypi, bucket, key, plain;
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
});
afterAll(() => Promise.all([system, registry, pypi, bucket].map((part) => part?.close())));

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
