import type { Member, Unread } from "@cupel/contract";
import { type FileKind, kindOfLoneFile, kindOfMember } from "./file-kinds.ts";
import { findAddresses, findUrls, type Sighting } from "./find-addresses.ts";
import { fuzzyDigest } from "./tlsh.ts";
import type { AddressTrace, FileTrace, Traces } from "./types.ts";
import { UsageJudge } from "./usage.ts";

export * from "./types.ts";

export interface TracedArtifact {
  targetHash: string;
  multiFile: boolean;
  members: Member[];
}

/** Traces are cached and sent between processes, so their size is bounded: about 200,000 ordinary addresses. */
const ADDRESS_BUDGET = 12_000_000;
const COST_OF_AN_ENTRY = 24;
/** Text that is nothing but addresses is slow to judge. Past this many, the remaining files are left unread. */
const MOST_SIGHTINGS = 2_000_000;

/** Line numbers for offsets that never decrease. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let newline: number | undefined;
  return (offset) => {
    newline ??= text.indexOf("\n");
    for (; newline >= 0 && newline < offset; line++) newline = text.indexOf("\n", newline + 1);
    return line;
  };
}

class AddressBook {
  readonly entries = new Map<string, AddressTrace>();
  private budget = ADDRESS_BUDGET;
  private sightings = 0;

  /** False when some of the file's addresses no longer fitted. */
  read(file: number, member: Member, bytes: Uint8Array, kindOf: (text: string) => FileKind): boolean {
    if (this.sightings > MOST_SIGHTINGS) return false;
    const text = member.text ?? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    const lineAt = lineCounter(text);
    let complete = true;
    const note = ({ address, start }: Sighting, used: boolean): void => {
      this.sightings++;
      const earlier = this.entries.get(address);
      if (earlier && (earlier[3] === 1 || !used)) return;
      if (!earlier) this.budget -= address.length + COST_OF_AN_ENTRY;
      if (!earlier && this.budget < 0) complete = false;
      else this.entries.set(address, [address, file, lineAt(start), used ? 1 : 0]);
    };
    const { syntax, purpose } = kindOf(text);
    if (member.text === null) {
      // Bytes have no context to read: a program uses its URLs, and a picture or a database only holds them.
      const isProgram = /^(.ELF|MZ|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|.asm|..\r\n)/s.test(text);
      const used = isProgram || purpose === "program";
      findUrls(text, (sighting) => note(sighting, used));
    } else {
      const judge = new UsageJudge(text, purpose, note);
      findAddresses(text, syntax, (sighting) => judge.add(sighting));
      judge.finish();
    }
    return complete;
  }
}

function liesInSkill(path: string, skillFolders: Set<string>): boolean {
  if (skillFolders.size === 0) return false;
  // A skill's own files are at most a few folders below it.
  const folders = path.split("/");
  return [1, 2, 3, 4].some((up) => up <= folders.length && skillFolders.has(folders.slice(0, -up).join("/")));
}

/** Gathers what indicators are matched against: member hashes, TLSH digests, and the addresses in the text. */
export function collectTraces(
  { targetHash, multiFile, members }: TracedArtifact,
  { fuzzy }: { fuzzy: boolean },
): Traces {
  const skillFolders = new Set(
    members.filter(({ path }) => /(^|\/)skill\.md$/i.test(path)).map(({ path }) => path.slice(0, -"/skill.md".length)),
  );
  const book = new AddressBook();
  const files: FileTrace[] = [];
  const unread: Unread[] = [];
  for (const [index, member] of members.entries()) {
    const { path, sha256, bytes } = member;
    const digest = fuzzy && bytes ? fuzzyDigest(bytes) : undefined;
    files.push(digest ? [path, sha256, digest] : [path, sha256]);
    const kindOf = (text: string): FileKind =>
      multiFile || member.role === "nested"
        ? kindOfMember(path, liesInSkill(path, skillFolders))
        : kindOfLoneFile(text);
    const searched = bytes ?? member.largeProgram;
    if (!searched) unread.push({ file: path, reason: "too large to search for known-bad addresses" });
    else if (!book.read(index, member, searched, kindOf))
      unread.push({ file: path, reason: "too many addresses to match" });
  }
  return { targetHash, multiFile, fuzzy, files, addresses: [...book.entries.values()], unread };
}
