// Takes a shell line apart, to find the commands that it starts.
import { createRequire } from "node:module";
import { Language, type Node, Parser } from "web-tree-sitter";

await Parser.init();
const grammar = await Language.load(createRequire(import.meta.url).resolve("tree-sitter-bash/tree-sitter-bash.wasm"));
const parser = new Parser().setLanguage(grammar);

export interface Word {
  /** Without quotes. Variables and substitutions stay as they are written. */
  text: string;
  start: number;
  end: number;
}

export interface Step {
  /** Empty for a bare assignment. */
  words: Word[];
  assignments: (Word & { name: string })[];
}

export interface ShellLine {
  steps: Step[];
  /** It is one command with plain words, so the shell adds nothing to what that does. */
  isPlain: boolean;
  hasErrors: boolean;
}

const SYNTAX = [
  ...["pipeline", "list", "redirected_statement", "file_redirect", "herestring_redirect", "command_substitution"],
  ...["process_substitution", "subshell", "function_definition"],
];

function textOf(node: Node): string {
  if (node.type === "raw_string") return node.text.slice(1, -1);
  if (node.type === "string") return node.text.slice(1, -1).replace(/\\(["$`\\])/g, "$1");
  if (node.type === "concatenation" || node.type === "command_name") return node.children.map(textOf).join("");
  // Any other backslash is likelier part of a Windows path than an escape.
  return node.text.replace(/\\([ "'])/g, "$1");
}

const wordOf = (node: Node): Word => ({ text: textOf(node), start: node.startIndex, end: node.endIndex });

function assignmentOf(node: Node): Step["assignments"] {
  const value = node.childForFieldName("value");
  return value ? [{ ...wordOf(value), name: node.childForFieldName("name")?.text ?? "" }] : [];
}

function stepOf(node: Node): Step[] {
  if (node.type !== "command")
    return node.parent?.type === "command" ? [] : [{ words: [], assignments: assignmentOf(node) }];
  const words = [...node.childrenForFieldName("name"), ...node.childrenForFieldName("argument")].map(wordOf);
  return [
    { words, assignments: node.children.filter(({ type }) => type === "variable_assignment").flatMap(assignmentOf) },
  ];
}

export function parseLine(text: string): ShellLine {
  const tree = parser.parse(text);
  if (!tree) return { steps: [], isPlain: false, hasErrors: true };
  try {
    const { rootNode: root } = tree;
    const steps = root.descendantsOfType(["command", "variable_assignment"]).flatMap(stepOf);
    const isPlain = steps.length === 1 && root.descendantsOfType(SYNTAX).length === 0;
    return { steps, isPlain, hasErrors: root.hasError };
  } finally {
    tree.delete();
  }
}
