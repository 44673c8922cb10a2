import { createRequire } from "node:module";
import { nestsTooDeep } from "@cupel/contract";
import type * as Library from "jsonc-parser";
import { malformed, NeedsLibrary, tooDeep } from "../refusals.ts";

/** JSON with comments and trailing commas, as bun writes it. */
function parseLoosely(text: string): unknown {
  const { getNodeValue, parseTree, printParseErrorCode }: typeof Library = createRequire(import.meta.url)(
    "jsonc-parser",
  );
  const errors: Library.ParseError[] = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (tree && errors.length === 0) return getNodeValue(tree);
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
  const [first] = errors;
  const line = text.slice(0, first?.offset).split("\n").length;
  throw malformed("JSON", `${first ? printParseErrorCode(first.error) : "no value"} at line ${line}`);
}

export function parseJson(text: string, libraries: boolean): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (!libraries) throw new NeedsLibrary();
    value = parseLoosely(text);
  }
  if (nestsTooDeep(value)) throw tooDeep();
  return value;
}
