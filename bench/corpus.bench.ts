// The full import of 250,000 records against only inflating and parsing them, and lookups during and after it.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { PackageId } from "@cupel/contract";
import { Corpus } from "@cupel/corpus";
import { syncCorpus } from "@cupel/corpus/sync";
import { startTestStores, type TestStores } from "@cupel/testing/stores";
import { grownCorpus } from "./corpus/grow.ts";
import type { Measurement } from "./corpus/measure.ts";
import { measureTraces } from "./corpus/traces.ts";
import { median } from "./service/measure.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const LISTED: PackageId = { ecosystem: "npm", name: "chalk", version: "5.6.1" };

const lockfileOf = (size: number): PackageId[] =>
  Array.from({ length: size }, (_, index) => (index === 0 ? LISTED : { ...LISTED, name: `@bench/package-${index}` }));

async function measure(...args: string[]): Promise<Measurement> {
  const script = fileURLToPath(new URL("./corpus/measure.ts", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", script, ...args]);
  return JSON.parse(stdout);
}

function show(label: string, { records, seconds, cpuSeconds, peakMiB }: Measurement): void {
  const figures = `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, peak ${peakMiB.toFixed(0)} MiB`;
  console.log(`  ${label.padEnd(18)} ${figures} (${records})`);
}

async function timeCheck(corpus: Corpus, ids: PackageId[]): Promise<number> {
  const started = performance.now();
  const { state, listings } = await corpus.matchPackages(ids);
  if (!state.ready || !listings[0]) throw new Error("A check missed a listed package.");
  return performance.now() - started;
}

/** Imports the grown corpus over a few records, so that every row is written and checks have something to find. */
async function importWhileChecking(
  { db, databaseUrl }: TestStores,
  folder: string,
  data: string,
): Promise<Measurement> {
  await syncCorpus(db, { url: pathToFileURL(join(data, "osv")).href, acceptLoss: true });
  await db.sql`delete from advisories where key <> 'npm:chalk'`;
  await db.sql`vacuum full advisories`;
  const corpus = new Corpus(db, { maxAgeSeconds: 0 });
  const ids = lockfileOf(1000);
  const waits: number[] = [];
  let ended = false;
  const importing = measure("import", folder, databaseUrl).finally(() => {
    ended = true;
  });
  for (; !ended; await sleep(50)) waits.push(await timeCheck(corpus, ids));
  const result = await importing;
  show("import", result);
  const figures = `median ${median(waits).toFixed(1)} ms, slowest ${Math.max(...waits).toFixed(0)} ms`;
  console.log(`  meanwhile          ${waits.length} checks of 1,000 packages, all right: ${figures}`);
  return result;
}

async function measureLookups({ db }: TestStores): Promise<void> {
  const corpus = new Corpus(db, { maxAgeSeconds: 0 });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const started = performance.now();
  await corpus.warm();
  delay.disable();
  const loading = `${(performance.now() - started).toFixed(0)} ms, longest pause ${(delay.max / 1e6).toFixed(0)} ms`;
  console.log(`Loading the name filter: ${loading}`);
  for (const size of [1000, 5000, 50_000]) {
    const ids = lockfileOf(size);
    const waits: number[] = [];
    for (let round = 0; round < 15; round++) waits.push(await timeCheck(corpus, ids));
    console.log(`Matching ${size} packages: ${median(waits).toFixed(1)} ms`);
  }
}

export async function run({ data }: { data: string }): Promise<void> {
  const folder = await grownCorpus(data);
  const stores = await startTestStores();
  try {
    const ratios: number[] = [];
    const peaks: number[] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      console.log(`Round ${round}`);
      const floor = await measure("inflate", folder);
      show("inflate and parse", floor);
      const imported = await importWhileChecking(stores, folder, data);
      ratios.push(imported.seconds / floor.seconds);
      peaks.push(imported.peakMiB);
    }
    console.log(`Import against inflating and parsing: ${median(ratios).toFixed(2)} times (target: at most 3)`);
    console.log(`Peak memory: ${Math.max(...peaks).toFixed(0)} MiB (target: under 600)`);
    show("rebuild, no change", await measure("import", folder, stores.databaseUrl));
    await measureLookups(stores);
  } finally {
    await stores.close();
  }
  measureTraces();
}
