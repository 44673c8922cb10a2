import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import {
  type FileKind,
  kindOfPath,
  mayBeRequirements,
  REQUIREMENTS,
  startsLikeRequirements,
} from "@cupel/lockfiles/files";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import type { Ignore } from "ignore";
import {
  foldersUpToRepository,
  isWithin,
  repositoryOf,
  shownPath,
  whyUnreadable,
  withSlashes,
} from "../files/paths.ts";
import { fileGap } from "./gaps.ts";

export type Excludes = (path: string) => boolean;

export interface Found {
  /** Each dependency file, with the folder that it was looked for in. */
  files: Map<string, { root: string; kind: FileKind; isNamed?: boolean }>;
  /** The folders of installed packages that were named. */
  installed: string[];
  excluded: string[];
  gaps: Gap[];
}

export const NO_LOCKFILE =
  "No lockfile that Cupel reads was found in it. Name one, or have your package manager write one.";

export const INSTALL_FOLDERS = ["node_modules", "site-packages", "dist-packages"];

/** Long enough to get past a licence header. */
export const SNIFFED_BYTES = 4096;

function startOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(SNIFFED_BYTES);
    return decodeText(buffer.subarray(0, readSync(file, buffer)));
  } finally {
    closeSync(file);
  }
}

const matters = (path: string): boolean => mayBeRequirements(path) || kindOfPath(withSlashes(path)) !== undefined;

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
  private readonly top: string;

  constructor(
    private readonly root: string,
    private readonly found: Found,
    private readonly excludes: Excludes,
  ) {
    this.top = realpathSync(repositoryOf(root) ?? root);
  }

  walk(folder: string, inherited: IgnoreFile[]): void {
    try {
      const ignoreFiles = [...ignoreFile(folder), ...inherited];
      for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = join(folder, entry.name);
        const isFolder = entry.isDirectory();
        if (isFolder ? entry.name === ".git" || INSTALL_FOLDERS.includes(entry.name) : !matters(path)) continue;
        if (isIgnored(ignoreFiles, path, isFolder)) this.ignoredAny = true;
        else if (isFolder) this.walk(path, ignoreFiles);
        else this.add(path);
      }
    } catch (error) {
      this.found.gaps.push({ subject: shownPath(folder), reason: whyUnreadable(error) });
    }
  }

  add(path: string): void {
    const { found, root } = this;
    const real = existsSync(path) ? realpathSync(path) : undefined;
    // Parts of an unreadable file are quoted in the report, so a link must not lead to someone's secrets.
    const isFile = real !== undefined && isWithin(this.top, real) && statSync(real).isFile();
    try {
      const kind = kindOfPath(withSlashes(path)) ?? (isFile && startsLikeRequirements(startOf(path)) && REQUIREMENTS);
      if (!kind || (basename(path) === "bun.lockb" && existsSync(path.slice(0, -1)))) return;
      if (this.excludes(path)) found.excluded.push(path);
      else if (isFile) found.files.set(path, { root, kind });
      else found.gaps.push(fileGap(path, "It is not a file within the tree."));
    } catch (error) {
      found.gaps.push(fileGap(path, whyUnreadable(error)));
    }
  }
}

async function searchFolder(root: string, found: Found, excludes: Excludes): Promise<void> {
  const repository = repositoryOf(root);
  const above = [
    ...foldersUpToRepository(root)
      .slice(1)
      .flatMap((folder) => ignoreFile(folder)),
    ...(repository ? ignoreFile(repository, ".git/info/exclude") : []),
  ];
  const search = new Search(root, found, excludes);
  // A folder that the user names is searched even if it is ignored.
  search.walk(
    root,
    above.filter((file) => file.folder === root || !isIgnored([file], root, true)),
  );
  if (!repository || !search.ignoredAny) return;
  for (const path of (await import("../files/git.ts")).trackedButIgnored(root)) {
    const isInstalled = withSlashes(relative(root, path))
      .split("/")
      .some((name) => INSTALL_FOLDERS.includes(name));
    if (matters(path) && !isInstalled && existsSync(path)) search.add(path);
  }
}

const isRead = ({ kind }: { kind: FileKind }): boolean => kind.role !== "unread";

/** A file that is named is taken whatever its name; a folder is searched. */
export async function findFiles(paths: string[], excludes: Excludes): Promise<Found> {
  const found: Found = { files: new Map(), installed: [], excluded: [], gaps: [] };
  for (const given of new Set(paths)) {
    const path = resolve(given);
    if (!existsSync(path)) throw new Error(`There is no file or folder "${given}".`);
    if (!statSync(path).isDirectory()) {
      const kind = kindOfPath(withSlashes(path)) ?? { role: "lockfile" };
      // Whoever names a file wants an answer about it, so it is not passed as skipped.
      found.files.set(path, {
        root: dirname(path),
        isNamed: true,
        kind: kind.role === "unread" ? { ...kind, skipped: false } : kind,
      });
    } else if (INSTALL_FOLDERS.includes(basename(path))) {
      found.installed.push(path);
    } else {
      await searchFolder(path, found, excludes);
      if ([...found.files].some(([file, entry]) => isRead(entry) && isWithin(path, file))) continue;
      found.gaps.push({ subject: shownPath(path), reason: NO_LOCKFILE });
    }
  }
  return found;
}
