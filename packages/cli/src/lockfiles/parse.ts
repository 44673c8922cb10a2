// The service's own readers, run here, so that any number of lockfiles can share one request.

import { CupelError, type LockfileChanges } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { type LockedPackage, type Lockfile, LockfileReader } from "@cupel/lockfiles";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import { fileGap, type LockfileSource } from "./collect.ts";

export interface ParsedLockfile {
  path: string;
  /** With `--base`, only what the change brings in. */
  lockfile: Lockfile & { changes?: LockfileChanges };
}

export interface ParsedLockfiles {
  files: ParsedLockfile[];
  gaps: Gap[];
  /** Every distinct package, by its ref, with the places that pin it. */
  packages: Map<string, (LockedPackage & { file: string })[]>;
}

async function parseOne(
  reader: LockfileReader,
  { bytes, before }: LockfileSource,
): Promise<ParsedLockfile["lockfile"]> {
  if (before === undefined) return reader.read(bytes);
  const head = decodeText(bytes);
  // A change that repairs a broken lockfile brings in all of it.
  return reader
    .compare(JSON.stringify({ base: before, head }))
    .catch(() => reader.compare(JSON.stringify({ base: "", head })));
}

/** The lockfiles can trace their chains only until `use` has ended. */
export async function withParsed<Result>(
  sources: LockfileSource[],
  use: (parsed: ParsedLockfiles) => Promise<Result>,
): Promise<Result> {
  const reader = new LockfileReader();
  const parsed: ParsedLockfiles = { files: [], gaps: [], packages: new Map() };
  try {
    for (const source of sources) {
      try {
        parsed.files.push({ path: source.path, lockfile: await parseOne(reader, source) });
      } catch (error) {
        if (!(error instanceof CupelError)) throw error;
        parsed.gaps.push(fileGap(source.path, error.message));
      }
    }
    for (const { path, lockfile } of parsed.files) {
      for (const locked of lockfile.packages) {
        const [ref, pin] = [packageRef(locked), { ...locked, file: path }];
        if (!parsed.packages.get(ref)?.push(pin)) parsed.packages.set(ref, [pin]);
      }
    }
    return await use(parsed);
  } finally {
    await reader.close();
  }
}
