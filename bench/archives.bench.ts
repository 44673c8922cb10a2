// Checks the reference hashes, compares opening speed with plain tar-stream, and opens each hostile archive in a
// process of its own to see its time and peak memory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { extract } from "tar-stream";
import { hashMembers, openArtifact, sha256 } from "../packages/artifact/src/index.ts";
import { HOSTILE } from "./archives/hostile.ts";
import { tarballPath } from "./tarballs.ts";

interface Reference {
  package: string;
  target_hash: string;
}

const MEMORY_LIMIT_MIB = 1536;
const SMALL_BYTES = 100_000;

const open = async (bytes: Buffer): Promise<string> =>
  (await openArtifact([{ name: "package.tgz", layout: "npm", bytes }])).targetHash;

/** The least that gives the same hash: no limits, no checks. */
async function openPlainly(bytes: Buffer): Promise<string> {
  const files: { path: string; sha256: string }[] = [];
  const entries = extract();
  entries.end(gunzipSync(bytes));
  for await (const entry of entries) {
    const chunks: Buffer[] = [];
    for await (const chunk of entry) chunks.push(chunk as Buffer);
    const path = entry.header.name.slice(entry.header.name.indexOf("/") + 1);
    if (entry.header.type === "file") files.push({ path, sha256: sha256(Buffer.concat(chunks)) });
  }
  return hashMembers(files);
}

async function compareSpeed(label: string, tarballs: Buffer[], rounds: number): Promise<void> {
  const totals = new Map([open, openPlainly].map((reader) => [reader, 0]));
  for (let round = 0; round < rounds; round++) {
    for (const [reader, total] of totals) {
      const before = process.cpuUsage();
      for (const bytes of tarballs) await reader(bytes);
      const { user, system } = process.cpuUsage(before);
      totals.set(reader, total + (user + system) / 1000);
    }
  }
  const [ours = 0, plain = 0] = [...totals.values()].map((total) => total / rounds / tarballs.length);
  const figures = `${ours.toFixed(2)} ms of CPU each, ${plain.toFixed(2)} with plain tar-stream`;
  console.log(`${label}: ${figures} (${(plain / ours).toFixed(2)}× as fast)`);
}

async function openHostile(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "cupel-archives-"));
  const script = fileURLToPath(new URL("./archives/open-one.ts", import.meta.url));
  console.log("\n| Input | Size | Outcome | CPU | Peak memory |\n|---|---|---|---|---|");
  try {
    for (const { name, layout, build } of HOSTILE) {
      const [file, bytes] = [join(folder, "input"), await build()];
      writeFileSync(file, bytes);
      const output = execFileSync(process.execPath, ["--import", "tsx", script, layout, file]);
      const { outcome, seconds, peakMiB } = JSON.parse(output.toString());
      const size = `${(bytes.length / 2 ** 20).toFixed(1)} MiB`;
      console.log(`| ${name} | ${size} | ${outcome} | ${seconds.toFixed(2)} s | ${peakMiB} MiB |`);
      if (peakMiB > MEMORY_LIMIT_MIB) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run({ data }: { data: string }): Promise<void> {
  const references: Reference[] = JSON.parse(readFileSync(join(data, "benign/npm-hashes.json"), "utf8"));
  const tarballs: Buffer[] = [];
  for (const reference of references) {
    const bytes = readFileSync(tarballPath(reference.package));
    const matches = (await open(bytes)) === reference.target_hash;
    console.log(`${matches ? "matches" : "DIFFERS"}  ${reference.package}`);
    if (!matches) process.exitCode = 1;
    tarballs.push(bytes);
  }
  const isSmall = (bytes: Buffer): boolean => bytes.length < SMALL_BYTES;
  await compareSpeed("Small tarballs", tarballs.filter(isSmall), 200);
  await compareSpeed(
    "Large tarballs",
    tarballs.filter((bytes) => !isSmall(bytes)),
    3,
  );
  await openHostile();
}
