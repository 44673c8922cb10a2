// The service's own readers, run here, so that any number of lockfiles can share one request.

import { CupelError, type LockfileChanges } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { LocalReader, type LockedPackage, type Lockfile, readManifest, type Via } from "@cupel/lockfiles";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import type { LockfileSource } from "./collect.ts";
import { fileGap, lastingGap } from "./gaps.ts";
import { Lock, type ManifestFile, Projects, uncoveredIn } from "./manifests.ts";

export interface ParsedLockfile {
  path: string;
  /** With `--base`, only what the change brings in. */
  lockfile: Lockfile & { changes?: LockfileChanges };
  source: LockfileSource;
}

export interface ParsedLockfiles {
  files: ParsedLockfile[];
  /** Each holds only what no lockfile answers, and `gaps` already names that. */
  manifests: ParsedLockfile[];
  gaps: Gap[];
  /** Every distinct package, by its ref, with the places that pin it. */
  packages: Map<string, (LockedPackage & { file: string })[]>;
  /** By ref, the chain that brought each package into the first file that records one. */
  chains(): Promise<Map<string, Via>>;
}

/** A change that repairs a broken file brings in all of it. */
async function since<Result>(before: string, read: (base: string) => Promise<Result> | Result): Promise<Result> {
  try {
    return await read(before);
  } catch {
    return read("");
  }
}

async function parseOne(
  reader: LocalReader,
  { bytes, before, kind }: LockfileSource,
): Promise<ParsedLockfile["lockfile"]> {
  const format = kind.role === "lockfile" && kind.format;
  if (format) return since(before ?? "", (base) => readManifest(format, bytes, base).required);
  if (before === undefined) return reader.read(bytes);
  const head = decodeText(bytes);
  return since(before, (base) => reader.compare(JSON.stringify({ base, head })));
}

async function chainsOf(files: ParsedLockfile[]): Promise<Map<string, Via>> {
  const chains = new Map<string, Via>();
  for (const { lockfile } of files) {
    const wanted = lockfile.packages.filter((locked) => !chains.has(packageRef(locked)));
    const found = await lockfile.via(wanted).catch(() => []);
    for (const [index, locked] of wanted.entries()) if (found[index]) chains.set(packageRef(locked), found[index]);
  }
  return chains;
}

async function parseAll(reader: LocalReader, sources: LockfileSource[]): Promise<ParsedLockfiles> {
  const [files, gaps, locks] = [[] as ParsedLockfile[], [] as Gap[], [] as Lock[]];
  const declared: (ManifestFile & { source: LockfileSource })[] = [];
  const hasManifests = sources.some(({ kind }) => kind.role === "manifest");
  for (const source of sources) {
    const { path, kind, bytes, before, isUnchanged } = source;
    try {
      if (kind.role === "manifest") {
        const manifest = await since(before ?? "", (base) => readManifest(kind.format, bytes, base));
        declared.push({ path, ecosystem: kind.ecosystem, manifest, source });
      } else if (kind.role === "lockfile") {
        const lockfile = await parseOne(reader, source);
        if (!isUnchanged) files.push({ path, lockfile, source });
        if (!hasManifests || !kind.ecosystem) continue;
        locks.push(
          new Lock(
            path,
            kind.ecosystem,
            before === undefined ? lockfile : await parseOne(reader, { path, kind, bytes }),
          ),
        );
      } else if (!isUnchanged) {
        gaps.push(lastingGap(fileGap(path, kind.reason), "not read"));
      }
    } catch (error) {
      if (!(error instanceof CupelError)) throw error;
      if (!isUnchanged) gaps.push(fileGap(path, error.message));
    }
  }

  const projects = new Projects(declared);
  for (const { path, lockfile } of files.filter((file) => file.lockfile.format === "yarn-v1")) {
    // This format has no entry for a workspace, so only the manifests can tell one from a lost entry.
    lockfile.unverified = lockfile.unverified.filter(
      ({ name, ecosystem }) => !ecosystem || !projects.has(path, ecosystem, name),
    );
  }
  const manifests = declared.flatMap((file): ParsedLockfile[] => {
    if (file.source.isUnchanged) return [];
    const uncovered = uncoveredIn(file, locks, projects);
    gaps.push(...uncovered.gaps);
    return [{ path: file.path, lockfile: uncovered.lockfile, source: file.source }];
  });

  const packages: ParsedLockfiles["packages"] = new Map();
  for (const { path, lockfile, source } of [...files, ...manifests]) {
    for (const locked of lockfile.packages) {
      const ref = packageRef(locked);
      const pin = { ...locked, file: source.places?.get(ref) ?? path };
      if (!packages.get(ref)?.push(pin)) packages.set(ref, [pin]);
    }
  }
  return { files, manifests, gaps, packages, chains: () => chainsOf(files) };
}

/** The lockfiles can trace their chains only until `use` has ended. */
export async function withParsed<Result>(
  sources: LockfileSource[],
  use: (parsed: ParsedLockfiles) => Promise<Result>,
): Promise<Result> {
  const reader = new LocalReader();
  try {
    return await use(await parseAll(reader, sources));
  } finally {
    await reader.close();
  }
}
