// Parses Python and shell with tree-sitter, into plain objects that outlive its memory.
import { createRequire } from "node:module";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { hardLimit, Unreadable } from "../limits.ts";
import type { Budget } from "./model/budget.ts";
import { respellShell } from "./respell.ts";

export interface Syntax {
  type: string;
  field: string | null;
  isNamed: boolean;
  start: number;
  end: number;
  children: Syntax[];
}

export interface Tree {
  root: Syntax;
  hasErrors: boolean;
}

const GRAMMARS = {
  python: "tree-sitter-python/tree-sitter-python.wasm",
  bash: "tree-sitter-bash/tree-sitter-bash.wasm",
};
type Grammar = keyof typeof GRAMMARS;

const parsers = new Map<Grammar, Parser>();
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  await Parser.init();
  for (const grammar of ["python", "bash"] as const) {
    const language = await Language.load(resolve(GRAMMARS[grammar]));
    parsers.set(grammar, new Parser().setLanguage(language));
  }
}

/** Any file may turn out to hold a command, so both grammars are loaded before the first is read. */
export function loadGrammars(): Promise<void> {
  loading ??= load();
  return loading;
}

interface Kind {
  type: string;
  isNamed: boolean;
  isLeaf: boolean;
  isDropped: boolean;
}

const kinds: Record<Grammar, Kind[]> = { python: [], bash: [] };

/** Each question to the cursor is a costly call into wasm, so what a type alone decides is asked once. */
function kindAt(cursor: TreeCursor, grammar: Grammar): Kind {
  const id = cursor.nodeTypeId;
  let kind = kinds[grammar][id];
  if (!kind) {
    const { nodeType: type, nodeIsNamed: isNamed } = cursor;
    const isPunctuation = grammar === "python" && !isNamed && /^(?:[(),.[\]{}=]|def|if|return|import)$/.test(type);
    kind = { type, isNamed, isLeaf: !isNamed || LEAVES.has(type), isDropped: isPunctuation || type === "comment" };
    kinds[grammar][id] = kind;
  }
  return kind;
}

const LEAVES = new Set("identifier comment integer string_start string_content string_end word".split(" "));

const nodeAt = (cursor: TreeCursor, { type, isNamed }: Kind): Syntax => ({
  type,
  field: cursor.currentFieldName,
  isNamed,
  start: cursor.startIndex,
  end: cursor.endIndex,
  children: [],
});

const NESTING = hardLimit(2000, "nested too deeply");

function copyTree(cursor: TreeCursor, grammar: Grammar, budget: Budget): Syntax {
  let kind = kindAt(cursor, grammar);
  const root = nodeAt(cursor, kind);
  const parents: Syntax[] = [];
  let node = root;
  for (;;) {
    budget.tick();
    if (!kind.isLeaf && cursor.gotoFirstChild()) parents.push(node);
    else {
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return root;
        parents.pop();
      }
    }
    NESTING.enforce(parents.length);
    kind = kindAt(cursor, grammar);
    if (kind.isDropped) continue;
    node = nodeAt(cursor, kind);
    parents.at(-1)?.children.push(node);
  }
}

const CHUNK = 1024;
const TOO_COMPLEX = "too complex to parse within the work budget";
/** The grammar goes over every open here-document for each token. */
const HERE_DOCUMENTS = hardLimit(1000, TOO_COMPLEX);

export interface ParseOptions {
  /** For asking only whether a text is in the language. The tree is empty if it is not. */
  stopsAtError?: boolean;
}

const NOT_PARSED: Tree = {
  root: { type: "ERROR", field: null, isNamed: true, start: 0, end: 0, children: [] },
  hasErrors: true,
};

export function parseTree(grammar: Grammar, text: string, budget: Budget, options: ParseOptions = {}): Tree {
  if (grammar === "python") return parseOnce(grammar, text, budget, options);
  HERE_DOCUMENTS.enforce(text.split("<<").length - 1);
  const parse = (one: string): Tree => parseOnce(grammar, one, budget, { stopsAtError: true });
  const plain = parse(text);
  return plain.hasErrors ? (respellShell(text, parse) ?? parseOnce(grammar, text, budget, options)) : plain;
}

function parseOnce(grammar: Grammar, text: string, budget: Budget, { stopsAtError }: ParseOptions): Tree {
  const parser = parsers.get(grammar);
  if (!parser) throw new Error("loadGrammars() must finish before anything is parsed");
  // Error recovery and look-ahead can go over the same text again and again, so both are rationed.
  let steps = 200 + text.length / 5;
  let recoveries = stopsAtError ? 0 : 200 + Math.min(text.length / 20, grammar === "bash" ? 300 : 5000);
  let reads = 100 + text.length / 200;
  const tree = parser.parse((index) => (--reads < 0 ? "" : text.slice(index, index + CHUNK)), null, {
    progressCallback: ({ hasError }) => --steps < 0 || reads < 0 || (hasError && --recoveries < 0),
  });
  if (!tree || reads < 0) {
    tree?.delete();
    parser.reset();
    if (stopsAtError && recoveries < 0) return NOT_PARSED;
    throw new Unreadable(TOO_COMPLEX);
  }
  const cursor = tree.walk();
  try {
    return { root: copyTree(cursor, grammar, budget), hasErrors: tree.rootNode.hasError };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export const field = (node: Syntax, name: string): Syntax | undefined =>
  node.children.find((child) => child.field === name);

export const fields = (node: Syntax, name: string): Syntax[] => node.children.filter((child) => child.field === name);

export const named = (node: Syntax): Syntax[] => node.children.filter((child) => child.isNamed);
