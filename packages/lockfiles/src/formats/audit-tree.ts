import type { Entries } from "../entries.ts";
import { type Tracer, tracer } from "../graph.ts";
import { addNpm } from "../identity/npm.ts";
import { tableSection } from "../syntax/sections.ts";
import { type Table, tableOf, textOf } from "../syntax/values.ts";
import type { LockedPackage } from "../types.ts";

interface Node {
  name: string;
  packages: LockedPackage[];
  dependencies: Node[];
}

function nodesUnder(parent: Table, entries: Entries): Node[] {
  return Object.entries(tableSection(parent, "dependencies")).map(([name, value]) => {
    const entry = tableOf(value);
    // pnpm sends no source, but only a folder or a git dependency comes without a digest.
    const isForeign = !entry.integrity;
    if (isForeign) entries.skip(name, textOf(entry.version) ?? "", "local");
    const packages = isForeign ? [] : addNpm(entries, { name, version: textOf(entry.version) });
    return { name, packages, dependencies: nodesUnder(entry, entries) };
  });
}

/** The tree that `pnpm audit` sends. Its first level is the workspaces, with `__` for each slash. */
export function readAuditTree(body: Table, entries: Entries): Tracer {
  const workspaces = Object.entries(tableSection(body, "dependencies")).map(([folder, project]): [string, Node[]] => [
    folder,
    nodesUnder(tableOf(project), entries),
  ]);
  return tracer<Node>(() => ({
    workspaces,
    nodes: [],
    dependencies: (node) => node.dependencies,
    name: (node) => node.name,
    packages: (node) => node.packages,
  }));
}
