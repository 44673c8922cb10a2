// What became of each member. The passes say what they read; whatever is left is unread unless it is known to be inert.
import { type ArtifactKind, type Member, NATIVE_CODE, type Unread } from "@cupel/contract";
import { byText } from "./evidence.ts";
import { type Fate, fateOfUnclaimed, isInertFixture } from "./inert.ts";
import type { EngineInput } from "./types.ts";

export class Ledger {
  readonly #kind: ArtifactKind;
  readonly #members: Member[];
  readonly #read = new Set<Member>();
  /** By path, so that a gap in one copy of a file is a gap in all. */
  readonly #gaps = new Map<string, string>();
  readonly #unopened: Unread[];
  readonly #fixtures = new Set<Member>();
  readonly #atInstall = new Set<string>();

  constructor({ kind, members, unread = [] }: EngineInput) {
    this.#kind = kind;
    this.#members = members;
    this.#unopened = unread;
    // An archive is read by way of its members.
    const roots = new Set(members.flatMap(({ role, root }) => (role === "nested" ? [root] : [])));
    const opened = new Set([...roots].flatMap(archivesAround));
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

  /** It lies among tests or templates, and no other code names it. */
  noteFixture(member: Member): void {
    this.#fixtures.add(member);
  }

  runsAtInstall(path: string): void {
    this.#atInstall.add(path);
  }

  #isInertFixture(member: Member): boolean {
    return this.#fixtures.has(member) && isInertFixture(member, this.#kind);
  }

  #fateOf(member: Member): Fate {
    const reason = this.#gaps.get(member.path);
    if (reason !== undefined) return { is: "unread", reason };
    if (this.#read.has(member)) return { is: "read" };
    return this.#isInertFixture(member) ? { is: "inert", kind: "a fixture" } : fateOfUnclaimed(member, this.#kind);
  }

  /** Each file that is neither read nor inert, once, in order. */
  close(): Unread[] {
    const unopened = new Map(this.#unopened.map((entry) => [entry.file, entry]));
    for (const member of this.#fixtures) {
      if (unopened.has(member.path) && !this.#read.has(member) && this.#isInertFixture(member))
        unopened.delete(member.path);
    }
    this.unread(unopened.values());

    const digests = new Map<string, string>();
    for (const member of this.#members) {
      const fate = this.#fateOf(member);
      if (fate.is !== "unread") continue;
      this.unread([{ file: member.path, reason: fate.reason }]);
      if (member.role !== "shadowed") digests.set(member.path, member.sha256);
    }
    return [...this.#gaps]
      .map(([file, reason]) => ({
        file,
        reason,
        ...(this.#atInstall.has(file) && { at_install: true, sha256: digests.get(file) }),
      }))
      .sort((a, b) => byText(a.file, b.file));
  }
}

const archivesAround = (root: string): string[] => [...root.matchAll(/!\//g)].map(({ index }) => root.slice(0, index));
