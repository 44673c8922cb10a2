import { malformed } from "../refusals.ts";
import { isTable, type Table } from "./values.ts";

// A section that holds entries may be absent, but one of the wrong type must not read as empty.

export function tableSection(parent: Table, key: string): Table {
  const section = parent[key] ?? {};
  if (!isTable(section)) throw malformed("lockfile content", `"${key}" is not an object`);
  return section;
}

export function listSection(parent: Table, key: string): unknown[] {
  const section = parent[key] ?? [];
  if (!Array.isArray(section)) throw malformed("lockfile content", `"${key}" is not a list`);
  return section;
}
