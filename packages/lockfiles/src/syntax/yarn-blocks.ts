import { createRequire } from "node:module";
import { messageOf } from "@cupel/contract";
import type * as Library from "@yarnpkg/parsers";
import { malformed } from "../refusals.ts";
import { type Table, tableOf } from "./values.ts";

/** One entry of a yarn v1 file. */
export interface YarnBlock {
  /** Each `name@range` that it satisfies. */
  patterns: string[];
  line?: number;
  fields: Map<string, string>;
  dependencies: [name: string, range: string][];
}

const WORD = String.raw`(?:"[^"\\\x00-\x1f]*"|[a-zA-Z0-9/][\w/.@^~*+=<>|-]*)`;
const WORDS = new RegExp(WORD, "g");
const HEADING = new RegExp(`^${WORD}(?:, ${WORD})*:$`);
const FIELD = new RegExp(`^( {2}| {4})(${WORD})(?: (${WORD})|:)$`);
const LONGEST_LINE = 65_536;
const DEPENDENCY_SECTIONS = ["dependencies", "optionalDependencies"];

const unquote = (word: string): string => (word.startsWith('"') ? word.slice(1, -1) : word);

/** The entries of a file laid out as yarn writes it. Undefined for any other text. */
export function scanYarnBlocks(text: string): YarnBlock[] | undefined {
  const blocks: YarnBlock[] = [];
  const keysOfBlock = new Set<string>();
  let section: string | undefined;
  for (const [index, line] of text.split("\n").entries()) {
    if (line === "" || line.startsWith("#")) continue;
    if (line.length > LONGEST_LINE) return undefined;
    if (HEADING.test(line)) {
      const patterns = (line.match(WORDS) ?? []).map(unquote);
      blocks.push({ patterns, line: index + 1, fields: new Map(), dependencies: [] });
      keysOfBlock.clear();
      section = undefined;
      continue;
    }
    const block = blocks.at(-1);
    const [, indent, key, value] = FIELD.exec(line) ?? [];
    if (!block || key === undefined) return undefined;
    if (indent === "  ") {
      if (keysOfBlock.has(unquote(key))) return undefined;
      keysOfBlock.add(unquote(key));
      section = value === undefined ? unquote(key) : undefined;
      if (value !== undefined) block.fields.set(unquote(key), unquote(value));
    } else if (section === undefined || value === undefined) {
      return undefined;
    } else if (DEPENDENCY_SECTIONS.includes(section)) {
      block.dependencies.push([unquote(key), unquote(value)]);
    }
  }
  return blocks;
}

const textFields = (table: unknown): [string, string][] =>
  Object.entries(tableOf(table)).filter((field): field is [string, string] => typeof field[1] === "string");

/** Yarn v1 reads and writes a bare `nullable` as a word, but parseSyml stops after its `null`. */
const quoteNull = (line: string): string => line.replace(/(?<=\S )null[^\s"\\:]*$/, '"$&"');

/** Reads whatever yarn's own grammar accepts. */
export function parseYarnBlocks(text: string): YarnBlock[] {
  const { parseSyml }: typeof Library = createRequire(import.meta.url)("@yarnpkg/parsers");
  let parsed: Table;
  try {
    // Unless this header comes first, parseSyml reads the file as YAML and silently finds no versions.
    const trimmed = text.split("\n").map((line) => quoteNull(line.trimEnd()));
    parsed = parseSyml(
      ["# yarn lockfile v1", ...trimmed.filter((line) => line !== "" && !line.trimStart().startsWith("#")), ""].join(
        "\n",
      ),
    );
  } catch (error) {
    throw malformed("yarn.lock syntax", messageOf(error));
  }
  // The patterns of one heading come back as separate keys that share one object.
  const blocks = new Map<unknown, YarnBlock>();
  for (const [pattern, value] of Object.entries(parsed)) {
    const entry = tableOf(value);
    const block = blocks.get(entry) ?? {
      patterns: [],
      fields: new Map(textFields(entry)),
      dependencies: DEPENDENCY_SECTIONS.flatMap((section) => textFields(entry[section])),
    };
    block.patterns.push(pattern);
    blocks.set(entry, block);
  }
  return [...blocks.values()];
}
