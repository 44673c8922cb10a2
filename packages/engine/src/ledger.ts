// What became of each member. The passes say what they read; whatever is left is unread unless it is known to be inert.
import { type ArtifactKind, type Member, NATIVE_CODE, type Unread } from "@cupel/contract";
import { byText } from "./evidence.ts";
import { fateOfUnclaimed } from "./inert.ts";
import type { EngineInput } from "./types.ts";

export type Fate = { is: "read" } | { is: "inert"; kind: string } | { is: "unread"; reason: string };

export class Ledger {
  readonly #kind: ArtifactKind;
  readonly #members: Member[];
  readonly #read = new Set<Member>();
  /** By path, so that a gap in one copy of a file is a gap in all. */
  readonly #gaps = new Map<string, string>();
  /** The gaps that opening the artifact has already reported. */
  readonly #listed: Map<string, string>;
  readonly #atInstall = new Set<string>();

  constructor({ kind, members, unread = [] }: EngineInput) {
    this.#kind = kind;
    this.#members = members;
    this.#listed = new Map(unread.map(({ file, reason }) => [file, reason]));
    // An archive is read by way of its members.
    const opened = new Set(members.flatMap(({ role, root }) => (role === "nested" ? archivesAround(root) : [])));
    for (const member of members) if (opened.has(member.path)) this.read(member);
  }

  read(member: Member): void {
    this.#read.add(member);
  }

  /** Outweighs any claim, and cannot be taken back. "Native code" is the mildest reason, so any other replaces it. */
  unread(entries: Iterable<Unread>): void {
    for (const { file, reason } of entries) {
      if ((this.#gaps.get(file) ?? NATIVE_CODE) === NATIVE_CODE) this.#gaps.set(file, reason);
    }
  }

  runsAtInstall(path: string): void {
    this.#atInstall.add(path);
  }

  fateOf(member: Member): Fate {
    const reason = this.#gaps.get(member.path) ?? this.#listed.get(member.path);
    if (reason !== undefined) return { is: "unread", reason };
    return this.#read.has(member) ? { is: "read" } : fateOfUnclaimed(member, this.#kind);
  }

  /** Each file that is neither read nor inert, once and in order, unless there is nothing to add to `input.unread`. */
  close(): Unread[] {
    const digests = new Map<string, string>();
    for (const member of this.#members) {
      const fate = this.fateOf(member);
      if (fate.is !== "unread") continue;
      this.unread([{ file: member.path, reason: fate.reason }]);
      if (member.role !== "shadowed") digests.set(member.path, member.sha256);
    }
    return [...this.#gaps]
      .filter(([file, reason]) => this.#listed.get(file) !== reason || this.#atInstall.has(file))
      .map(([file, reason]) => ({
        file,
        reason,
        ...(this.#atInstall.has(file) && { at_install: true, sha256: digests.get(file) }),
      }))
      .sort((a, b) => byText(a.file, b.file));
  }
}

const archivesAround = (root: string): string[] => [...root.matchAll(/!\//g)].map(({ index }) => root.slice(0, index));
