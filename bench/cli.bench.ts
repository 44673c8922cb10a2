// How long client commands take, from start to exit, against a bare `node`.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { entryPath } from "@cupel/runtime";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { median } from "./service/measure.ts";

const ROUNDS = 25;
const SOURCE = "export const add = (a, b) => a + b;\n";

export async function run(): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), "cupel-bench-cli-"));
  const system = await startSystem({
    env: { CUPEL_OSV_URL: await writeOsvFolder(join(dir, "osv"), [advisory("listed")]) },
  });
  try {
    const key = await system.key();
    const lockfile = JSON.stringify({ lockfileVersion: 3, packages: { "node_modules/plain": { version: "1.0.0" } } });
    const files = {
      "empty.cjs": "",
      "a.js": SOURCE,
      "a.json": lockfile,
      "b.json": lockfile,
      "tree/package-lock.json": lockfile,
      "tree/web/package-lock.json": lockfile,
      "report.json": JSON.stringify(
        (await system.post("/v1/scan", { target: { type: "inline", content: SOURCE } }, { key })).body,
      ),
      "jwks.json": JSON.stringify((await system.get("/.well-known/jwks.json")).body),
    };
    mkdirSync(join(dir, "tree/web"), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);

    const commands = [
      "--help",
      "check a.json",
      "check a.json b.json",
      "check tree",
      "scan a.js",
      "compare a.js a.js",
      "audit a.json --dry-run",
      "audit tree --dry-run",
      "agents",
      "verify report.json a.js",
      "verify report.json --jwks jwks.json",
    ];
    const cases = [
      { label: "node empty.cjs", args: ["empty.cjs"] },
      ...commands.map((line) => ({ label: `cupel ${line}`, args: [entryPath("cupel"), ...line.split(" ")] })),
    ].map((one) => ({ ...one, times: [] as number[] }));
    const env = { HOME: dir, CUPEL_URL: system.url, CUPEL_API_KEY: key };
    for (let round = 0; round < ROUNDS; round++) {
      for (const { args, times } of cases) {
        const started = performance.now();
        await promisify(execFile)(process.execPath, args, { cwd: dir, env });
        times.push(performance.now() - started);
      }
    }

    const bare = median(cases[0]?.times ?? []);
    console.log(`Median of ${ROUNDS} interleaved runs, the service's answer included`);
    for (const { label, times } of cases) {
      console.log(
        `${label.padEnd(44)}${median(times).toFixed(0).padStart(5)} ms  ${(median(times) / bare).toFixed(1)}×`,
      );
    }
  } finally {
    await system.close();
    rmSync(dir, { recursive: true, force: true });
  }
}
