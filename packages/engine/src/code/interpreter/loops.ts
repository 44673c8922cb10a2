import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, Node, WhileStatement } from "oxc-parser";
import { eachOf, keysOf } from "../library/lists.ts";
import { elementOf, type Value } from "../model/value.ts";
import { evaluate } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { truthOf } from "./operators.ts";
import { bind } from "./patterns.ts";
import { Scope } from "./scope.ts";
import { execute, executeMaybe } from "./statements.ts";

const LONGEST_UNROLLED = 1500;
const SHORT_LIST = 40;
const BUILDS_TEXT = /[cC]harCode|chr\(|\^|\+=|\.push\(|\.append\(/;
const ROTATES_LIST = /push['"\]]{0,2}\([\w$]{1,40}(?:\.|\[['"])shift/;
const FORKS_FOREVER = /^while[ (]+(?:True|1)\)?:\s+(?:\w+ ?= ?)?(?:\w+\.)?fork\(\)\s*$/;

type Loop = ForStatement | WhileStatement | DoWhileStatement;

/** Runs a loop turn by turn while its condition is known. True if that took it to its end. */
function unroll(node: Loop, test: Node, frame: Frame): boolean {
  const size = node.end - node.start;
  if (truthOf(evaluate(test, frame)) !== true || size > LONGEST_UNROLLED) return false;
  // Loops that build text get as many turns as the budget allows. Others only need to visit a short list.
  const mostTurns = BUILDS_TEXT.test(frame.textOf(node)) ? Number.POSITIVE_INFINITY : SHORT_LIST;
  for (let turn = 0; turn < mostTurns && frame.run.budget.mayFold(size / 2); turn++) {
    const ending = execute(node.body, frame);
    if (ending === "break" || ending === "return") return true;
    if (node.type === "ForStatement" && node.update) evaluate(node.update, frame);
    const truth = truthOf(evaluate(test, frame));
    if (truth !== true) return truth === false;
  }
  return false;
}

function noteRotation(node: Loop, frame: Frame): void {
  if (node.type !== "WhileStatement" || node.body.type !== "BlockStatement") return;
  const [only] = node.body.body;
  if (only?.type !== "TryStatement" || node.end - node.start > 4000) return;
  const text = frame.textOf(node);
  if (!ROTATES_LIST.test(text) || !text.includes("parseInt")) return;
  frame.at(node);
  frame.run.record("obfuscation", { technique: "a table of strings that is shuffled at start-up" });
}

function noteForkBomb(node: Loop, frame: Frame): void {
  if (!frame.unit.isPython || node.end - node.start > 80 || !FORKS_FOREVER.test(frame.textOf(node))) return;
  frame.at(node);
  frame.run.record("fork-bomb", { name: "fork" });
}

/** One turn stands for all, unless it leaves a secret for the next. */
function executeTurns(body: Node, frame: Frame): void {
  const { taints } = frame;
  executeMaybe(body, frame);
  if (frame.taints !== taints && frame.run.budget.mayFollow(body.end - body.start)) executeMaybe(body, frame);
}

export function executeLoop(node: Loop, frame: Frame): void {
  const { scope, isFolding } = frame;
  noteRotation(node, frame);
  noteForkBomb(node, frame);
  if (node.type === "ForStatement" && node.init?.type === "VariableDeclaration") {
    if (node.init.kind !== "var") frame.scope = new Scope(scope);
    execute(node.init, frame);
  } else if (node.type === "ForStatement" && node.init) evaluate(node.init, frame);

  frame.isFolding = true;
  const isCounted = node.test?.type === "BinaryExpression";
  const isDone = isCounted && node.test && unroll(node, node.test, frame);
  frame.isFolding = false;
  if (!isDone) {
    const outer = frame.branch();
    if (node.test && !isCounted) evaluate(node.test, frame);
    // The update goes first, so that the body does not take the counter for a constant.
    if (node.type === "ForStatement" && node.update) evaluate(node.update, frame);
    frame.region = outer;
    executeTurns(node.body, frame);
  }
  frame.isFolding = isFolding;
  frame.scope = scope;
}

function bindElement({ left }: ForOfStatement | ForInStatement, element: Value, frame: Frame): void {
  if (left.type !== "VariableDeclaration") bind(left, element, frame);
  else
    for (const { id } of left.declarations)
      bind(id, element, frame, left.kind === "var" ? frame.functionScope : frame.scope);
}

export function executeLoopOver(node: ForOfStatement | ForInStatement, frame: Frame): void {
  const { scope, isFolding, run } = frame;
  const subject = evaluate(node.right, frame);
  frame.at(node.right);
  const isOverKeys = node.type === "ForInStatement" || (frame.unit.isPython && !!(subject.props || subject.ref));
  const list = isOverKeys && !subject.text && !subject.handle ? keysOf(subject) : subject;
  const size = node.end - node.start;
  const elements = size <= LONGEST_UNROLLED * 2 ? eachOf(run, list, size) : undefined;
  if (elements?.length) {
    frame.isFolding = true;
    for (const element of elements) {
      frame.scope = new Scope(scope);
      bindElement(node, element, frame);
      execute(node.body, frame);
    }
  } else {
    frame.isFolding = false;
    frame.scope = new Scope(scope);
    bindElement(node, elementOf(list), frame);
    executeTurns(node.body, frame);
  }
  frame.isFolding = isFolding;
  frame.scope = scope;
}
