import { type Ecosystem, excerpt, type PackageId, type SkippedEntry, type UnverifiedEntry } from "@cupel/contract";
import { normalizeName, perEcosystem } from "@cupel/ecosystems";
import { NeedsLibrary } from "./refusals.ts";
import type { LockedPackage } from "./types.ts";

/** What one entry says about the bytes of a package. A file may hold several entries for one version. */
export interface Copy {
  /** Separated by spaces, each `algorithm-digest` or `algorithm:digest`. */
  digests?: string;
  host?: string;
}

const SKIP_REASONS: Record<SkippedEntry["kind"], string> = {
  local: "A workspace, link or local file has no registry identity.",
  git: "A git dependency has no registry identity.",
  url: "A download from outside a registry has no registry identity.",
  other: "It does not come from a registry that the advisories cover.",
};

const REST_OF_FILE = "(the rest of the file)";
const MOST_INLINE_ENTRIES = 15_000;
const LONGEST_TEXT = 300;

/** Replies end up in CI logs, so a URL loses its user, password and query. */
function printable(text: string): string {
  const bare = text
    .slice(0, 10 * LONGEST_TEXT)
    .replace(/\/\/(?!git@)[^/\s]*@/g, "//")
    .replace(/\?[^#\s]*/g, "");
  return excerpt(bare, LONGEST_TEXT);
}

/** Package managers spell one commit of one repository in several ways, and the diff must see through them. */
const gitIdentity = (source: string): string =>
  source
    .replace(/^(?:git\+)?[a-z]+:\/\/(?:git@)?/, "")
    .replace(/^codeload\.(github\.com\/[^/]+\/[^/]+)\/tar\.gz\//, "$1#")
    .replace(/(?:\.git)?#(?:commit=)?/, "#");

const keyOf = ({ ecosystem, name, version }: PackageId): string => `${normalizeName(ecosystem, name)}@${version}`;

/** Where a format puts each entry that it meets: among the packages, the skipped or the unverified. */
export class Entries {
  readonly packages: LockedPackage[] = [];
  readonly skipped = new Map<string, SkippedEntry>();
  readonly unverified = new Map<string, UnverifiedEntry>();
  /** The projects that the file locks, by their folders relative to it. Empty where the format does not say. */
  readonly folders = new Set<string>();
  private readonly known: Record<Ecosystem, Map<string, LockedPackage>> = perEcosystem(() => new Map());
  private readonly moreCopies = new Map<LockedPackage, Copy[]>();
  private readonly hashesOf = new Map<LockedPackage, Set<string>>();

  private met = 0;

  /** Without `libraries` the reader is on a server's own thread, which a flood of tiny entries must not hold up. */
  constructor(private readonly libraries = true) {}

  /** `checksums` are digests other than npm's integrity; only the diff reads them. `key` is `name@version`, if at hand. */
  add(entry: LockedPackage, checksums?: string, key = keyOf(entry)): LockedPackage {
    this.count();
    const first = this.known[entry.ecosystem].get(key);
    if (!first) {
      this.known[entry.ecosystem].set(key, entry);
      this.packages.push(entry);
    }
    const kept = first ?? entry;
    if (first && entry.hashes) this.mergeHashes(first, entry.hashes);
    if (checksums || kept.integrity !== entry.integrity || kept.resolvedHost !== entry.resolvedHost) {
      const copies = this.moreCopies.get(kept) ?? [];
      copies.push({ digests: checksums ?? entry.integrity, host: entry.resolvedHost });
      this.moreCopies.set(kept, copies);
    }
    return kept;
  }

  skip(name: string, source: string, kind: SkippedEntry["kind"], reason = SKIP_REASONS[kind]): void {
    this.count();
    const key = `${name}\n${kind === "git" ? gitIdentity(source) : source}`;
    if (!this.skipped.has(key)) {
      this.skipped.set(key, { name: printable(name), source: printable(source), kind, reason });
    }
  }

  /** With `ecosystem`, the name is known to be a registry's, and only its version is open. */
  cannotVerify(name: string, version: string, reason: string, ecosystem?: Ecosystem): void {
    this.count();
    const key = `${name}\n${version}`;
    if (!this.unverified.has(key)) {
      this.unverified.set(key, { name: printable(name), version: printable(version), reason, ecosystem });
    }
  }

  /** A dependency that the file names but has no entry for. */
  lacks(ecosystem: Ecosystem, name: string, wanted = ""): void {
    this.cannotVerify(name, wanted, REASONS.noEntry, ecosystem);
  }

  /** What was read still counts, so a sign of a cut only says that more may follow. */
  seemsCut(sign: string | undefined): void {
    if (sign) this.cannotVerify(REST_OF_FILE, "", `The lockfile looks cut off: ${sign}.`);
  }

  /** A package that brings another inside its own tarball, at a version that the file does not give. */
  skipBundled(name: string, parent: string): void {
    this.skip(
      name,
      `bundled in ${parent}`,
      "other",
      "It is bundled in another package, at a version that the file does not give.",
    );
  }

  find(id: PackageId): LockedPackage | undefined {
    return this.known[id.ecosystem].get(keyOf(id));
  }

  hasNpm(nameAtVersion: string): boolean {
    return this.known.npm.has(nameAtVersion);
  }

  copiesOf(entry: LockedPackage): Copy[] {
    return [{ digests: entry.integrity, host: entry.resolvedHost }, ...(this.moreCopies.get(entry) ?? [])];
  }

  private mergeHashes(kept: LockedPackage, hashes: string[]): void {
    const known = this.hashesOf.get(kept) ?? new Set(kept.hashes);
    this.hashesOf.set(kept, known);
    kept.hashes ??= [];
    for (const hash of hashes) if (known.size < known.add(hash).size) kept.hashes.push(hash);
  }

  private count(): void {
    this.met += 1;
    if (!this.libraries && this.met > MOST_INLINE_ENTRIES) throw new NeedsLibrary();
  }
}

export const REASONS = {
  notPinned: "Not pinned to an exact version.",
  noVersion: "The entry gives no version.",
  badName: "Not a valid package name.",
  unreadable: "The entry could not be read.",
  noEntry: "It is depended on, but the lockfile has no entry for it.",
} as const;
