import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Policy } from "@cupel/policy";
import { foldersUpToRepository, isWithin, shownPath } from "./files/paths.ts";
import type { CommonOptions } from "./options.ts";

const FILE_NAMES = ["cupel.yaml", "cupel.yml"];

const policyIn = (folder: string): string[] => FILE_NAMES.map((name) => join(folder, name)).filter(existsSync);

export interface PolicyScope {
  /** Local paths that are scanned as artifacts. Nothing in them may act as a policy. */
  artifacts?: string[];
  /** Folders that are checked as projects. */
  projects?: string[];
}

function findPolicy({ artifacts = [], projects = [] }: PolicyScope): { file?: string; notes: string[] } {
  const scanned = artifacts.filter(existsSync).map((path) => realpathSync(path));
  const own = foldersUpToRepository(process.cwd()).flatMap(policyIn);
  const file = own.find((candidate) => !scanned.some((path) => isWithin(path, candidate)));
  const passedOver = [
    ...(file ? own.slice(0, own.indexOf(file)) : own),
    ...projects.flatMap((path) => policyIn(resolve(path))),
  ];
  const notes = [...new Set(passedOver)]
    .filter((candidate) => candidate !== file)
    .map(
      (candidate) =>
        `${shownPath(candidate)} is part of what is being checked, so it was not applied. If it is yours, give it as --policy.`,
    );
  return { file, notes };
}

/** The flags, over the cupel.yaml of the repository that the command runs in. */
export async function loadPolicy(options: CommonOptions, scope: PolicyScope): Promise<Policy> {
  const { file, notes } = options.policy ? { file: resolve(options.policy), notes: [] } : findPolicy(scope);
  if (file && !existsSync(file)) throw new Error(`There is no policy at ${shownPath(file)}.`);
  const stated = file
    ? (await import("@cupel/policy/parse")).parsePolicy(readFileSync(file), shownPath(file))
    : undefined;
  return {
    failOn: options.failOn ?? stated?.failOn ?? "high",
    strict: options.strict ?? false,
    waivers: stated?.waivers ?? [],
    notes,
  };
}
