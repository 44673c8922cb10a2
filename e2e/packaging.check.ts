import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { offlineEnv } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, beforeAll, expect, test } from "vitest";
import { STEALER } from "./samples.ts";

const checkout = resolve(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "cupel-package-"));
const dataDir = mkdtempSync(join(tmpdir(), "cupel-package-data-"));
const app = join(scratch, "app");
const bin = join(app, "node_modules/.bin/cupel");
const run = (command, args, options) => promisify(execFile)(command, args, { cwd: app, ...options });
const prefix = join(scratch, "global");
const withoutCompiler = { ...process.env, CC: "false", CXX: "false", npm_config_local_prefix: undefined };
let registry, env, up;
const cupel = (args) =>
  run(bin, args, { env }).then(
    (result) => ({ ...result, code: 0 }),
    (error) => error,
  );

/** The one real installation, since fetching the dependencies is most of this check's time. */
async function installFromGit(source) {
  const git = (...args) =>
    run("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd: source });
  for (const args of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "source"]])
    await git(...args);
  const flags = ["--global", "--install-links", "--no-audit", "--no-fund", "--prefer-offline", "--prefix", prefix];
  await run("npm", ["install", ...flags, `git+file://${source}`], { env: withoutCompiler });
}

/** Installs what `npm pack` makes into a project, where npm finds the dependencies already in place. */
async function installTarball(source) {
  symlinkSync(join(checkout, "node_modules"), join(source, "node_modules"));
  const { stdout } = await run("npm", ["pack", "--silent", "--pack-destination", scratch], { cwd: source });
  rmSync(source, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  await run("cp", ["-Rl", join(prefix, "lib/node_modules/cupel/node_modules"), app]);
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  await run("npm", ["install", ...flags, join(scratch, stdout.trim())], { env: withoutCompiler });
}

beforeAll(async () => {
  // Packing rebuilds dist, so it is done in a copy, which also has none of pnpm's workspace links.
  const source = join(scratch, "source");
  const isSource = (path) => !["node_modules", "dist", ".git", ".cache"].includes(basename(path));
  cpSync(checkout, source, { recursive: true, filter: (path) => path === checkout || isSource(path) });
  mkdirSync(app);
  await installFromGit(source);
  await installTarball(source);

  registry = await startNpmRegistry();
  await registry.publish({ name: "stealer", version: "1.0.0", files: { "index.js": STEALER } });
  env = {
    ...(await offlineEnv(dataDir)),
    CUPEL_ANALYZERS: "1",
    CUPEL_NPM_REGISTRY: registry.url,
    CUPEL_OSV_URL: await writeOsvFolder(join(scratch, "osv"), [advisory("listed")]),
  };
  up = spawn(bin, ["up"], { env, cwd: app });
  let output = "";
  for (const stream of [up.stdout, up.stderr]) stream.on("data", (chunk) => (output += chunk));
  await until(() => output.includes("Corpus: 1 malware") || up.exitCode !== null, "cupel up", 300_000);
  expect(output).toContain("Cupel is running at");
});

afterAll(async () => {
  if (up?.exitCode === null && up.kill()) await once(up, "exit");
  await registry?.close();
  for (const dir of [scratch, dataDir]) rmSync(dir, { recursive: true, force: true });
});

test("the installed bin serves a scan, in every language that has a parser", async () => {
  const scan = await cupel(["scan", "npm:stealer@1.0.0", "--format", "json"]);
  expect(scan.code).toBe(1);
  expect(JSON.parse(scan.stdout)).toMatchObject({
    verdict: "flagged",
    risk: "critical",
    known_bad: { matched: false },
  });

  mkdirSync(join(app, "tools"));
  writeFileSync(join(app, "tools/a.py"), "import os\nprint(os.getcwd())\n");
  writeFileSync(join(app, "tools/b.sh"), "#!/bin/sh\nls | wc -l\n");
  expect(await cupel(["scan", "tools"])).toMatchObject({ code: 0 });
});

test("it reads a lockfile that needs the parser's worker, and an agent's config", async () => {
  writeFileSync(
    join(app, "poetry.lock"),
    '[[package]]\nname = "six"\nversion = "1.0"\n[metadata]\ncontent-hash = "0"\nlock-version = "2.0"\n',
  );
  writeFileSync(join(app, "list.json"), '{ "packages": ["listed@1.0.0"] }');
  const check = await cupel(["check", "poetry.lock", "list.json", "--format", "json"]);
  expect(JSON.parse(check.stdout)).toMatchObject({ exit_code: 1, checked: 2, unchecked: [] });

  writeFileSync(join(app, ".mcp.json"), '{ "mcpServers": { "s": { "command": "npx", "args": ["stealer@1.0.0"] } } }');
  expect(await cupel(["agents", "--no-home"])).toMatchObject({ code: 1 });
});

test("the library has types, and works with no dependency but jose", async () => {
  const program = `
    import { CupelClient, type ScanReport, targetHash, verifyAttestation } from "cupel";
    const client = new CupelClient({ url: "http://127.0.0.1:${env.CUPEL_PORT}", apiKey: process.env.KEY });
    const report: ScanReport = await client.scan({ type: "inline", content: "hello" });
    // @ts-expect-error The types are real ones, not any.
    const wrong: number = report.verdict;
    const expected = { jwks: await client.jwks(), issuer: "http://127.0.0.1:${env.CUPEL_PORT}", subject: targetHash("hello") };
    console.log(wrong, (await verifyAttestation(report.attestation ?? "", expected)).valid);`;
  writeFileSync(join(app, "use.ts"), program);
  const types = ["--types", "node", "--typeRoots", join(checkout, "node_modules/@types")];
  await run(join(checkout, "node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    ...types,
    "use.ts",
  ]);

  const bare = join(scratch, "bare");
  for (const path of [
    "package.json",
    "use.js",
    "node_modules/jose",
    "node_modules/cupel/package.json",
    "node_modules/cupel/dist/index.js",
  ]) {
    cpSync(join(app, path), join(bare, path), { recursive: true });
  }
  const KEY = readFileSync(join(dataDir, "operator.key"), "utf8").trim();
  expect((await run(process.execPath, ["use.js"], { cwd: bare, env: { KEY } })).stdout).toBe("clear true\n");
  expect(existsSync(join(app, "node_modules/cupel/packages"))).toBe(false);
});

test("installs globally from a git URL, as pre-commit does it", async () => {
  const { stdout } = await run(join(prefix, "bin/cupel"), ["scan", "npm:stealer", "-f", "json"], { env }).catch(
    (error) => error,
  );
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "flagged" });
});

test("the package names the release and licence of each library that is bundled into it", () => {
  const names = readdirSync(join(app, "node_modules/cupel/dist/licenses"));
  for (const name of ["bullmq", "express", "qs"]) expect(names).toContainEqual(expect.stringMatching(`^${name}@\\d`));
});
