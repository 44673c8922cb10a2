import { isDeepStrictEqual } from "node:util";
import { USUAL_ENTRIES } from "../src/formats/pnpm/usual.ts";
import { parseYaml } from "../src/syntax/yaml-library.ts";
import type { YamlNode } from "../src/syntax/yaml-node.ts";
import { scanYaml } from "../src/syntax/yaml-scanner.ts";
import { parseYarnBlocks, scanYarnBlocks, type YarnBlock } from "../src/syntax/yarn-blocks.ts";

const treeOf = (node: YamlNode): unknown => {
  const { key, line, text, children } = node;
  const byKey = children.filter((child) => child.key).map((child) => node.get(child.key)?.line);
  for (const child of children) {
    const written = child.key ? node.written?.(child.key) : undefined;
    const value = node.get(child.key);
    // Where it is a plain word or opens a mapping, what is written must be what the node holds.
    if (written && /^\w/.test(written) && written !== value?.text) throw new Error(`Misread ${written}`);
    if (written && /^\{\w+: /.test(written) && !written.startsWith(`{${value?.children[0]?.key}: `)) {
      throw new Error(`Misread ${written}`);
    }
  }
  return [key, key && line, text, byKey, children.map(treeOf)];
};

/** By pattern, where the last one wins, as in yarn. */
const tableOf = (blocks: YarnBlock[]) =>
  new Map(
    blocks
      .flatMap(({ patterns, fields, dependencies }) =>
        patterns.map((pattern) => [pattern, { fields, dependencies }] as const),
      )
      .map(([pattern, { fields, dependencies }]) => [pattern, { fields, dependencies: new Map(dependencies) }]),
  );

function agree<Parsed>(
  text: string,
  fast: Parsed | undefined,
  library: (text: string) => Parsed,
  view: (parsed: Parsed) => unknown,
): boolean {
  if (fast === undefined) return false;
  if (isDeepStrictEqual(view(fast), view(library(text)))) return true;
  throw new Error(`The fast path and the library disagree on ${JSON.stringify(text)}`);
}

// Each tells whether the fast path took the text, and throws if the library then reads anything else.

export const yamlAgrees = (text: string): boolean =>
  agree(text, scanYaml(text, USUAL_ENTRIES), parseYaml, (documents) => documents.map(treeOf));

export const yarnAgrees = (text: string): boolean => agree(text, scanYarnBlocks(text), parseYarnBlocks, tableOf);

/** Pieces that mean something to one of the syntaxes. */
export const FRAGMENTS = [
  ...[" ", "  ", "\n", "\n\n", "\n  ", "\n    ", "\t", ":", ": ", ":\n", ",", ", ", "#", " #", "'", "''", '"', "\\"],
  ...["{", "}", "{}", "[", "]", "[]", "(", ")", "-", "- ", "? ", "|", "|-", ">", "&a ", "*a", "!", "%", "@", "`", "<<"],
  ...["---\n", "...", "~", "null", "true", "0", "=", "==", "/", ".", "é", "\u00a0", "\u2028", "__proto__", "npm:"],
];
