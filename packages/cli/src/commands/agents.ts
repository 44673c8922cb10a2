import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { discoverSetup, type Setup } from "@cupel/agent-setup";
import { plural } from "@cupel/contract/text";
import { merge, targetSubject } from "@cupel/policy";
import { toolClashes } from "../agents/clashes.ts";
import { type Inspection, Inspector } from "../agents/inspect.ts";
import { pinProblems, readLock, writeLock } from "../agents/pinning.ts";
import { shownPath } from "../files/paths.ts";
import { inParallel } from "../in-parallel.ts";
import { fileGap } from "../lockfiles/collect.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

interface AgentsOptions extends CommonOptions {
  home: boolean;
  pin?: boolean;
}

function describe({ subject, id, reports, gaps }: Inspection): string {
  const scanned = reports.map(
    ({ target, verdict }) => `${targetSubject(target)?.label ?? "its content"} is ${verdict}`,
  );
  const missing = gaps.some(({ skipped }) => !skipped)
    ? [reports.length > 0 ? "not wholly checked" : "not checked"]
    : [];
  return `${subject.label} (${id.split("#", 1)[0]}): ${[...scanned, ...missing].join("; ")}`;
}

function summarize({ configs, servers, skills }: Setup, inspections: Inspection[]): string[] {
  const hasPackages = servers.some(({ launch }) => launch.sources.some(({ target }) => target.type !== "mcp_server"));
  return [
    ...inspections.map(describe),
    `Found ${plural(servers.length, "MCP server")} in ${plural(configs.length, "config")}, and ${plural(skills.length, "skill")}. None was run.`,
    ...(hasPackages ? ["For a package, its own code was scanned, but not its dependencies or its tool list."] : []),
  ];
}

export const agents = (given: string, options: AgentsOptions): Promise<void> =>
  runCommand("agents", { ...options, projects: [given] }, async ({ connection }) => {
    const path = resolve(given);
    if (!existsSync(path)) throw new Error(`There is no file or folder "${given}".`);
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && options.pin) throw new Error("--pin records a whole project. Give its folder.");
    const project = isFolder ? path : process.cwd();
    const machine = isFolder && options.home ? { home: homedir(), env: process.env } : undefined;
    const lockFile = join(project, "cupel.lock");
    const lock = readLock(lockFile, options.pin === true);
    const setup = discoverSetup({ project, machine, configFile: isFolder ? undefined : path });

    const inspector = new Inspector(() => connection.client());
    const inspections = [
      ...(await inParallel(setup.servers, "servers checked", (server) => inspector.server(server))),
      ...(await inParallel(setup.skills, "skills checked", (skill) => inspector.skill(skill))),
    ];
    const summary = summarize(setup, inspections);
    const problems = toolClashes(inspections);
    if (options.pin) {
      writeLock(lockFile, lock, inspections, options.home);
      summary.push(`Pinned ${plural(inspections.length, "entry", "entries")} in ${shownPath(lockFile)}.`);
    } else if (lock) {
      problems.push(...pinProblems(lock, inspections));
      const gone = [...lock.entries.keys()].filter((id) => !inspections.some((inspection) => inspection.id === id));
      summary.push(`Compared with ${shownPath(lockFile)}.`);
      if (isFolder && gone.length > 0) summary.push(`Pinned, but not seen: ${gone.join(", ")}`);
    }
    const gaps = setup.unreadable.map(({ path, reason }) => fileGap(path, reason));
    return {
      ...merge([{ problems, gaps }, ...inspections]),
      summary,
      details: {
        configs: setup.configs.map(({ id }) => id),
        entries: inspections.map(({ id, client, reports }) => ({ id, client, reports })),
      },
    };
  });
