import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { discoverSetup, type Lock, type Setup } from "@cupel/agent-setup";
import { plural } from "@cupel/contract/text";
import { merge, type Observations, ownRule, type Review, type Subject } from "@cupel/policy";
import { toolClashes } from "../agents/clashes.ts";
import { checkDependencies } from "../agents/dependencies.ts";
import type { Inspection } from "../agents/inspection.ts";
import { pinProblems, readLock, writeLock } from "../agents/pinning.ts";
import { inspectProgram, noteMissingTools } from "../agents/programs.ts";
import { Scans } from "../agents/scans.ts";
import { inspectSkill } from "../agents/skills.ts";
import { countsOf, describe, detailsOf, serverTable } from "../agents/summary.ts";
import { instructionText, lineText, scanTexts } from "../agents/texts.ts";
import { shownPath } from "../files/paths.ts";
import { inParallel } from "../in-parallel.ts";
import type { CommonOptions } from "../options.ts";
import { type Context, runCommand } from "../run-command.ts";

interface AgentsOptions extends CommonOptions {
  home: boolean;
  pin?: boolean;
  runServers?: boolean;
}

async function inspectAll(scans: Scans, setup: Setup, needsDigests: boolean): Promise<Inspection[]> {
  const programs = [
    ...setup.servers.map((program) => ({ kind: "server" as const, program })),
    ...setup.hooks.map((program) => ({ kind: "hook" as const, program })),
  ];
  const started = await inParallel(programs, "servers and hooks checked", async ({ kind, program }) => {
    const found = await inspectProgram(scans, kind, program, needsDigests);
    return { found, lines: program.launch.lines.map((line) => lineText(found, line)) };
  });
  const skills = await inParallel(setup.skills, "skills checked", (skill) => inspectSkill(scans, skill));
  const instructions = setup.instructions.map(instructionText);
  await scanTexts(scans, [...started.flatMap(({ lines }) => lines), ...instructions]);
  return [...started.map(({ found }) => found), ...skills, ...instructions.map(({ owner }) => owner)];
}

/** What the settings themselves show: lifted permissions, and what could not be read. */
function observeSettings({ switches, unreadable }: Setup): Observations {
  const subjectOf = (id: string, path: string): Subject => ({
    label: shownPath(path),
    names: [id, shownPath(path)],
    key: id,
  });
  return {
    problems: switches.map(({ id, path, line, rule, risk, message }) => ({
      ...{ ...ownRule(rule), risk, message, involves: [message] },
      ...{ subject: subjectOf(id, path), location: { file: path, line } },
    })),
    gaps: unreadable.map(({ id, path, line, reason }) => ({
      ...{ subject: shownPath(path), about: subjectOf(id, path), location: { file: path, line } },
      ...{ reason, mark: reason },
    })),
  };
}

function comparison(lock: Lock, file: string, inspections: Inspection[], seesAll: boolean): string[] {
  const seen = new Set(inspections.map(({ id }) => id));
  const gone = seesAll ? [...lock.entries.keys()].filter((id) => !seen.has(id)) : [];
  const old =
    "note: It is from release 0.1.0, and does not hold commands, scripts, hooks or instructions. --pin adds them.";
  return [
    `Compared with ${shownPath(file)}.`,
    ...(lock.isFirstVersion ? [old] : []),
    ...(gone.length > 0 ? [`Pinned, but not seen: ${gone.join(", ")}`] : []),
  ];
}

async function review(given: string, options: AgentsOptions, { connection, policy }: Context): Promise<Review> {
  const path = resolve(given);
  if (!existsSync(path)) throw new Error(`There is no file or folder "${given}".`);
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && options.pin) throw new Error("--pin records a whole project. Give its folder.");
  const project = isFolder ? path : process.cwd();
  const home = homedir();
  const machine = isFolder && options.home ? { home, env: process.env } : undefined;
  const lockFile = join(project, "cupel.lock");
  const lock = readLock(lockFile, options.pin === true);
  const setup = discoverSetup({
    project,
    machine,
    home,
    configFile: isFolder ? undefined : path,
    excludes: policy.excludes,
  });

  const scans = new Scans(connection);
  const inspections = await inspectAll(scans, setup, Boolean(lock || options.pin || options.accept || policy.accepted));
  const dependencies = await checkDependencies(connection, inspections);
  const started = options.runServers
    ? await (await import("../agents/run-servers.ts")).runServers(scans, setup.servers, inspections)
    : 0;
  for (const found of inspections) noteMissingTools(found);

  // Servers are in the table, and instruction files are many.
  const isListed = ({ kind }: Inspection): boolean =>
    options.format === "json" || options.verbose === true || kind === "skill" || kind === "hook";
  const { lookedUp, scanned } = dependencies;
  const summary = [
    ...inspections.filter(isListed).map(describe),
    ...serverTable(inspections),
    countsOf(setup, started),
    ...(lookedUp > 0 ? [`Looked up ${plural(lookedUp, "dependency", "dependencies")}, and scanned ${scanned}.`] : []),
    ...(setup.excluded > 0 ? [`Excluded: ${plural(setup.excluded, "path")}.`] : []),
  ];
  const problems = toolClashes(inspections);
  if (options.pin) {
    writeLock(lockFile, lock, inspections, options.home);
    summary.push(`Pinned ${plural(inspections.length, "entry", "entries")} in ${shownPath(lockFile)}.`);
  } else if (lock) {
    problems.push(...pinProblems(lock, inspections));
    summary.push(...comparison(lock, lockFile, inspections, isFolder));
  }
  return {
    ...merge([{ problems, gaps: [] }, observeSettings(setup), ...inspections, dependencies]),
    summary,
    details: { configs: setup.configs.map(({ id }) => id), entries: inspections.map(detailsOf) },
  };
}

export function agents(given: string, options: AgentsOptions): Promise<void> {
  const seesAll = options.home && !options.exclude && resolve(given) === process.cwd();
  const scope = { projects: [given], accepts: { section: "agents" as const, seesAll } };
  return runCommand("agents", { ...options, ...scope }, (context) => review(given, options, context));
}
