// False alarms and unread files on a set of honest inputs.
//   --set DIR    holds any of skills/PUBLISHER/SKILL/, tools/*.json, npm/*.tgz, servers/*.tgz, python/*.{tar.gz,whl}
//   --kind KIND  one of those folders; may be repeated
//   --only TEXT  part of an input's path; may be repeated
//   --out FILE   gets a line for each finding and each unread file; .cache/honest.txt by default
import type { ChildProcess } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NATIVE_CODE, RISKS } from "@cupel/contract";
import { forkBundled } from "./bundled.ts";
import { findingLine, isAlarm } from "./engine/accuracy.ts";
import { percent } from "./engine/packages.ts";
import { KINDS, type Kind, listInputs } from "./honest/inputs.ts";
import type { Outcome } from "./honest/scan-each.ts";

/** One child process for all inputs, replaced when an input kills it. */
class Scanner {
  #child?: ChildProcess;

  scan(path: string, kind: Kind): Promise<Outcome> {
    const child = this.#child ?? forkBundled(new URL("honest/scan-each.ts", import.meta.url));
    this.#child = child;
    return new Promise((resolve) => {
      const crashed = (status: number | null, signal: string | null): void => {
        this.#child = undefined;
        resolve({ risk: "error", findings: [], unread: [{ file: ".", reason: `crashed: ${signal ?? status}` }] });
      };
      child.once("exit", crashed).once("message", (outcome: Outcome) => {
        child.off("exit", crashed);
        resolve(outcome);
      });
      child.send({ path, kind });
    });
  }

  close(): void {
    this.#child?.kill();
  }
}

function details(input: string, { findings, unread }: Outcome): string {
  const lines = [
    ...findings.map(findingLine),
    ...unread.map(
      ({ file, reason }) => `${reason === NATIVE_CODE ? "native" : "unread"} ${JSON.stringify([file, reason])}`,
    ),
  ];
  return lines.map((line) => `${input}\t${line}\n`).join("");
}

function printTotals(kind: Kind, outcomes: Outcome[]): void {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const share = (label: string, test: (outcome: Outcome) => boolean): void =>
    console.log(`  ${label.padEnd(28)}${percent(count(test), outcomes.length)}`);
  const tools = outcomes.reduce((sum, outcome) => sum + (outcome.tools ?? 0), 0);
  console.log(`${kind}: ${outcomes.length}${kind === "tools" ? ` lists, of ${tools} tools` : ""}`);
  share("clear", ({ risk, findings }) => risk !== "error" && findings.length === 0);
  share("high or above", ({ risk }) => risk !== "error" && isAlarm(risk));
  const risks = [...RISKS, "error"].map((name) => `${name} ${count(({ risk }) => risk === name)}`);
  console.log(`  ${"by risk".padEnd(28)}${risks.join(", ")}`);
  share("partial", ({ unread }) => unread.length > 0);
  share("partial, native code aside", ({ unread }) => unread.some(({ reason }) => reason !== NATIVE_CODE));
}

export async function run(flags: { set?: string; kind: string[]; only: string[]; out?: string }): Promise<void> {
  const { set, only, out = ".cache/honest.txt" } = flags;
  if (!set) return console.log("Not run: it needs --set DIR.");
  const kinds = (flags.kind.length > 0 ? flags.kind : Object.keys(KINDS)) as Kind[];
  if (!kinds.every((kind) => kind in KINDS)) throw new Error(`--kind takes ${Object.keys(KINDS).join(", ")}.`);
  const isChosen = (input: string): boolean => only.length === 0 || only.some((text) => input.includes(text));
  const chosen = kinds
    .map((kind) => ({ kind, inputs: listInputs(set, kind).filter(isChosen) }))
    .filter(({ inputs }) => inputs.length > 0);
  if (chosen.length === 0) throw new Error(`Nothing in ${set} matches.`);

  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, "");
  const scanner = new Scanner();
  try {
    for (const { kind, inputs } of chosen) {
      const outcomes: Outcome[] = [];
      for (const input of inputs) {
        const outcome = await scanner.scan(join(set, input), kind);
        appendFileSync(out, details(input, outcome));
        outcomes.push(outcome);
      }
      printTotals(kind, outcomes);
    }
  } finally {
    scanner.close();
  }
  console.log(`Findings and unread files are in ${out}.`);
}
