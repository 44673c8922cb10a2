// The small inputs of cases.json, each given to the built command, against one system and loopback registries.
//   --only AREA|NAME  an area, or part of a case's name; may be repeated
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type NpmRegistry, startNpmRegistry } from "@cupel/testing/npm-registry";
import { type Pypi, startPypi } from "@cupel/testing/pypi";
import { type CommandResult, runCupel, type System, startSystem } from "@cupel/testing/system";
import { percent } from "./engine/packages.ts";

type Content = string | { base64: string } | { text: string; then: string; times: number };

interface Case {
  area: string;
  why: string;
  files: Record<string, Content>;
  run: string[];
  exit: number[];
  mentions?: string;
}

type Packages = Record<string, { files: Record<string, string> }>;

interface Cases {
  registry: { npm: Packages; pypi: Packages };
  cases: Record<string, Case>;
}

const SHOWN_LINES = 12;

function bytesOf(content: Content): Buffer {
  if (typeof content === "string") return Buffer.from(content);
  if ("base64" in content) return Buffer.from(content.base64, "base64");
  return Buffer.from(content.text + content.then.repeat(content.times));
}

async function publish(registry: Cases["registry"], npm: NpmRegistry, pypi: Pypi): Promise<void> {
  for (const [name, { files, ...packageJson }] of Object.entries(registry.npm)) {
    await npm.publish({ name, version: "1.0.0", files, packageJson });
  }
  for (const [name, { files }] of Object.entries(registry.pypi)) {
    await pypi.publish({ name, version: "1.0", sdist: files });
  }
}

async function runCase({ files, run: args }: Case, system: System, key: string): Promise<CommandResult> {
  const dir = mkdtempSync(join(tmpdir(), "cupel-case-"));
  try {
    const cwd = join(dir, "repository");
    const hasHome = Object.keys(files).some((path) => path.startsWith("home/"));
    const home = join(hasHome ? cwd : dir, "home");
    mkdirSync(home, { recursive: true });
    execFileSync("git", ["init", "--quiet", cwd]);
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), bytesOf(content));
    }
    return await runCupel(args, { PATH: process.env.PATH, HOME: home, CUPEL_URL: system.url, CUPEL_API_KEY: key }, cwd);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function faultOf({ exit, mentions = "" }: Case, status: number, output: string): string | undefined {
  if (!exit.includes(status)) return `exit ${status}, not ${exit.join(" or ")}`;
  return output.includes(mentions) ? undefined : `does not mention ${mentions}`;
}

async function runAll(chosen: [string, Case][], system: System): Promise<void> {
  const key = await system.key();
  const failed: [string, Case][] = [];
  for (const [name, one] of chosen) {
    const { status, stdout, stderr } = await runCase(one, system, key);
    const output = `${stdout}${stderr}`;
    const fault = faultOf(one, status, output);
    if (!fault) continue;
    failed.push([name, one]);
    console.log(`failed: ${name} (${one.area}): ${fault}. ${one.why}`);
    for (const line of output.split("\n").filter(Boolean).slice(0, SHOWN_LINES)) console.log(`    ${line}`);
  }
  console.log(`\nCases that hold: ${percent(chosen.length - failed.length, chosen.length)}`);
  for (const area of new Set(chosen.map(([, one]) => one.area))) {
    const [all = [], wrong = []] = [chosen, failed].map((list) => list.filter(([, one]) => one.area === area));
    const names = wrong.length > 0 ? `; failed: ${wrong.map(([name]) => name).join(", ")}` : "";
    console.log(`  ${area.padEnd(8)}${percent(all.length - wrong.length, all.length)}${names}`);
  }
}

export async function run({ data, only }: { data: string; only: string[] }): Promise<void> {
  const { registry, cases }: Cases = JSON.parse(readFileSync(join(data, "cases.json"), "utf8"));
  const areas = new Set(Object.values(cases).map(({ area }) => area));
  const chosen = Object.entries(cases).filter(
    ([name, { area }]) =>
      only.length === 0 || only.some((word) => (areas.has(word) ? word === area : name.includes(word))),
  );
  if (chosen.length === 0) throw new Error(`No case matches ${only.join(", ")}.`);

  const [npm, pypi] = await Promise.all([startNpmRegistry(), startPypi()]);
  let system: System | undefined;
  try {
    await publish(registry, npm, pypi);
    const advisories = pathToFileURL(join(data, "osv")).href;
    system = await startSystem({
      env: { CUPEL_NPM_REGISTRY: npm.url, CUPEL_PYPI_URL: pypi.url, CUPEL_OSV_URL: advisories },
    });
    await runAll(chosen, system);
  } finally {
    await Promise.all([system?.close(), npm.close(), pypi.close()]);
  }
}
