import type { Budget } from "../model/budget.ts";
import { type ParseOptions, parseTree, type Tree } from "../syntax-tree.ts";

const COMMENT_LINE = /(?<=^|(?<!\\\r?)\n)[ \t]{0,200}#[^\r\n]*/g;
/** Inside a long string such a line is no comment, and these could end the string or open a slot in it. */
const MAY_BE_CODE = /"""|'''|[{}]|\\$/;

/** A template's `{{name}}` or `$name`. It holds no call, so nothing is lost where it was code after all. */
const SLOT = /\{\{ ?\w+ ?\}\}|\$(?=\w)/g;

/**
 * The grammar looks ahead over a whole run of comments from each of its lines, so they are blanked first. Offsets stay
 * as they are, and strings are later taken from the text itself. Python also ends a line at a lone carriage return.
 */
export function parsePythonTree(text: string, budget: Budget, options?: ParseOptions): Tree {
  const plain = text
    .replace(/\r(?!\n)/g, "\n")
    .replace(COMMENT_LINE, (line) => (MAY_BE_CODE.test(line) ? line : " ".repeat(line.length)));
  const tree = parseTree("python", plain, budget, options);
  const filled =
    tree.hasErrors && !options?.stopsAtError ? plain.replace(SLOT, (slot) => "_".repeat(slot.length)) : plain;
  const second = filled === plain ? tree : parseTree("python", filled, budget, { stopsAtError: true });
  return second.hasErrors ? tree : second;
}
