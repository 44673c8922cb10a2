import { fork } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { SANDBOX_FLAGS } from "../services/analyzer/src/sandbox/protocol.ts";

/** Starts a script bundled, and with the heap of the analyzer's child, so that it pays for nothing that the product is spared. */
export function forkBundled(script, args = []) {
  const entry = fileURLToPath(script);
  const outfile = resolve(`.cache/bench/${basename(entry, ".ts")}.mjs`);
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const external = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !name.startsWith("@cupel/"));
  buildSync({ entryPoints: [entry], outfile, bundle: true, format: "esm", platform: "node", external });
  return fork(outfile, args, { execArgv: SANDBOX_FLAGS });
}
