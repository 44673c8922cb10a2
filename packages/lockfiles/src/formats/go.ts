import type { Entries } from "../entries.ts";
import type { Format } from "../format.ts";
import { addRelease } from "../identity/release.ts";
import type { LockedPackage } from "../types.ts";

interface Directive {
  verb: string;
  words: string[];
  line: number;
  isIndirect: boolean;
}

/** These name no module that is downloaded. A `tool` is a package of one that is required. */
const INERT = ["module", "go", "toolchain", "godebug", "exclude", "retract", "tool", "ignore"];
const WORD = /"[^"]*"|`[^`]*`|\/\/.*|=>|[()]|(?:(?!\/\/|=>)[^\s()"`])+/g;
const FOLDER = /^(?:\.{1,2}(?:[/\\]|$)|[/\\]|[a-z]:[/\\])/i;
const LONGEST_LINE = 4096;

/** Each line of a block is given its block's verb. */
function directivesIn(text: string, entries: Entries): Directive[] {
  const directives: Directive[] = [];
  let block: string | undefined;
  for (const [index, content] of text.split("\n").entries()) {
    const tokens: string[] = content.slice(0, LONGEST_LINE).match(WORD) ?? [];
    const comment = tokens.at(-1)?.startsWith("//") ? tokens.pop() : undefined;
    if (content.length > LONGEST_LINE && !comment)
      entries.cannotVerify(content, "", `Line ${index + 1} is too long to read.`);
    if (tokens.length === 0) continue;
    if (block !== undefined && tokens.join() === ")") block = undefined;
    else if (block === undefined && tokens[1] === "(" && tokens.length === 2) block = tokens[0];
    else if (tokens.slice(1).join("") !== "()") {
      const [verb = "", ...words] = [...(block === undefined ? [] : [block]), ...tokens].map((word) =>
        word.replace(/^["`]|["`]$/g, ""),
      );
      directives.push({ verb, words, line: index + 1, isIndirect: /^\/\/\s*indirect\b/.test(comment ?? "") });
      // A lost bracket would hide the modules that follow.
      if (block !== undefined && INERT.includes(block) && /^(?:require|replace)$/.test(tokens[0] ?? ""))
        entries.seemsCut(`the ${block} block is not closed`);
    }
  }
  if (block !== undefined) entries.seemsCut("its last block is not closed");
  return directives;
}

/** go.mod, and go.work, which has the same grammar. */
export const goMod: Format<string> = {
  name: "go-mod",
  claims: () => true,

  read(text, entries) {
    const directives = directivesIn(text, entries);
    const add = (name: string, version: string | undefined, line: number): LockedPackage[] =>
      addRelease(entries, "Go", { name, version, line });
    const unreadable = ({ verb, words, line }: Directive): void =>
      entries.cannotVerify([verb, ...words].join(" "), "", `Line ${line} is not a directive of go.mod.`);

    // By `path` or `path version`. What takes a module's place is checked, and never the module itself.
    const replaced = new Map<string, { by: string; packages: LockedPackage[] }>();
    for (const directive of directives.filter(({ verb }) => verb === "replace")) {
      const { words, line } = directive;
      const arrow = words.indexOf("=>");
      const [target, version, extra] = words.slice(arrow + 1);
      if (arrow < 1 || arrow > 2 || target === undefined || extra !== undefined) unreadable(directive);
      else
        replaced.set(words.slice(0, arrow).join(" "), {
          by: target,
          packages: FOLDER.test(target) ? [] : add(target, version, line),
        });
      if (target !== undefined && arrow > 0 && FOLDER.test(target)) entries.skip(words[0] ?? "", target, "local");
    }

    const direct = new Set<LockedPackage>();
    for (const directive of directives.filter(({ verb }) => verb !== "replace" && !INERT.includes(verb))) {
      const { verb, words, line, isIndirect } = directive;
      const [name = "", version] = words;
      const replacement = replaced.get(`${name} ${version}`) ?? replaced.get(name);
      if (verb === "use") entries.skip(name, name, "local");
      else if (verb !== "require" || words.length > 2) unreadable(directive);
      else {
        for (const locked of replacement?.packages ?? add(name, version, line)) if (!isIndirect) direct.add(locked);
        if (replacement && replacement.by !== name && !FOLDER.test(replacement.by)) {
          entries.skip(
            name,
            replacement.by,
            "other",
            "It is replaced with another module, which is checked in its place.",
          );
        }
      }
    }
    // The file says which modules are needed directly, but not what needs the others.
    return (wanted) =>
      wanted.map((id) => (direct.has(entries.find(id) as LockedPackage) ? { chain: [id.name] } : undefined));
  },
};

const SUM = /^(\S+)\s+(\S+?)(\/go\.mod)?\s+(h\d+:\S+)$/;

export const goSum: Format<string> = {
  name: "go-sum",
  claims: () => true,

  read(text, entries) {
    const onlyListed: [name: string, version: string][] = [];
    for (const [index, content] of text.split("\n").entries()) {
      const line = content.trim();
      if (line === "") continue;
      const [, name, version = "", isManifest, checksum] = (line.length <= LONGEST_LINE && SUM.exec(line)) || [];
      if (!name) entries.cannotVerify(line, "", `Line ${index + 1} is not a line of go.sum.`);
      else if (isManifest) onlyListed.push([name, version]);
      else addRelease(entries, "Go", { name, version, checksum, line: index + 1 });
    }
    for (const [name, version] of onlyListed) {
      if (entries.find({ ecosystem: "Go", name, version })) continue;
      entries.skip(name, `${version}/go.mod`, "other", "Only its go.mod is summed, so its code is never downloaded.");
    }
    return undefined;
  },
};
