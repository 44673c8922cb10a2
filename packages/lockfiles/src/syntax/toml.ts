import { createRequire } from "node:module";
import { LIMITS, messageOf, nestsTooDeep } from "@cupel/contract";
import type * as Library from "smol-toml";
import { malformed, tooDeep } from "../refusals.ts";
import type { Table } from "./values.ts";

export function parseToml(text: string): Table {
  // Loaded here, so that a command that meets no TOML starts sooner.
  const { parse, TomlError }: typeof Library = createRequire(import.meta.url)("smol-toml");
  let table: Table;
  try {
    table = parse(text, { maxDepth: LIMITS.nesting });
  } catch (error) {
    const [problem] = messageOf(error).split("\n", 1);
    throw malformed("TOML", `${problem}${error instanceof TomlError ? ` at line ${error.line}` : ""}`);
  }
  if (nestsTooDeep(table)) throw tooDeep();
  return table;
}
