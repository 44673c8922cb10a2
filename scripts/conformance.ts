// Runs the generic server scenarios of the MCP conformance suite against a gateway of its own.
// The suite needs Node 22, so it is kept out of the project's dependencies, in .cache/.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startSystem } from "@cupel/testing/system";

const SUITE = "@modelcontextprotocol/conformance";
const SUITE_VERSION = "0.1.16";
/** The others expect the suite's own fixture tools, or capabilities that this server does not claim. */
const SCENARIOS = ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"];

const cache = fileURLToPath(new URL("../.cache", import.meta.url));

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { cwd: cache, stdio: "inherit" }).status === 0;

function isRecentNode(path: string): boolean {
  const version = existsSync(path) ? spawnSync(path, ["--version"], { encoding: "utf8" }).stdout : "";
  return Number(/^v(\d+)/.exec(version ?? "")?.[1]) >= 22;
}

function findNode(): string {
  const own = join(cache, "node22");
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(own, "bin")];
  const found = [process.execPath, ...folders.map((folder) => join(folder, "node"))].find(isRecentNode);
  if (found) return found;
  console.log(`Installing Node 22 in ${own} with micromamba…`);
  if (
    succeeds("micromamba", ["create", "-y", "-q", "-p", own, "--override-channels", "-c", "conda-forge", "nodejs=22"])
  ) {
    return join(own, "bin", "node");
  }
  throw new Error("The conformance suite needs Node 22 or later. Put one on PATH, or install micromamba.");
}

function findSuite(): string {
  const prefix = join(cache, `conformance-${SUITE_VERSION}`);
  const bin = join(prefix, "node_modules", ".bin", "conformance");
  const install = ["install", "--prefix", prefix, "--ignore-scripts", "--no-audit", "--loglevel=error"];
  if (existsSync(bin) || succeeds("npm", [...install, `${SUITE}@${SUITE_VERSION}`])) return bin;
  throw new Error(`${SUITE} could not be installed.`);
}

mkdirSync(cache, { recursive: true });
const [node, suite] = [findNode(), findSuite()];
// Nothing reads the gateway's output while a scenario runs.
const system = await startSystem({ services: ["gateway"], keepLogs: false });
try {
  const passes = (scenario: string): boolean =>
    succeeds(node, [suite, "server", "--url", `${system.url}/mcp`, "--scenario", scenario]);
  const failed = SCENARIOS.filter((scenario) => !passes(scenario));
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nAll ${SCENARIOS.length} scenarios passed.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
} finally {
  await system.close();
}
