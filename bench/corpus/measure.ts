// One side of the import benchmark, in a process of its own so that its peak memory is its own.
// Usage: measure.ts (inflate | import) FOLDER [DATABASE_URL]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { syncCorpus } from "@cupel/corpus/sync";
import { connect } from "@cupel/db";
import yauzl from "yauzl";

export interface Measurement {
  records: number;
  seconds: number;
  cpuSeconds: number;
  peakMiB: number;
}

/** The least that any import must do, with the whole zip in memory: inflate each entry and parse it. */
async function inflateAndParse(folder: string): Promise<number> {
  let records = 0;
  for (const ecosystem of ["npm", "PyPI"]) {
    const bytes = readFileSync(join(folder, ecosystem, "all.zip"));
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    for await (const { relativeOffsetOfLocalHeader: at, compressedSize } of zip.eachEntry()) {
      const start = at + 30 + bytes.readUInt16LE(at + 26) + bytes.readUInt16LE(at + 28);
      if (JSON.parse(inflateRawSync(bytes.subarray(start, start + compressedSize)).toString()).id) records++;
    }
  }
  return records;
}

async function importAll(folder: string, databaseUrl: string): Promise<number> {
  const db = connect(databaseUrl);
  const { advisories } = await syncCorpus(db, { url: pathToFileURL(folder).href, full: true });
  await db.close();
  return advisories;
}

/** On Linux `maxRSS` starts at the parent's, so the kernel's own mark is read. */
function peakKiB(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

const [side, folder = "", databaseUrl = ""] = process.argv.slice(2);
const started = performance.now();
const cpuBefore = process.cpuUsage();
const records = side === "inflate" ? await inflateAndParse(folder) : await importAll(folder, databaseUrl);
const { user, system } = process.cpuUsage(cpuBefore);
const measurement: Measurement = {
  records,
  seconds: (performance.now() - started) / 1000,
  cpuSeconds: (user + system) / 1e6,
  peakMiB: peakKiB() / 1024,
};
console.log(JSON.stringify(measurement));
