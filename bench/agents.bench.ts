// `cupel agents` on honest setups: what it finds in them, what it names as unchecked, and each grave finding.
// Packages come from npm's configured registry. No server is started, and no remote one is contacted.
//   --set DIR    a folder with a checkout of each project
//   --only NAME  part of a project's name; may be repeated
//   --kind deep  scans every dependency, as an unmetered key does; without it, those that run code at install
//   --out DIR    keeps each JSON report
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runCupel, startSystem } from "@cupel/testing/system";
import { startRelay } from "../e2e/agents/relay.ts";

interface Report {
  entries?: { kind: string; wholly_checked: boolean }[];
  problems: { risk: string; rule: string; subject: string; evidence?: { file: string; snippet: string } }[];
  unchecked: { reason: string }[];
}

interface Flags {
  data: string;
  set?: string;
  only: string[];
  kind: string[];
  out?: string;
}

const isRemoteServer = (path: string, body: Buffer): boolean =>
  path.split("?")[0] === "/v1/scan" && JSON.parse(body.toString()).target.type === "mcp_server";

function printTotals(reports: Report[]): void {
  const entries = reports.flatMap(({ entries: some = [] }) => some);
  for (const kind of new Set(entries.map((entry) => entry.kind))) {
    const all = entries.filter((entry) => entry.kind === kind);
    const judged = all.filter((entry) => entry.wholly_checked).length;
    console.log(`  ${kind.padEnd(14)}${judged} judged, ${all.length - judged} named as not wholly checked`);
  }
}

export async function run({ data, set, only, kind, out }: Flags): Promise<void> {
  if (!set) return console.log("Skipped: give --set DIR.");
  const names = readdirSync(set).filter((name) => only.length === 0 || only.some((part) => name.includes(part)));
  const system = await startSystem({
    keepLogs: false,
    env: {
      CUPEL_NPM_REGISTRY: undefined,
      CUPEL_OSV_URL: pathToFileURL(join(data, "osv")).href,
      NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    },
  });
  const relay = await startRelay(system.url, isRemoteServer);
  try {
    const key = await system.key(kind.includes("deep") ? {} : { credits: 1_000_000 });
    const env = { HOME: system.stores.dir, CUPEL_URL: relay.url, CUPEL_API_KEY: key };
    const reports: Report[] = [];
    let alarms = 0;
    for (const name of names) {
      const { stdout } = await runCupel(["agents", "--no-home", "--format", "json"], env, resolve(set, name));
      const report: Report = JSON.parse(stdout);
      if (out) mkdirSync(out, { recursive: true });
      if (out) writeFileSync(join(out, `${name}.json`), stdout);
      if (!report.entries) console.log(`${name} could not be checked: ${report.unchecked[0]?.reason}`);
      if (report.entries?.length) reports.push(report);
      const grave = report.problems.filter(({ risk }) => risk === "high" || risk === "critical");
      if (grave.length > 0) alarms++;
      for (const { risk, rule, subject, evidence } of grave) {
        console.log(`${name}: ${risk} ${rule} in ${subject}: ${JSON.stringify(evidence?.snippet.slice(0, 200))}`);
      }
    }
    console.log(`\n${reports.length} setups, ${alarms} with a high or critical finding`);
    printTotals(reports);
  } finally {
    await Promise.all([relay.close(), system.close()]);
  }
}
