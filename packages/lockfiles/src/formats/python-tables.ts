import { endsInside, oddLast } from "../cuts.ts";
import type { Entries } from "../entries.ts";
import { type Graph, lookUp } from "../graph.ts";
import { pypiName } from "../identity/pypi.ts";
import { LineFinder } from "../syntax/lines.ts";
import { listSection } from "../syntax/sections.ts";
import { listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import type { LockedPackage } from "../types.ts";

// What uv, poetry, pdm and pylock share: a list of TOML tables, one for each package.

export interface PackageTable {
  table: Table;
  name: string;
  version?: string;
  line?: number;
}

export interface PythonNode {
  name: string;
  dependencies: string[];
  packages: LockedPackage[];
  isWorkspace?: boolean;
}

export function packageTables(lock: Table, key: string, text: string): PackageTable[] {
  const lines = new LineFinder(text);
  return listSection(lock, key).map((value) => {
    const table = tableOf(value);
    // The name stands on the line after the heading.
    const heading = lines.next(`[[${key}]]`, /\n/y);
    return { table, name: textOf(table.name) ?? "", version: textOf(table.version), line: heading && heading + 1 };
  });
}

/** The names and hashes in lists of wheels and sdists. */
export function filesOf(...lists: unknown[]): { files: string[]; hashes: string[] } {
  const tables = lists.flat().map(tableOf);
  const hashesOf = ({ hash, hashes }: Table): unknown[] => [
    hash,
    ...Object.entries(tableOf(hashes)).map(([algorithm, digest]) => `${algorithm}:${textOf(digest)}`),
  ];
  return {
    files: textsOf(tables.flatMap(({ url, file, name, path }) => [url, file, name, path])),
    hashes: textsOf(tables.flatMap(hashesOf)),
  };
}

/** The names in a list of `{ name = "..." }`. */
export const namesIn = (list: unknown): string[] => textsOf(listOf(list).map((item) => tableOf(item).name));

/** Dependencies go by name here, and a name may be locked at several versions, so a node is a name. */
export function pythonGraph(nodes: PythonNode[]): Graph<PythonNode[]> {
  const byName = new Map<string, PythonNode[]>();
  for (const node of nodes) {
    const namesakes = byName.get(pypiName(node.name)) ?? [];
    namesakes.push(node);
    byName.set(pypiName(node.name), namesakes);
  }
  const dependencies = (namesakes: PythonNode[]): PythonNode[][] =>
    lookUp(byName, namesakes.flatMap((node) => node.dependencies).map(pypiName)).filter((other) => other !== namesakes);
  return {
    workspaces: nodes.filter((node) => node.isWorkspace).map((node) => [node.name, dependencies([node])]),
    nodes: byName.values(),
    dependencies,
    name: ([first]) => pypiName(first?.name ?? ""),
    packages: (namesakes) => namesakes.flatMap((node) => node.packages),
  };
}

/** Accounts for the wanted names that no entry provides. */
export function addMissing(entries: Entries, nodes: PythonNode[], wanted: string[]): void {
  const names = new Set(nodes.map((node) => pypiName(node.name)));
  for (const name of wanted.map(pypiName)) if (!names.has(name)) entries.lacks("PyPI", name);
}

/** The sign of a cut when the last package is a bare name, or is the only one with none of these keys. */
export function lastWithout(tables: PackageTable[], keys: string[]): string | undefined {
  const last = tables.at(-1);
  if (last && Object.keys(last.table).every((key) => key === "name")) return endsInside(last.name);
  return oddLast(
    tables,
    ({ name }) => pypiName(name),
    ({ table }) => keys.some((key) => key in table),
  );
}

export const NO_PACKAGES = "it has no packages";
