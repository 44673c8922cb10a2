import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { LIMITS, MiB } from "@cupel/contract/limits";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import { readStdin, shownPath, whyUnreadable } from "../files/paths.ts";
import { findLockfiles } from "./find.ts";
import { isRequirementsFile, listsNothing, takeIncludes } from "./requirements.ts";

export interface LockfileSource {
  path: string;
  bytes: Buffer;
  /** With `--base`: its text before the change, which is empty if it is new. */
  before?: string;
}

export interface Collected {
  sources: LockfileSource[];
  /** How many are as they were at `--base`. */
  unchanged: number;
  gaps: Gap[];
}

export const fileGap = (path: string, reason: string): Gap => ({
  subject: shownPath(path),
  location: { file: path },
  reason,
});

async function changedSince(
  ref: string,
  sources: LockfileSource[],
  roots: Map<string, string>,
): Promise<LockfileSource[]> {
  const { fileAt, forkPoint } = await import("../files/git.ts");
  const commits = new Map([...new Set(roots.values())].map((root) => [root, forkPoint(root, ref)]));
  return sources.flatMap((source) => {
    const root = roots.get(source.path) ?? "";
    const commit = commits.get(root);
    if (!commit) throw new Error("--base cannot be used with stdin.");
    const text = decodeText(fileAt(commit, source.path) ?? Buffer.alloc(0));
    const before = isRequirementsFile(source.path) ? takeIncludes(text, source.path, root).text : text;
    return before === decodeText(source.bytes) ? [] : { ...source, before };
  });
}

/** Reads the files, and adds to them those that they include. */
function readAll(files: Map<string, string>, gaps: Gap[]): LockfileSource[] {
  const sources: LockfileSource[] = [];
  for (const [path, root] of files) {
    try {
      if (statSync(path).size > LIMITS.lockfileBytes) {
        gaps.push(fileGap(path, `It is larger than ${LIMITS.lockfileBytes / MiB} MiB. Split it by workspace.`));
      } else if (isRequirementsFile(path)) {
        const { text, included } = takeIncludes(decodeText(readFileSync(path)), path, root);
        // By their real paths, so that a linked folder cannot make a cycle endless.
        for (const file of included) if (!files.has(file)) files.set(realpathSync(file), root);
        if (!listsNothing(text)) sources.push({ path, bytes: Buffer.from(text) });
      } else {
        sources.push({ path, bytes: readFileSync(path) });
      }
    } catch (error) {
      gaps.push(fileGap(path, whyUnreadable(error)));
    }
  }
  return sources;
}

/** The lockfiles at `paths`, or with `base` those that differ from it. */
export async function collectLockfiles(paths: string[], base: string | undefined): Promise<Collected> {
  const { files, gaps } = await findLockfiles(paths.length > 0 ? paths.filter((path) => path !== "-") : ["."]);
  const piped = paths.includes("-") ? [{ path: resolve("stdin"), bytes: await readStdin() }] : [];
  const all = [...piped, ...readAll(files, gaps)];
  const sources = base === undefined ? all : await changedSince(base, all, files);
  return { sources, unchanged: all.length - sources.length, gaps };
}
