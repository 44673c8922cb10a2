import { excerpt, type PackageId } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import type { Via } from "./types.ts";

/** A lockfile's dependency graph, in whatever the format uses for a node. */
export interface Graph<Node> {
  /** Where a file records no workspaces, every node that nothing depends on counts as a direct dependency. */
  workspaces: Iterable<[name: string, dependencies: Node[]]>;
  nodes: Iterable<Node>;
  dependencies(node: Node): Node[];
  name(node: Node): string;
  /** The packages that the node was checked as. */
  packages(node: Node): readonly PackageId[];
}

export type Tracer = (wanted: readonly PackageId[]) => (Via | undefined)[];

interface Step {
  name: string;
  parent?: Step;
  /** The direct dependency that its chain starts at. */
  first: string;
  workspace?: string;
}

const LONGEST_CHAIN = 30;

/** A chain that is too long keeps its start and its last names. */
function toVia(last: Step): Via {
  const chain: string[] = [];
  let step: Step | undefined = last;
  for (; step && chain.length < LONGEST_CHAIN; step = step.parent) chain.push(step.name);
  if (step) chain.push(...(step.parent ? ["…"] : []), last.first);
  return { chain: chain.reverse(), workspace: last.workspace };
}

function topNodes<Node>(graph: Graph<Node>): Node[] {
  const nodes = [...graph.nodes];
  const dependedOn = new Set(nodes.flatMap((node) => graph.dependencies(node)));
  return nodes.filter((node) => !dependedOn.has(node));
}

/** Finds shortest chains, breadth first. `build` runs only when a chain is asked for. */
export const tracer =
  <Node>(build: () => Graph<Node>): Tracer =>
  (wanted) => {
    const graph = build();
    const steps = new Map<Node, Step>();
    const reach = (nodes: Node[], workspace?: string, parent?: Step): void => {
      for (const node of nodes) {
        if (steps.has(node)) continue;
        const name = excerpt(graph.name(node), 214);
        steps.set(node, { name, first: parent?.first ?? name, parent, workspace });
      }
    };
    for (const [name, dependencies] of graph.workspaces) reach(dependencies, excerpt(name, 214));
    if (steps.size === 0) reach(topNodes(graph));

    const missing = new Set(wanted.map(packageRef));
    const found = new Map<string, Via>();
    // A Map's iterator also visits what is added meanwhile, so `steps` is the queue.
    for (const [node, step] of steps) {
      for (const ref of graph.packages(node).map(packageRef)) if (missing.delete(ref)) found.set(ref, toVia(step));
      if (missing.size === 0) break;
      reach(graph.dependencies(node), step.workspace, step);
    }
    return wanted.map((id) => found.get(packageRef(id)));
  };

/** The nodes for those keys that have one. */
export const lookUp = <Key, Node>(nodes: ReadonlyMap<Key, Node>, keys: readonly Key[]): Node[] =>
  keys.map((key) => nodes.get(key)).filter((node) => node !== undefined);

/** A node of a file whose dependencies go by a key, such as a name. */
export interface KeyedNode {
  name: string;
  keys: string[];
  dependencies: string[];
  packages: readonly PackageId[];
}

/** `workspaces` give the keys of their direct dependencies. */
export const keyedTracer = (nodes: KeyedNode[], workspaces: [name: string, keys: string[]][]): Tracer =>
  tracer(() => {
    const index = new Map<string, KeyedNode[]>();
    for (const node of nodes) for (const key of node.keys) if (!index.get(key)?.push(node)) index.set(key, [node]);
    // A hostile file can give one key to every node, so each key is followed once.
    const followed = new Set<string>();
    const resolve = (keys: string[]): KeyedNode[] =>
      lookUp(
        index,
        keys.filter((key) => followed.size < followed.add(key).size),
      ).flat();
    return {
      workspaces: workspaces.map(([name, keys]) => [name, resolve(keys)]),
      nodes: [],
      dependencies: (node) => resolve(node.dependencies),
      name: (node) => node.name,
      packages: (node) => node.packages,
    };
  });
