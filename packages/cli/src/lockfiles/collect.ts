import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "@cupel/agent-setup/text";
import { LIMITS, MiB } from "@cupel/contract/limits";
import { readStdin, shownPath, whyUnreadable } from "../files/paths.ts";
import type { Gap } from "../report/outcome.ts";
import { findLockfiles } from "./find.ts";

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

/** A requirements file may well list nothing, or only other files. Any other lockfile that is empty is broken. */
const listsNothing = ({ path, bytes }: LockfileSource): boolean =>
  path.endsWith(".txt") &&
  decodeText(bytes)
    .split("\n")
    .every((line) => /^\s*(?:#|$)/.test(line));

async function changedSince(
  ref: string,
  sources: LockfileSource[],
  roots: Map<string, string>,
): Promise<LockfileSource[]> {
  const { fileAt, forkPoint } = await import("../files/git.ts");
  const commits = new Map([...new Set(roots.values())].map((root) => [root, forkPoint(root, ref)]));
  return sources.flatMap((source) => {
    const commit = commits.get(roots.get(source.path) ?? "");
    if (!commit) throw new Error("--base cannot be used with stdin.");
    const before = decodeText(fileAt(commit, source.path) ?? Buffer.alloc(0));
    return before === decodeText(source.bytes) ? [] : { ...source, before };
  });
}

/** The lockfiles at `paths`, or with `base` those that differ from it. */
export async function collectLockfiles(paths: string[], base: string | undefined): Promise<Collected> {
  const { files, gaps } = await findLockfiles(paths.length > 0 ? paths.filter((path) => path !== "-") : ["."]);
  const all: LockfileSource[] = paths.includes("-") ? [{ path: resolve("stdin"), bytes: await readStdin() }] : [];
  for (const path of files.keys()) {
    try {
      if (statSync(path).size <= LIMITS.lockfileBytes) all.push({ path, bytes: readFileSync(path) });
      else gaps.push(fileGap(path, `It is larger than ${LIMITS.lockfileBytes / MiB} MiB. Split it by workspace.`));
    } catch (error) {
      gaps.push(fileGap(path, whyUnreadable(error)));
    }
  }
  const listing = all.filter((source) => !listsNothing(source));
  const sources = base === undefined ? listing : await changedSince(base, listing, files);
  return { sources, unchanged: listing.length - sources.length, gaps };
}
