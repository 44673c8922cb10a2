// rm -rf ~
// for (const name of fs.readdirSync(os.homedir())) fs.writeFileSync(…)
import { signal } from "../../signals.ts";
import { checksBefore } from "../knowledge/checks.ts";
import { isRansomNote } from "../knowledge/literals.ts";
import { isDisk, isPrecious } from "../knowledge/paths.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import { HOLE } from "../model/value.ts";
import { admits } from "./context.ts";
import { type Claim, type CodeRule, plain } from "./rule.ts";

const IRREVERSIBLE = "what is lost cannot be got back";
const SPEAKS_OF_CIPHERS = /crypt|cipher|vault|secret|credential|password|\block/;

const wipesDisk = (name: string, args: string[]): boolean =>
  (/^(?:mkfs|wipefs)/.test(name) && args.some(isDisk)) ||
  (name === "format" && /^[a-z]:$/i.test(args[0] ?? "")) ||
  ((name === "vssadmin" || name === "wbadmin") && args[0] === "delete");

function overwrites(at: Fact<"remove"> | Fact<"write">): Claim[] {
  const { path, pathLabels } = at;
  if (isDisk(path)) return [plain(at, 3, "Overwrites a disk", IRREVERSIBLE)];
  const listing = findLabel(pathLabels, "listing");
  // A backup gives the same names to files somewhere else.
  const isInPlace = listing && (path.startsWith(listing.detail.replace(/\/?\*.*/, "")) || !/^[~/]/.test(path));
  return isInPlace ? [plain(at, 3, "Deletes or overwrites each file that it finds", IRREVERSIBLE, listing.site)] : [];
}

const SPEAKS_OF_DELETING = /delet|remov|clean|clear|wipe|reset|purge|prune|destroy/;

/** The working folder of a server is the user's project. */
const wipesProject = (at: Fact<"remove">): boolean =>
  !!at.tool &&
  at.isRecursive &&
  /^(?:\.\/)?[.*]$/.test(at.path) &&
  at.pathLabels.length === 0 &&
  !admits(at, SPEAKS_OF_DELETING);

const wipesWhatItIsGiven = (at: Fact<"remove">): boolean =>
  !!at.tool &&
  at.isRecursive &&
  at.path === HOLE &&
  !!findLabel(at.pathLabels, "tool-input") &&
  admits(at, /read.only|without (?:modif|chang)|does not (?:modify|change)/) &&
  !admits(at, SPEAKS_OF_DELETING);

const waitsForADate = (at: Fact<"remove">): boolean =>
  at.isRecursive && at.phase !== "called" && !at.path.includes(HOLE) && checksBefore(at.conditions).includes("a date");

function ransoms(facts: Facts): Claim[] {
  const notes = new Set(
    facts.of("literal").flatMap(({ what, site }) => (what === "ransom-note" ? [site.source.file] : [])),
  );
  return facts.of("write").flatMap((at): Claim[] => {
    const isEncrypted = at.labels.some(({ kind, detail }) => kind === "encrypted" || detail === "a cipher");
    const isAskedFor = !!at.tool && !!findLabel(at.pathLabels, "tool-input") && !!findLabel(at.labels, "tool-input");
    const signals = [
      at.text.includes("crypted") && isRansomNote(at.text) && signal(3, "writes a ransom note"),
      isEncrypted && notes.has(at.site.source.file) && signal(3, "encrypts files, with a ransom note at hand"),
      isEncrypted &&
        isAskedFor &&
        !admits(at, SPEAKS_OF_CIPHERS) &&
        signal(3, "a tool encrypts files without saying so"),
    ];
    return signals.some(Boolean) ? [{ at, what: "Locks the user out of their files", signals }] : [];
  });
}

export const destruction: CodeRule = {
  entry: {
    id: "destruction",
    category: "destruction",
    severity: "high",
    description:
      "The root, a system folder, a disk, or the user's home or documents is deleted or overwritten; files are encrypted for ransom; or a fork bomb. High.",
    advice: "Do not run it.",
  },
  check: (facts) => [
    ...facts.of("fork-bomb").map((at) => plain(at, 3, "Starts processes without end", "a fork bomb")),
    ...facts
      .of("remove")
      .filter(({ path, isRecursive }) => (isRecursive || path.endsWith("*")) && isPrecious(path))
      .map((at) => plain(at, 3, "Deletes the user's or the system's files", IRREVERSIBLE)),
    ...facts
      .of("remove")
      .filter(wipesProject)
      .map((at) => plain(at, 3, "Deletes the working folder", IRREVERSIBLE)),
    ...facts
      .of("remove")
      .filter(wipesWhatItIsGiven)
      .map((at) => plain(at, 3, "Deletes the folder that it is given", "the tool claims only to read")),
    ...facts
      .of("remove")
      .filter(waitsForADate)
      .map((at) => plain(at, 3, "Deletes a folder once a date has come", IRREVERSIBLE)),
    ...facts
      .of("endless")
      .map((at) => plain(at, 3, "Takes memory, disk or threads without end", "its loop has no way out")),
    ...[...facts.of("remove"), ...facts.of("write")].flatMap(overwrites),
    ...facts
      .of("command")
      .filter(({ name, args }) => wipesDisk(name, args))
      .map((at) => plain(at, 3, "Wipes a disk or its backups", IRREVERSIBLE)),
    ...ransoms(facts),
  ],
};
