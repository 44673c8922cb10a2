// `npm install` of a real tree with an empty client cache: from a loopback mirror, through the gate, and through Verdaccio.
//   --set DIR  holds a folder for each application, with its package.json and package-lock.json
import { execFile, execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { freePort } from "@cupel/embedded-stores";
import { until } from "@cupel/testing/until";
import { median, report, residentMiB, timed } from "./service/measure.ts";
import { auditAll, startBenchSystem, startMirror } from "./service/system.ts";
import { download, tarballPath } from "./tarballs.ts";

const ROUNDS = 3;
const AT_ONCE = 20;
const VERDACCIO = resolve(".cache/verdaccio");

/** What production needs of an application, with no address in its lockfile, so that npm asks for metadata too. */
function treeOf(folder) {
  const lock = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
  const releases = new Map();
  for (const [path, entry] of Object.entries(lock.packages)) {
    entry.resolved = undefined;
    const name = entry.name ?? path.split("node_modules/").pop();
    if (path && !entry.dev && !entry.optional && !entry.inBundle)
      releases.set(`${name}@${entry.version}`, { name, version: entry.version });
  }
  download([...releases.keys()]);
  return {
    files: { "package.json": readFileSync(join(folder, "package.json")), "package-lock.json": JSON.stringify(lock) },
    releases: [...releases].map(([ref, release]) => ({ ...release, file: tarballPath(ref) })),
  };
}

async function install(scratch, { files }, registry, key = "none") {
  const cwd = mkdtempSync(join(scratch, "install-"));
  const npmrc = `registry=${registry}/\n${registry.slice("http:".length)}/:_authToken=${key}\n`;
  for (const [name, content] of Object.entries({ ...files, ".npmrc": npmrc })) writeFileSync(join(cwd, name), content);
  const flags = "--ignore-scripts --no-audit --no-update-notifier --legacy-peer-deps --omit=dev --omit=optional";
  const env = { PATH: process.env.PATH, HOME: cwd };
  const ms = await timed(() => promisify(execFile)("npm", ["install", ...flags.split(" ")], { cwd, env }));
  await rm(cwd, { recursive: true });
  return ms;
}

async function startVerdaccio(scratch, upstream) {
  const packages = ["verdaccio@6", "@verdaccio/package-filter@13"];
  execFileSync("npm", ["install", "--prefix", VERDACCIO, "--ignore-scripts", "--silent", ...packages]);
  const [folder, port] = [join(scratch, "verdaccio"), await freePort()];
  mkdirSync(folder);
  const config = {
    storage: "storage",
    uplinks: { mirror: { url: upstream } },
    packages: { "**": { access: "$all", proxy: "mirror" } },
    filters: { "@verdaccio/package-filter": { minAgeDays: 7 } },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const args = ["--config", join(folder, "config.yaml"), "--listen", `127.0.0.1:${port}`];
  const child = spawn(join(VERDACCIO, "node_modules/.bin/verdaccio"), args, { env: { PATH: process.env.PATH } });
  const url = `http://127.0.0.1:${port}`;
  await until(async () => (await fetch(`${url}/-/ping`).catch(() => undefined))?.ok, "Verdaccio");
  return { url, close: () => child.kill() };
}

const seconds = (ms) => (ms / 1000).toFixed(1);
const ratio = (ms, against) => `${seconds(ms)} / ${seconds(against)} = ${(ms / against).toFixed(2)}`;

async function measure(data, tree) {
  const mirror = await startMirror(tree.releases);
  const start = () =>
    startBenchSystem(data, { analyzers: availableParallelism(), env: { CUPEL_NPM_REGISTRY: mirror.url } });
  const first = await start();
  const auditMs = await timed(() => auditAll(first.system, first.key, tree.releases));
  await first.system.close();

  const { system, key } = await start();
  const { dir } = system.stores;
  // A refusal would end the install early.
  writeFileSync(join(dir, "cupel.yaml"), "fail-on: critical\n");
  await system.spawn("gate");
  const verdaccio = await startVerdaccio(dir, mirror.url);
  try {
    const gate = `${(await system.get("/v1/health")).body.gate_url}/npm`;
    const through = (registry) => install(dir, tree, registry, registry === gate ? key : undefined);
    const coldMs = await through(gate);
    await through(verdaccio.url);
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push([await through(mirror.url), await through(gate), await through(verdaccio.url)]);
    const [plainMs, gateMs, verdaccioMs] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at])));
    report("Verdicts cached, in s, against the mirror alone", ratio(gateMs, plainMs), "≤ 1.3");
    report("  against Verdaccio with its filter", ratio(gateMs, verdaccioMs), "≤ 1");
    report("Nothing cached, against a cold audit and a plain install", ratio(coldMs, auditMs + plainMs), "≤ 1.2");

    const before = residentMiB(system);
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, () => through(gate)));
    report(
      "Installs at once that succeed",
      `${ends.filter(({ status }) => status === "fulfilled").length} of ${AT_ONCE}`,
      "all",
    );
    report("  the services' memory in MiB, before and after", `${before}, ${residentMiB(system)}`);
    for (const { reason } of ends) if (reason) console.log(reason.message.slice(0, 500));
  } finally {
    verdaccio.close();
    mirror.close();
    await system.close();
  }
}

export async function run({ data, set, only }) {
  if (!set) return console.log("Skipped: it needs --set, a folder of applications.");
  for (const name of readdirSync(set).filter((one) => only.length === 0 || only.includes(one))) {
    const tree = treeOf(join(set, name));
    console.log(`${name}: ${tree.releases.length} packages`);
    await measure(data, tree);
  }
}
