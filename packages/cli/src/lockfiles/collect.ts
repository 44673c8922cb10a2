import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { LIMITS, MiB } from "@cupel/contract/limits";
import { type FileKind, REQUIREMENTS } from "@cupel/lockfiles/files";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import { readStdin, whyUnreadable } from "../files/paths.ts";
import { type Excludes, type Found, findFiles } from "./find.ts";
import { fileGap, lastingGap } from "./gaps.ts";
import { isRequirementsFile, listsNothing, takeIncludes } from "./requirements.ts";

export { fileGap };

export interface LockfileSource {
  path: string;
  kind: FileKind;
  bytes: Buffer;
  /** The user gave its path, rather than a folder's. */
  isNamed?: boolean;
  /** With `--base`: its text before the change, which is empty if it is new. */
  before?: string;
  /** With `--base`: it is here only for what it says about a manifest that did change. */
  isUnchanged?: boolean;
  /** For a folder of installed packages: where each lies, by its ref. */
  places?: Map<string, string>;
}

export interface Collected {
  sources: LockfileSource[];
  /** How many lockfiles are as they were at `--base`. */
  unchanged: number;
  /** The dependency files that the policy or `--exclude` left out. */
  excluded: string[];
  gaps: Gap[];
}

async function comparedWith(ref: string, sources: LockfileSource[], files: Found["files"]): Promise<LockfileSource[]> {
  const { filesAt, forkPoint } = await import("../files/git.ts");
  const rootOf = ({ path }: LockfileSource): string | undefined => files.get(path)?.root;
  const texts = new Map<LockfileSource, string>();
  for (const root of new Set(sources.map(rootOf))) {
    if (!root) throw new Error("--base cannot be used with stdin, or with a folder of installed packages.");
    const own = sources.filter((source) => rootOf(source) === root);
    const blobs = await filesAt(
      root,
      forkPoint(root, ref),
      own.map(({ path }) => path),
    );
    for (const [index, source] of own.entries()) {
      const text = decodeText(blobs[index] ?? Buffer.alloc(0));
      texts.set(source, isRequirementsFile(source.path) ? takeIncludes(text, source.path, root).text : text);
    }
  }
  return sources.map((source) => {
    const before = texts.get(source);
    return before === decodeText(source.bytes) ? { ...source, isUnchanged: true } : { ...source, before };
  });
}

/** Reads the files, and adds to them those that they include. */
function readAll({ files, gaps }: Found): LockfileSource[] {
  const sources: LockfileSource[] = [];
  for (const [path, { root, kind, isNamed }] of files) {
    try {
      if (kind.role === "unread" && kind.skipped) {
        gaps.push(lastingGap({ ...fileGap(path, kind.reason), skipped: true }, "not read"));
      } else if (statSync(path).size > LIMITS.lockfileBytes) {
        gaps.push(fileGap(path, `It is larger than ${LIMITS.lockfileBytes / MiB} MiB. Split it by workspace.`));
      } else if (kind === REQUIREMENTS || isRequirementsFile(path)) {
        const { text, included } = takeIncludes(decodeText(readFileSync(path)), path, root);
        // By their real paths, so that a linked folder cannot make a cycle endless.
        for (const file of included.filter((one) => !files.has(one)).map((one) => realpathSync(one))) {
          if (!files.has(file)) files.set(file, { root, kind: file.endsWith(".in") ? kind : REQUIREMENTS });
        }
        if (!listsNothing(text)) sources.push({ path, kind, bytes: Buffer.from(text) });
      } else if (!(path.endsWith(".sum") && statSync(path).size === 0)) {
        // Go leaves an empty go.sum behind when a module's last dependency goes.
        sources.push({ path, kind, isNamed, bytes: readFileSync(path) });
      }
    } catch (error) {
      gaps.push(fileGap(path, whyUnreadable(error)));
    }
  }
  return sources;
}

/** The dependency files at `paths`, or with `base` those that differ from it. */
export async function collectLockfiles(
  paths: string[],
  base: string | undefined,
  { excludes = () => false }: { excludes?: Excludes } = {},
): Promise<Collected> {
  const found = await findFiles(paths.length > 0 ? paths.filter((path) => path !== "-") : ["."], excludes);
  const { excluded, gaps } = found;
  const all = readAll(found);
  if (paths.includes("-"))
    all.unshift({ path: resolve("stdin"), kind: { role: "lockfile" }, bytes: await readStdin() });
  for (const folder of found.installed) all.push(...(await import("./installed.ts")).readInstalled(folder, gaps));
  if (base === undefined) return { sources: all, unchanged: 0, excluded, gaps };

  const compared = await comparedWith(base, all, found.files);
  const needsContext = compared.some(({ kind, isUnchanged }) => kind.role === "manifest" && !isUnchanged);
  return {
    sources: compared.filter(({ isUnchanged }) => needsContext || !isUnchanged),
    unchanged: compared.filter(({ kind, isUnchanged }) => kind.role === "lockfile" && isUnchanged).length,
    excluded,
    gaps,
  };
}
