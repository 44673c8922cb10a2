// Expands the shell's words to values.
import { isEscapedToHide, unescapeText } from "../model/decode.ts";
import { decoded, noteLiteral, paidText, readVariable } from "../model/effects.ts";
import type { Labels } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import type { Source } from "../model/source.ts";
import {
  anyOf,
  either,
  HOLE,
  joinTexts,
  labelsOf,
  labelsOfAll,
  listValue,
  mapText,
  patternValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { field, named, type Syntax } from "../syntax-tree.ts";

export interface Shell {
  run: Run;
  source: Source;
  variables: Map<string, Value>;
  /** The arguments of the function that is running. */
  args: Value[];
  /** The labels of whatever the holes in `source` stand for. */
  holeLabels: Labels;
  /** Runs the commands inside a node, and gives their output. */
  substitute(node: Syntax): Value;
}

export const textAt = ({ source }: Shell, node: { start: number; end: number } | undefined): string =>
  node ? source.text.slice(node.start, node.end) : "";

function plain(shell: Shell, text: string): Value {
  if (text.length >= 20) noteLiteral(shell.run, text);
  return patternValue(text, text.includes(HOLE) ? shell.holeLabels : undefined);
}

function variable(shell: Shell, name: string): Value {
  if (name === "@" || name === "*") return shell.args.length > 0 ? listValue(shell.args) : UNKNOWN;
  if (/^\d+$/.test(name)) return shell.args[Number(name) - 1] ?? UNKNOWN;
  if (name === "IFS") return textValue(" ");
  return shell.variables.get(name) ?? readVariable(shell.run, name);
}

function expansion(shell: Shell, node: Syntax): Value {
  const [first, ...rest] = named(node);
  const name = first?.type === "subscript" ? field(first, "name") : first;
  const value = variable(shell, textAt(shell, name));
  const operands = rest.map((child) => expand(shell, child));
  const operator = textAt(shell, field(node, "operator"));
  if (!operator || operator.endsWith("?")) return value;
  if (/^:?[-=]$/.test(operator)) return either(joinTexts(operands, ""), value);
  if (operator.endsWith("+")) return joinTexts(operands, "");
  return operator === "#" && rest.length === 0 ? UNKNOWN : unknown(labelsOf(value));
}

/** The text from `start` to `end`, with the expansions among `node`'s children filled in. */
export function interpolate(shell: Shell, node: Syntax, start: number, end: number): Value {
  const parts: Value[] = [];
  let from = start;
  const addTextUpTo = (to: number): void => {
    parts.push(plain(shell, textAt(shell, { start: from, end: to }).replace(/\\([$`"\\])|\\\n/g, "$1")));
  };
  for (const child of named(node)) {
    if (child.type.endsWith("_content")) continue;
    // The grammar counts the space before an expansion as part of it.
    addTextUpTo(child.start + Math.max(textAt(shell, child).search(/\S/), 0));
    const value = expand(shell, child);
    parts.push(value.items ? joinTexts(value.items, " ") : value);
    from = child.end;
  }
  addTextUpTo(end);
  const filled = parts.filter(({ text }) => text !== "");
  return filled.length === 1 && filled[0] ? filled[0] : joinTexts(filled, "");
}

export function expand(shell: Shell, node: Syntax): Value {
  switch (node.type) {
    case "string":
      if (/^"\$(?:@|\{\w+\[@\]\})"$/.test(textAt(shell, node))) return expand(shell, named(node)[0] ?? node);
      return interpolate(shell, node, node.start + 1, node.end - 1);
    case "raw_string":
      return plain(shell, textAt(shell, node).slice(1, -1));
    case "ansi_c_string": {
      const raw = textAt(shell, node).slice(2, -1);
      const value = plain(shell, unescapeText(raw));
      return isEscapedToHide(raw) ? decoded(shell.run, value, "escapes") : value;
    }
    case "command_name":
    case "concatenation": {
      const parts = node.children.map((child) => expand(shell, child));
      return parts.length === 1 && parts[0] ? parts[0] : joinTexts(parts, "");
    }
    case "simple_expansion":
    case "expansion":
      shell.run.at(shell.source, node.start, node.end);
      return expansion(shell, node);
    case "command_substitution": {
      const output = shell.substitute(node);
      return output.text?.endsWith("\n") ? mapText(output, (text) => text.trimEnd()) : output;
    }
    case "process_substitution": {
      // It stands for a file that holds the output.
      const path = `/dev/fd/${node.start}`;
      shell.run.written.set(path, shell.substitute(node));
      return textValue(path);
    }
    case "array":
      return listValue(named(node).map((child) => expand(shell, child)));
    default:
      if (node.children.length === 0) return plain(shell, textAt(shell, node).replace(/\\(?:\n|(.))/g, "$1"));
      return unknown(labelsOf(anyOf(named(node).map((child) => expand(shell, child)))));
  }
}

const BRACES = /^([^{}\s]{0,200})\{((?=[^}]{0,200},)[\w.,/*-]{1,200})\}([^{}\s]{0,200})$/;

/** A list can be doubled on every line, so each use of one is paid for. */
export function paidItems(run: Run, items: Value[]): Value[] {
  if (run.budget.mayFollow(items.length * 20)) return items;
  run.giveUp();
  return [unknown(labelsOfAll(items))];
}

/** Expands words, splitting what an unquoted expansion gives. */
export function expandAll(shell: Shell, nodes: Syntax[]): Value[] {
  return nodes.flatMap((node) => {
    const value = expand(shell, node);
    const raw = textAt(shell, node);
    if (value.items) return paidItems(shell.run, value.items);
    const choices = /["'$]\{/.test(raw) ? undefined : BRACES.exec(value.text ?? "");
    if (choices && raw.includes("{") && !/^(["']).*\1$/s.test(raw)) {
      const [, before, inside = "", after] = choices;
      return inside.split(",").map((choice) => patternValue(`${before}${choice}${after}`, value.labels));
    }
    const isSplit = /[$`]/.test(raw) && !/["']/.test(raw) && value.text !== undefined;
    const text = isSplit ? paidText(shell.run, value) : "";
    if (!/\s/.test(text)) return [value];
    return text
      .trim()
      .split(/\s+/)
      .map((word) => patternValue(word, value.labels));
  });
}
