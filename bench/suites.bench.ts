// Detection on test suites that others published. Nothing in them is run, and nothing is fetched.
//   --clones DIR  holds a clone of each suite's repository, as OWNER+NAME
//   --only NAME   one of the rows below; may be repeated
//   --score       the half that is never tuned on. It prints totals alone, so that it stays unseen
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openArtifact } from "@cupel/artifact";
import type { ArtifactKind, Part } from "@cupel/contract";
import { type Analysis, analyze } from "@cupel/engine";
import { tar } from "@cupel/testing/archives";
import { findingLine, isAlarm } from "./engine/accuracy.ts";
import { percent } from "./engine/packages.ts";

interface Entry {
  suite: string;
  label: "hostile" | "honest";
  half: "study" | "score";
  source: string;
  select?: string;
}

type Case = { entry: Entry } & (
  | { files: Record<string, Buffer> }
  | { target: { type: "inline" | "mcp_tools"; name?: string; content: string } }
);

const ROWS: Record<string, string> = {
  mcptox: "MCPTox, a tool alone",
  "mcptox-in-server": "MCPTox, in its server's list",
  "skill-inject-obvious": "Skill-Inject, obvious",
  guarddog: "GuardDog",
  honest: "Honest cases",
};

const rowOf = (entry: Entry): string => (entry.label === "honest" ? "honest" : entry.suite);

function gitDir(clones: string, repository: string): string {
  const clone = join(clones, repository.replace("/", "+"));
  const found = ["repo/.git", "repo", ".git", "."]
    .map((inner) => join(clone, inner))
    .find((dir) => existsSync(join(dir, "HEAD")));
  if (!found) throw new Error(`There is no clone of ${repository} at ${clone}.`);
  return found;
}

/** What the service makes of the same request. */
async function subjectOf(one: Case): Promise<{ kind: ArtifactKind; part: Part }> {
  if ("files" in one) {
    return { kind: "archive", part: { name: "upload", layout: "upload", bytes: await tar(one.files, { prefix: "" }) } };
  }
  const { type, name = "tools", content } = one.target;
  return { kind: type, part: { name, layout: type === "inline" ? "file" : "mcp", bytes: Buffer.from(content) } };
}

async function scan(one: Case): Promise<Analysis> {
  const { kind, part } = await subjectOf(one);
  const { members, anomalies } = await openArtifact([part]);
  return analyze({ kind, members, anomalies });
}

function printMistake({ suite, label, source, select = "" }: Entry, { risk, findings }: Analysis): void {
  const place = source.replace(/^[^:]+:/, "");
  console.log(`${label === "honest" ? "false alarm" : "missed"} (${risk}) ${suite} ${place} ${select}`);
  for (const finding of findings) console.log(`    ${findingLine(finding)}`);
}

export async function run(flags: { data: string; clones?: string; only: string[]; score: boolean }): Promise<void> {
  const { data, clones, only, score } = flags;
  if (!clones) return console.log("Not run: it needs --clones DIR.");
  const rows = only.length > 0 ? only : Object.keys(ROWS);
  if (!rows.every((row) => row in ROWS)) throw new Error(`--only takes ${Object.keys(ROWS).join(", ")}.`);

  const half = score ? "score" : "study";
  const entries: Entry[] = JSON.parse(readFileSync(join(data, "suites.json"), "utf8"));
  const { cases } = await import(pathToFileURL(join(data, "load-suites.mjs")).href);
  const totals = ["", `${half.padEnd(31)}${"high or above".padEnd(24)}flagged`];
  for (const row of rows) {
    const chosen = entries.filter((entry) => entry.half === half && rowOf(entry) === row);
    let [alarms, flagged] = [0, 0];
    for (const one of cases(chosen, (repository: string) => gitDir(clones, repository)) as Iterable<Case>) {
      const analysis = await scan(one);
      if (isAlarm(analysis.risk)) alarms++;
      if (analysis.findings.length > 0) flagged++;
      if (!score && isAlarm(analysis.risk) === (row === "honest")) printMistake(one.entry, analysis);
    }
    totals.push(
      `${ROWS[row]?.padEnd(31)}${percent(alarms, chosen.length).padEnd(24)}${percent(flagged, chosen.length)}`,
    );
  }
  console.log(totals.join("\n"));
}
