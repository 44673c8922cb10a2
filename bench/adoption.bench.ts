// A team adopts `cupel audit`, and then takes upgrades. It downloads from the registry that npm is set up with.
//   --set DIR  holds a folder for each application, with its package.json and package-lock.json
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PackageRow } from "@cupel/contract";
import { defaultNpmRegistry } from "@cupel/sources";
import type { System } from "@cupel/testing/system";
import semver from "semver";
import { report } from "./service/measure.ts";
import { startBenchSystem } from "./service/system.ts";

const UPGRADES = 50;

type Cupel = (folder: string, ...args: string[]) => ReturnType<System["cupel"]>;

const lines = (text: string): number => text.trimEnd().split("\n").length;

/** An order that nobody chose. */
const shuffled = (rows: PackageRow[]): PackageRow[] => {
  const place = ({ name }: PackageRow): string => createHash("sha256").update(name).digest("hex");
  return [...new Map(rows.map((row) => [row.name, row])).values()].sort((a, b) => (place(a) < place(b) ? -1 : 1));
};

function versionBefore({ name, version }: PackageRow): string | null {
  const versions = JSON.parse(execFileSync("npm", ["view", name, "versions", "--json"], { encoding: "utf8" }));
  return semver.maxSatisfying([versions].flat(), `<${version}`);
}

function pin(folder: string, versions: [name: string, version: string][]): void {
  const packages = Object.fromEntries(versions.map(([name, version]) => [`node_modules/${name}`, { version }]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify({ lockfileVersion: 3, packages }));
}

async function adopt(cupel: Cupel, folder: string, name: string): Promise<PackageRow[]> {
  const first = await cupel(folder, "--accept", "--report", "json=first.json");
  const { status, stdout } = await cupel(folder);
  const { results } = JSON.parse(readFileSync(join(folder, "first.json"), "utf8"));
  const accepted = lines(readFileSync(join(folder, "cupel.accepted.yaml"), "utf8"));
  report(`${name}: packages, and lines of cupel.accepted.yaml`, `${results.length}, ${accepted}`);
  report(
    "  exit status of --accept; status and lines of the next audit",
    `${first.status}; ${status}, ${lines(stdout)}`,
    "0, ≤ 15",
  );
  if (status !== 0 || lines(stdout) > 15) console.log(stdout);
  return results;
}

async function upgrade(cupel: Cupel, folder: string, title: string, rows: PackageRow[]): Promise<void> {
  const steps: [name: string, from: string, to: string][] = [];
  for (const row of shuffled(rows)) {
    const before = steps.length < UPGRADES && versionBefore(row);
    if (before) steps.push([row.name, before, row.version]);
  }
  pin(
    folder,
    steps.map(([name, from]) => [name, from]),
  );
  await cupel(folder, "--accept");
  pin(
    folder,
    steps.map(([name, , to]) => [name, to]),
  );
  const { problems, unchecked } = JSON.parse((await cupel(folder, "--format", "json")).stdout);
  const stops: { subject: string; message?: string; reason?: string }[] = [
    ...problems.filter(({ fails }: { fails: boolean }) => fails),
    ...unchecked,
  ];
  report(
    `${title} that stop at fail-on medium`,
    `${new Set(stops.map(({ subject }) => subject)).size} of ${steps.length}`,
  );
  for (const { subject, message, reason } of stops) console.log(`  ${subject}: ${message ?? reason}`);
}

export async function run({ data, set }: { data: string; set?: string }): Promise<void> {
  if (!set) return console.log("Skipped: it needs --set, a folder of applications.");
  const proxies = Object.entries(process.env).filter(([name]) => /_PROXY$|^NODE_EXTRA_CA_CERTS$/i.test(name));
  const { url, token } = await defaultNpmRegistry();
  const env = { ...Object.fromEntries(proxies), CUPEL_NPM_REGISTRY: url, CUPEL_NPM_TOKEN: token };
  const { system, key } = await startBenchSystem(data, { analyzers: 2, env });
  const cupel: Cupel = (cwd, ...args) =>
    system.cupel(["audit", "--yes", "--fail-on", "medium", ...args], {
      cwd,
      env: { CUPEL_URL: system.url, CUPEL_API_KEY: key },
    });
  const scratch = (name: string): string => join(system.stores.dir, name);
  try {
    const rows: PackageRow[] = [];
    for (const name of readdirSync(set)) {
      cpSync(join(set, name), scratch(name), { recursive: true });
      rows.push(...(await adopt(cupel, scratch(name), name)));
    }
    const usable = rows.filter(({ verdict }) => verdict !== "malicious");
    await upgrade(cupel, scratch("any"), "Upgrades of any of their packages", usable);
    const able = usable.filter(({ capabilities }) =>
      capabilities.some((one) => /network|process|install|dynamic/.test(one)),
    );
    await upgrade(cupel, scratch("able"), "Upgrades of those that reach the network or run code", able);
  } finally {
    await system.close();
  }
}
