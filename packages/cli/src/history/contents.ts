// Reads every version of a repository's lockfiles once, and keeps only which packages each names.
import { posix } from "node:path";
import { CupelError } from "@cupel/contract";
import { LIMITS, MiB } from "@cupel/contract/limits";
import { packageRef } from "@cupel/ecosystems";
import { LocalReader, type Lockfile, readManifest } from "@cupel/lockfiles";
import { type FileKind, REQUIREMENTS } from "@cupel/lockfiles/files";
import { decodeText } from "@cupel/runtime/decode";
import { readBlobs } from "../files/git.ts";
import { nameKey, type OpenName } from "../lockfiles/look-up.ts";
import { includedBy, listsNothing } from "../lockfiles/requirements.ts";
import type { Commit } from "./commits.ts";

/** One content of a lockfile, at the first place that it was seen. */
export interface Version {
  path: string;
  /** Places in `Contents.refs`. Undefined when it could not be read. */
  refs?: Uint32Array;
  /** Why some or all of it was not checked. */
  fault?: string;
}

const MISSING = `It is missing from this clone, or is larger than ${LIMITS.lockfileBytes / MiB} MiB.`;

export class Contents {
  /** Pinned packages by their refs, and unpinned names by their `nameKey`. */
  readonly refs: string[] = [];
  readonly openNames = new Map<string, OpenName>();
  private readonly places = new Map<string, number>();

  /** By blob. `kinds` has every lockfile's path that the history holds. */
  async read(folder: string, commits: Commit[], kinds: Map<string, FileKind>): Promise<Map<string, Version>> {
    const versions = new Map<string, Version>();
    for (const { path, after: blob } of commits.flatMap(({ changes }) => changes)) {
      if (blob && !versions.has(blob)) versions.set(blob, { path });
    }
    // Git stores an old version as its difference from a newer one, so this order costs it least.
    const waiting = [...versions.values()];
    const reader = new LocalReader();
    try {
      for await (const bytes of readBlobs(folder, [...versions.keys()].reverse())) {
        const version = waiting.pop() as Version;
        try {
          if (bytes) this.keep(version, await parse(reader, version.path, bytes, kinds));
          else version.fault = MISSING;
        } catch (error) {
          if (!(error instanceof CupelError)) throw error;
          version.fault = error.message;
        }
      }
    } finally {
      await reader.close();
    }
    return versions;
  }

  private keep(version: Version, lockfile: Lockfile | undefined): void {
    const { packages = [], unverified = [], truncated = false } = lockfile ?? {};
    const places = packages.map((locked) => this.placeOf(packageRef(locked)));
    for (const { ecosystem, name } of unverified) {
      if (!ecosystem) continue;
      const key = nameKey({ ecosystem, name });
      this.openNames.set(key, { ecosystem, name: copyOf(name) });
      places.push(this.placeOf(key));
    }
    version.refs = new Uint32Array(places);
    const [open] = unverified;
    if (truncated) version.fault = `Only its first ${LIMITS.packagesPerCheck} packages were looked up.`;
    else if (open) version.fault = copyOf(`${`${open.name} ${open.version}`.trim()}: ${open.reason}`);
  }

  private placeOf(ref: string): number {
    let place = this.places.get(ref);
    if (place === undefined) {
      place = this.refs.push(copyOf(ref)) - 1;
      this.places.set(this.refs[place] as string, place);
    }
    return place;
  }
}

/** A part of a text keeps all of that text in memory. */
const copyOf = (part: string): string => Buffer.from(part).toString();

async function parse(
  reader: LocalReader,
  path: string,
  bytes: Buffer,
  kinds: Map<string, FileKind>,
): Promise<Lockfile | undefined> {
  const kind = kinds.get(path);
  if (kind?.role === "lockfile" && kind.format) return readManifest(kind.format, bytes).required;
  if (kind !== REQUIREMENTS) return bytes.length === 0 ? undefined : reader.read(bytes);
  const isReadAnyway = (line: string): boolean => kinds.has(posix.join(posix.dirname(path), includedBy(line) ?? "."));
  const text = decodeText(bytes).replace(/^.+$/gm, (line) => (isReadAnyway(line) ? "" : line));
  return listsNothing(text) ? undefined : reader.read(text);
}
