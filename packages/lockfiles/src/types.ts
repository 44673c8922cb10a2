import type { LockfileChanges, LockfileFormat, PackageId, SkippedEntry, UnverifiedEntry } from "@cupel/contract";

export interface LockedPackage extends PackageId {
  line?: number;
  /** Subresource Integrity of the npm tarball, where the file gives it. */
  integrity?: string;
  /** The digests that a PyPI entry pins, each `algorithm:hex`. */
  hashes?: string[];
  /** The files of a PyPI release that a list asks to have scanned. */
  files?: string[];
  /** In place of `files`: the platforms whose wheels to scan. */
  platforms?: string[];
  resolvedHost?: string;
}

/** How a package got into the tree. */
export interface Via {
  /** Names, from a direct dependency to the package itself. */
  chain: string[];
  workspace?: string;
}

/** What a request held, as plain data. No list is longer than `LIMITS.packagesPerCheck`. */
export interface LockfileData {
  format: LockfileFormat;
  /** Distinct and exactly pinned, in the file's order. PyPI names are normalised. */
  packages: LockedPackage[];
  /** Entries with no registry identity. */
  skipped: SkippedEntry[];
  /** Entries that may come from a registry but cannot be looked up. */
  unverified: UnverifiedEntry[];
  /** `packages` or `unverified` was clipped at the limit, so no answer about this file is complete. */
  truncated: boolean;
  /** The counts before clipping. */
  totals: { packages: number; skipped: number };
  /** The folders of the projects that it locks, relative to it. Empty where the format does not say. */
  folders: string[];
  /** A JSON request's `webhook_url`, not yet validated. */
  webhookUrl?: string;
  /** The `name` of a `{ lockfile }` or `{ packages }` request, not yet validated. */
  name?: string;
}

export interface Lockfile extends LockfileData {
  /** One answer for each package asked about. The graph is built only when this is called with some. */
  via(packages: readonly PackageId[]): Promise<(Via | undefined)[]>;
}

/** What a change brings in, as a lockfile of its own, and how the two sides differ. */
export interface LockfileComparison extends Lockfile {
  changes: LockfileChanges;
}
