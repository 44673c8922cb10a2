import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ACCEPTED_FILE, type AcceptedSection } from "@cupel/contract/policy";
import type { Policy } from "@cupel/policy";
import type { AcceptedFile } from "@cupel/policy/parse";
import { foldersUpToRepository, isWithin, repositoryOf, shownPath, withSlashes } from "./files/paths.ts";
import type { CommonOptions } from "./options.ts";

const FILE_NAMES = ["cupel.yaml", "cupel.yml"];

const policyIn = (folder: string): string[] => FILE_NAMES.map((name) => join(folder, name)).filter(existsSync);

export interface PolicyScope {
  /** Local paths that are scanned as artifacts. Nothing in them may act as a policy. */
  artifacts?: string[];
  /** Folders that are checked as projects. */
  projects?: string[];
  /** The part of cupel.accepted.yaml that applies, and whether this run sees all that belongs in it. */
  accepts?: { section: AcceptedSection; seesAll: boolean };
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

/** A policy, and the files that it came from. */
export interface LoadedPolicy extends Policy {
  /** Where cupel.accepted.yaml is, or would be written. */
  acceptedFile: string;
  /** Whether a search leaves out this absolute path. */
  excludes(path: string): boolean;
}

const readers = () => import("@cupel/policy/parse");

export async function readAccepted(file: string): Promise<AcceptedFile> {
  return (await readers()).parseAccepted(existsSync(file) ? readFileSync(file) : Buffer.alloc(0), shownPath(file));
}

/** Patterns are written as in a .gitignore, and count from `folder`. */
async function excluder(folder: string, patterns: string[] = []): Promise<(path: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const matcher = (await import("ignore")).default().add(patterns.map((pattern) => pattern.replace(/^\.\//, "/")));
  return (path) => path !== folder && isWithin(folder, path) && matcher.ignores(withSlashes(relative(folder, path)));
}

/** The flags, over the cupel.yaml of the repository that the command runs in. */
export async function loadPolicy(options: CommonOptions, scope: PolicyScope): Promise<LoadedPolicy> {
  const { file, notes } = options.policy ? { file: resolve(options.policy), notes: [] } : findPolicy(scope);
  if (file && !existsSync(file)) throw new Error(`There is no policy at ${shownPath(file)}.`);
  const stated = file ? (await readers()).parsePolicy(readFileSync(file), shownPath(file)) : undefined;
  const here = process.cwd();
  const folder = file ? dirname(file) : (repositoryOf(here) ?? here);
  const acceptedFile = join(folder, ACCEPTED_FILE);
  const section = existsSync(acceptedFile) && scope.accepts?.section;
  // A policy that is kept elsewhere, such as the base branch's copy, still speaks of this repository's paths.
  const top = options.policy ? (repositoryOf(here) ?? here) : folder;
  const excluders = [await excluder(top, stated?.exclude), await excluder(here, options.exclude)];
  return {
    ...stated,
    failOn: options.failOn ?? stated?.failOn ?? "high",
    minAge: options.minAge ?? stated?.minAge,
    strict: options.strict ?? false,
    waivers: stated?.waivers ?? [],
    accepted: section ? (await readAccepted(acceptedFile))[section] : undefined,
    notes,
    acceptedFile,
    excludes: (path) => excluders.some((excludes) => excludes(path)),
  };
}
