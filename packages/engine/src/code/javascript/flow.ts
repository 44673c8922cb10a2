// JavaScript with Flow's types, as React Native ships it, by Flow's makers' own parser.
import { createRequire } from "node:module";
import { type Node, visitorKeys } from "oxc-parser";

interface FlowNode {
  type: string;
  range?: [number, number];
  [field: string]: unknown;
}

type Transform = (program: FlowNode, options: object) => FlowNode;

interface Hermes {
  parse(text: string, options: object): FlowNode;
  Transforms: Record<(typeof LOWERINGS)[number], Transform>;
}

const LOWERINGS = [
  "transformMatchSyntax",
  "transformComponentSyntax",
  "transformRecordSyntax",
  "stripFlowTypes",
] as const;

/** Declarations that hold no code. */
const DECLARES_ONLY = /^(?:Declare|Enum)/;

let hermes: Hermes | undefined;

/** Gives the nodes the positions that the interpreter reads. False if one is of a kind that it would pass over. */
function adapt(program: FlowNode): boolean {
  const waiting = [program];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (DECLARES_ONLY.test(node.type)) node.type = "EmptyStatement";
    const keys = visitorKeys[node.type];
    if (!keys) return false;
    [node.start, node.end] = node.range ?? [0, 0];
    for (const child of keys.flatMap((key) => node[key])) if (child) waiting.push(child as FlowNode);
  }
  return true;
}

export function parseFlow(text: string): readonly Node[] | undefined {
  // Few artifacts need it, and it takes a while to load.
  hermes ??= createRequire(import.meta.url)("hermes-parser") as Hermes;
  const options = { flow: "all", allowReturnOutsideFunction: true };
  try {
    let program = hermes.parse(text, options);
    for (const name of LOWERINGS) program = hermes.Transforms[name](program, options);
    return adapt(program) ? (program.body as Node[]) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
