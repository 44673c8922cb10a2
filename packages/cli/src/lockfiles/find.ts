import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Gap } from "@cupel/policy";
import type { Ignore } from "ignore";
import {
  foldersUpToRepository,
  isWithin,
  repositoryOf,
  shownPath,
  whyUnreadable,
  withSlashes,
} from "../files/paths.ts";
import { isForeignLockfile, isLockfile } from "./names.ts";

export interface Found {
  /** Each lockfile, with the folder that it was looked for in. */
  files: Map<string, string>;
  gaps: Gap[];
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

const load = createRequire(import.meta.url);

function ignoreFile(folder: string, name = ".gitignore"): IgnoreFile[] {
  const file = join(folder, name);
  if (!existsSync(file) || !statSync(file).isFile()) return [];
  const ignore = load("ignore") as (options: object) => Ignore;
  return [{ folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(file, "utf8")) }];
}

/** The nearest file that has an opinion decides, as in git. */
function isIgnored(ignoreFiles: IgnoreFile[], path: string, isFolder: boolean): boolean {
  for (const { folder, rules } of ignoreFiles) {
    const { ignored, unignored } = rules.test(`${withSlashes(relative(folder, path))}${isFolder ? "/" : ""}`);
    if (ignored || unignored) return ignored;
  }
  return false;
}

class Search {
  /** Whether .gitignore hid anything. */
  ignoredAny = false;

  constructor(
    private readonly root: string,
    private readonly found: Found,
  ) {}

  walk(folder: string, inherited: IgnoreFile[]): void {
    try {
      const ignoreFiles = [...ignoreFile(folder), ...inherited];
      for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = join(folder, entry.name);
        const isFolder = entry.isDirectory();
        if (isFolder ? [".git", "node_modules", "site-packages"].includes(entry.name) : !matters(path)) continue;
        if (isIgnored(ignoreFiles, path, isFolder)) this.ignoredAny = true;
        else if (isFolder) this.walk(path, ignoreFiles);
        else this.add(path);
      }
    } catch (error) {
      this.found.gaps.push({ subject: shownPath(folder), reason: whyUnreadable(error) });
    }
  }

  add(path: string): void {
    const leaveOut = (reason: string, skipped = false): void => {
      this.found.gaps.push({ subject: shownPath(path), location: { file: path }, reason, skipped });
    };
    const real = existsSync(path) ? realpathSync(path) : undefined;
    const top = realpathSync(repositoryOf(this.root) ?? this.root);
    if (isForeignLockfile(basename(path))) leaveOut("Only npm and PyPI packages are covered.", true);
    // Parts of an unreadable file are quoted in the report, so a link must not lead to someone's secrets.
    else if (!real || !isWithin(top, real) || !statSync(real).isFile()) leaveOut("It is not a file within the tree.");
    else if (basename(path) !== "bun.lockb" || !existsSync(path.slice(0, -1))) this.found.files.set(path, this.root);
  }
}

const matters = (path: string): boolean =>
  isLockfile(path) || basename(path) === "bun.lockb" || isForeignLockfile(basename(path));

async function searchFolder(root: string, found: Found): Promise<void> {
  const repository = repositoryOf(root);
  const above = [
    ...foldersUpToRepository(root)
      .slice(1)
      .flatMap((folder) => ignoreFile(folder)),
    ...(repository ? ignoreFile(repository, ".git/info/exclude") : []),
  ];
  const search = new Search(root, found);
  // A folder that the user names is searched even if it is ignored.
  search.walk(
    root,
    above.filter((file) => file.folder === root || !isIgnored([file], root, true)),
  );
  if (!repository || !search.ignoredAny) return;
  for (const path of (await import("../files/git.ts")).trackedButIgnored(root)) {
    const isInstalled = withSlashes(relative(root, path)).split("/").includes("node_modules");
    if (matters(path) && !isInstalled && existsSync(path)) search.add(path);
  }
}

/** A file that is named is taken whatever its name; a folder is searched. */
export async function findLockfiles(paths: string[]): Promise<Found> {
  const found: Found = { files: new Map(), gaps: [] };
  for (const given of new Set(paths)) {
    const path = resolve(given);
    if (!existsSync(path)) throw new Error(`There is no file or folder "${given}".`);
    if (!statSync(path).isDirectory()) {
      found.files.set(path, dirname(path));
      continue;
    }
    await searchFolder(path, found);
    if (![...found.files.keys()].some((file) => isWithin(path, file))) {
      const reason = "No npm or PyPI lockfile was found in it. Name one, or have your package manager write one.";
      found.gaps.push({ subject: shownPath(path), reason });
    }
  }
  return found;
}
