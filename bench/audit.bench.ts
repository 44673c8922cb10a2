// Audits against a loopback mirror: real tarballs for speed, generated ones for size.
import { existsSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseLockfile } from "@cupel/lockfiles";
import { startBareEngines } from "./service/baselines.ts";
import { withCosts } from "./service/costs.ts";
import { drive, expectVerdict, leanClient, median, percentile, report, residentMiB, timed } from "./service/measure.ts";
import { auditAll, startBenchSystem, startMirror } from "./service/system.ts";
import { benignPackages, download, tarballPath } from "./tarballs.ts";

const CORES = availableParallelism();

/** This project's dependencies, as far as this platform installs them, and the benign list. */
function realReleases(data) {
  const installed = ({ name, version }) =>
    existsSync(`node_modules/.pnpm/${name.replace("/", "+")}@${version}`) ||
    !/(darwin|win32|android|freebsd|netbsd|openbsd|sunos|aix|linux|wasm32|openharmony|windows)/.test(name);
  const own = parseLockfile(readFileSync("pnpm-lock.yaml")).packages.filter(installed);
  const refs = [...new Set([...own.map(({ name, version }) => `${name}@${version}`), ...benignPackages(data)])];
  download(refs);
  return refs.map((ref) => {
    const at = ref.lastIndexOf("@");
    return { name: ref.slice(0, at), version: ref.slice(at + 1), file: tarballPath(ref) };
  });
}

async function withService(data, releases, work) {
  const mirror = await startMirror(releases);
  const { system, key } = await startBenchSystem(data, { analyzers: CORES, env: { CUPEL_NPM_REGISTRY: mirror.url } });
  const audit = (onPoll) => auditAll(system, key, releases, onPoll);
  try {
    return await work({ system, key, audit });
  } finally {
    mirror.close();
    await system.close();
  }
}

async function realAudit(data) {
  const releases = realReleases(data);
  const bytes = releases.reduce((sum, { file }) => sum + statSync(file).size, 0);
  report("Mean size of a tarball", `${(bytes / releases.length / 1e6).toFixed(2)} MB`);
  const engines = await startBareEngines(CORES);
  const bareMs = await timed(() => drive(releases.length, CORES, (n) => engines.run(releases[n])));
  engines.close();

  await withService(data, releases, async ({ system, key, audit }) => {
    const seconds = (ms) => (ms / 1000).toFixed(1);
    const [coldMs, warmMs] = [
      await withCosts(system, "a package, cold", releases.length, () => timed(audit)),
      await withCosts(system, "a package, cached", releases.length, () => timed(audit)),
    ];
    report(
      `Cold audit of ${releases.length} real packages in s, against bare engines`,
      `${seconds(coldMs)} / ${seconds(bareMs)} = ${(coldMs / bareMs).toFixed(2)}`,
      "≤ 1.5",
    );
    report("The second audit in s, and its speed-up", `${seconds(warmMs)}, ${(coldMs / warmMs).toFixed(1)}×`, "≥ 10");

    const scan = leanClient(system.url, key);
    const probe = async () => {
      await sleep(50);
      return timed(() => expectVerdict(scan(`export const at = ${performance.now()};\n`)));
    };
    await drive(1000, 8, (n) => scan(`export const warm = ${n};\n`));
    const [idle, busy] = [[], []];
    while (idle.length < 100) idle.push(await probe());
    await system.stores.db.sql`delete from analysis_cache`;
    let running = true;
    const again = audit().finally(() => (running = false));
    while (running) busy.push(await probe());
    await again;
    const [p95, calm] = [percentile(busy, 0.95), median(idle)];
    report(
      "A small scan's p95 in ms in a cold audit, against its idle median",
      `${p95.toFixed(1)} / ${calm.toFixed(1)} = ${(p95 / calm).toFixed(1)}`,
      "≤ 20",
    );
  });
}

function generatedAudit(data, count) {
  const releases = Array.from({ length: count }, (_, n) => ({ name: `generated-${n}`, version: "1.0.0" }));
  return withService(data, releases, async ({ system, audit }) => {
    let peak = 0;
    const ms = await timed(() => audit(() => (peak = Math.max(peak, residentMiB(system)))));
    report(`Audit of ${count} generated packages`, `${(ms / 1000).toFixed(1)} s, ${peak} MiB at most`);
    return peak;
  });
}

export async function run({ data }) {
  await realAudit(data);
  const [small, large] = [await generatedAudit(data, 2000), await generatedAudit(data, 20_000)];
  report("Memory of the larger, against the smaller", (large / small).toFixed(2), "≤ 1.5");
}
