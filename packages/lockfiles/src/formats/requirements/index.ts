import type { Entries } from "../../entries.ts";
import type { Format } from "../../format.ts";
import { addDirect, addPypi, pinnedVersion } from "../../identity/pypi.ts";
import { notALockfile } from "../../refusals.ts";
import { isCompiled, type Requirement, signOfCut } from "./cuts.ts";

/** Python's `splitlines` ends a line, and so a comment, at each of these. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are line breaks to pip
const LINE_BREAK = /[\n\v\f\x1c-\x1e\x85\u2028\u2029]/;
const NAME_AND_EXTRAS = /^([a-z0-9][\w.-]*)\s*(?:\[[\w\s,.-]*\]\s*)?/i;
const CLAUSE = /^(?:===?|[<>]=?|[!~]=)\s*[\w.*+!-]+$/;
const SCHEME = /^[a-z][a-z0-9+]*:(?:\/\/|\.|git@)|^file:|^git\+git@/i;
const PATH = /^(?:\.{1,2}(?:[/\\[]|$)|\/|[a-z]:\\)|\.(?:whl|zip|tar\.gz)$/i;
const HARMLESS_OPTION =
  /^(?:-[if]|--(?:index-url|extra-index-url|find-links|no-index|trusted-host|no-binary|only-binary|prefer-binary|require-hashes|pre|use-feature)\b)/;

/** Lines as pip reads them: continuations joined and comments dropped. */
export function* logicalLines(text: string): Generator<[content: string, line: number]> {
  let pending: string[] = [];
  // An empty last line ends a continuation that the file leaves open.
  const lines = [...text.trimEnd().split(LINE_BREAK), ""];
  for (const [index, line] of lines.entries()) {
    const isComment = line.trimStart().startsWith("#");
    if (!isComment && line.trimEnd().endsWith("\\")) {
      pending.push(line.trimEnd().slice(0, -1));
      continue;
    }
    const joined = `${pending.join("")}${isComment ? "" : line}`;
    const content = (joined.split(/\s#/, 1)[0] ?? "").trim();
    if (content !== "") yield [content, index + 1 - pending.length];
    pending = [];
  }
}

/** Whether a line shows that the text is a requirements file, could stand in any text, or cannot stand in one. */
type Evidence = "for" | "none" | "against";

function readOption(content: string, line: number | undefined, entries: Entries): Evidence {
  const [, option, value = ""] = /^(-e|--editable|-r|--requirement|-c|--constraint)[\s=]*(.*)$/.exec(content) ?? [];
  if (option === "-e" || option === "--editable") addDirect(entries, eggName(value), value, line);
  else if (option) entries.cannotVerify(content, "", "It includes another file, which was not sent.");
  else return HARMLESS_OPTION.test(content) ? "none" : "against";
  return "for";
}

const eggName = (source: string): string => /[#&]egg=([\w.-]+)/.exec(source)?.[1] ?? source;

function readRequirement(content: string, line: number | undefined, entries: Entries, listed: Requirement[]): Evidence {
  const [withMarker = "", ...options] = content.split(/\s(?=--[a-z])/);
  const requirement = (withMarker.split(";", 1)[0] ?? "").trim();
  const [head = "", name = ""] = NAME_AND_EXTRAS.exec(requirement) ?? [];
  const rest = requirement.slice(head.length);
  const location = rest.slice(1).trim();
  if (name && rest.startsWith("@") && (SCHEME.test(location) || PATH.test(location))) {
    addDirect(entries, name, location, line);
    return "for";
  }
  if (SCHEME.test(requirement) || (PATH.test(requirement) && !requirement.includes("=="))) {
    addDirect(entries, eggName(requirement), requirement, line);
    return requirement.startsWith("git+") ? "for" : "none";
  }
  const specifier = rest.startsWith("(") && rest.endsWith(")") ? rest.slice(1, -1) : rest;
  if (!name || (specifier && !specifier.split(",").every((clause) => CLAUSE.test(clause.trim())))) return "against";
  const hashes = options.flatMap((option) => /^--hash[=\s]+(\S+)/.exec(option)?.[1] ?? []);
  addPypi(entries, { name, version: pinnedVersion(specifier), hashes, line });
  listed.push({ name, hashed: hashes.length > 0 });
  return specifier ? "for" : "none";
}

/** Accounts for one line, as a requirements file or a manifest's list has it. */
export function addRequirement(
  content: string,
  line: number | undefined,
  entries: Entries,
  listed: Requirement[] = [],
): Evidence {
  const kind = content.startsWith("-")
    ? readOption(content, line, entries)
    : readRequirement(content, line, entries, listed);
  if (kind === "against") entries.cannotVerify(content, "", `${line ? `Line ${line}` : "It"} is not a requirement.`);
  return kind;
}

export const requirements: Format<string> = {
  name: "requirements",
  claims: () => true,

  read(text, entries) {
    const listed: Requirement[] = [];
    const evidence = { for: 0, none: 0, against: 0 };
    for (const [content, line] of logicalLines(text)) evidence[addRequirement(content, line, entries, listed)] += 1;
    // Names alone are a requirements file too, and each is unverified. One word could be anything.
    const isShown = evidence.for > 0 || listed.length > 1 || isCompiled(text);
    if (!isShown || evidence.against > evidence.for) {
      throw notALockfile("The body is in no known lockfile format, is cut off, or pins no version.");
    }
    entries.seemsCut(signOfCut(text, listed, entries.skipped.size === 0));
    return undefined;
  },
};
