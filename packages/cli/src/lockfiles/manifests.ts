// What a manifest asks for that no lockfile answers. A package manager would fetch that unchecked.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Ecosystem } from "@cupel/contract";
import { normalizeName } from "@cupel/ecosystems";
import type { Lockfile, Manifest } from "@cupel/lockfiles";
import type { Gap } from "@cupel/policy";
import { isWithin } from "../files/paths.ts";
import { fileGap, lastingGap } from "./gaps.ts";

export interface ManifestFile {
  path: string;
  ecosystem: Ecosystem;
  manifest: Manifest;
}

/** What one lockfile answers, and for which projects. */
export class Lock {
  readonly folder: string;
  private readonly projects: Set<string>;
  /** The versions of each name. A workspace or a git dependency has none. */
  private readonly versions = new Map<string, Set<string>>();

  constructor(
    path: string,
    readonly ecosystem: Ecosystem,
    { packages, skipped, unverified, folders }: Lockfile,
  ) {
    this.folder = dirname(path).replace(/[/\\]requirements(?:\.d)?(?:[/\\][^/\\]+)?$/, (end) =>
      /\.(?:txt|pip)$/.test(path) ? "" : end,
    );
    this.projects = new Set(folders.map((folder) => resolve(this.folder, folder)));
    const elsewhere = skipped.filter(({ kind, source }) => kind !== "other" || /^\w+:/.test(source));
    for (const { name } of [...elsewhere, ...unverified]) this.versions.set(normalizeName(ecosystem, name), new Set());
    for (const { name, version } of packages) {
      const folded = normalizeName(ecosystem, name);
      this.versions.set(folded, (this.versions.get(folded) ?? new Set<string>()).add(version));
    }
  }

  covers(folder: string, isInWorkspace: boolean): boolean {
    if (folder === this.folder || this.projects.has(folder)) return true;
    return this.projects.size === 0 && isWithin(this.folder, folder) && (isInWorkspace || this.ecosystem !== "npm");
  }

  versionsOf(name: string): Set<string> | undefined {
    return this.versions.get(normalizeName(this.ecosystem, name));
  }
}

/** The projects of a tree, which depend on each other without a registry. */
export class Projects {
  private readonly roots: string[];
  private readonly byName = new Map<string, ManifestFile[]>();

  constructor(manifests: ManifestFile[]) {
    const isRoot = ({ path, manifest }: ManifestFile): boolean =>
      manifest.hasWorkspaces ||
      ["pnpm-workspace.yaml", "lerna.json", "rush.json"].some(
        (name) => basename(path) === "package.json" && existsSync(join(dirname(path), name)),
      );
    this.roots = manifests.filter(isRoot).map(({ path }) => dirname(path));
    for (const file of manifests) {
      const key = `${file.ecosystem}:${normalizeName(file.ecosystem, file.manifest.name ?? "")}`;
      if (!this.byName.get(key)?.push(file)) this.byName.set(key, [file]);
    }
  }

  isInWorkspace(path: string): boolean {
    return this.roots.some((root) => isWithin(root, path));
  }

  /** Whether the file at `path` means itself or a project beside it by this name, and by this version if it gives one. */
  has(path: string, ecosystem: Ecosystem, name: string, version?: string): boolean {
    const isBeside = (other: ManifestFile): boolean =>
      other.path === path || this.roots.some((root) => isWithin(root, path) && isWithin(root, other.path));
    const namesakes = this.byName.get(`${ecosystem}:${normalizeName(ecosystem, name)}`) ?? [];
    return namesakes.some(
      (other) => isBeside(other) && (version === undefined || (other.manifest.version ?? version) === version),
    );
  }
}

const NO_LOCKFILE =
  "No lockfile covers it, so only its exact versions were looked up. Have your package manager write one.";
const NOT_LOCKED =
  "No lockfile has some of its optional, peer or build dependencies. Only their exact versions were looked up.";
const MOST_NAMED = 5;

function someOf(entries: { name: string }[]): string {
  const names = [...new Set(entries.map(({ name }) => name))];
  return (
    names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "")
  );
}

export interface Uncovered {
  /** Its exact versions and open names, to be looked up. */
  lockfile: Lockfile;
  gaps: Gap[];
}

export function uncoveredIn(
  { path, ecosystem, manifest }: ManifestFile,
  allLocks: Lock[],
  projects: Projects,
): Uncovered {
  const isInWorkspace = projects.isInWorkspace(path);
  const locks = allLocks.filter((lock) => lock.ecosystem === ecosystem && lock.covers(dirname(path), isInWorkspace));
  const isLocked = (name: string): boolean => locks.some((lock) => lock.versionsOf(name));
  const isAnswered = (name: string, version: string): boolean =>
    locks.some((lock) => lock.versionsOf(name)?.size === 0 || lock.versionsOf(name)?.has(version));
  const unanswered = ({ packages, unverified }: Lockfile) => {
    const pins = packages.filter(
      ({ name, version }) => !isAnswered(name, version) && !projects.has(path, ecosystem, name, version),
    );
    const open = unverified.filter(({ name }) => !isLocked(name) && !projects.has(path, ecosystem, name));
    return { pins, open, unlocked: [...pins.filter(({ name }) => !isLocked(name)), ...open] };
  };
  const [required, optional] = [unanswered(manifest.required), unanswered(manifest.optional)];

  const gaps: Gap[] = [];
  const leaveOpen = (entries: { name: string }[], reason: string, skipped = false): void => {
    const mark = `not locked: ${[...new Set(entries.map(({ name }) => name))].sort().join(" ")}`.trim();
    gaps.push(lastingGap({ ...fileGap(path, reason), skipped }, mark));
  };
  if (locks.length === 0 && (required.unlocked.length > 0 || manifest.isComputed)) {
    leaveOpen(required.unlocked, NO_LOCKFILE);
  } else if (required.unlocked.length > 0) {
    leaveOpen(
      required.unlocked,
      `Its lockfile lacks ${someOf(required.unlocked)}. Have your package manager update it.`,
    );
  } else if (optional.unlocked.length > 0) {
    leaveOpen(optional.unlocked, NOT_LOCKED, true);
  }
  for (const { name, reason, kind } of [...manifest.required.skipped, ...manifest.optional.skipped]) {
    if (locks.length === 0 || (kind !== "local" && name !== "" && !name.includes(":") && !isLocked(name)))
      gaps.push({ subject: name, reason, location: { file: path }, skipped: true });
  }
  const [packages, unverified] = [
    [...required.pins, ...optional.pins],
    [...required.open, ...optional.open],
  ];
  return { lockfile: { ...manifest.required, packages, unverified, skipped: [] }, gaps };
}
