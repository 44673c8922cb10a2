import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, Node, WhileStatement } from "oxc-parser";
import { softLimit } from "../../limits.ts";
import { keysOf, visitEach } from "../library/lists.ts";
import { type Value, withCut } from "../model/value.ts";
import { evaluate } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { truthOf } from "./operators.ts";
import { bind } from "./patterns.ts";
import { Scope } from "./scope.ts";
import { execute, executeMaybe } from "./statements.ts";

const LONGEST_UNROLLED = softLimit(1500, "it is unrolled only over a list, and as long as that has effects");
const MOST_TURNS = softLimit(40, "one more turn stands for the rest, and what it takes from a list is cut");
const BUILDS_TEXT = /[cC]harCode|chr\(|\^|\+=|\.push\(|\.append\(/;
const ROTATES_LIST = /push['"\]]{0,2}\([\w$]{1,40}(?:\.|\[['"])shift/;

type Loop = ForStatement | WhileStatement | DoWhileStatement;

/** As in `i < list.length`. */
const isOverList = (test: Node): boolean =>
  test.type === "BinaryExpression" && (test.right.type === "MemberExpression" || test.right.type === "CallExpression");

/** Runs a loop turn by turn while its condition is known. True if that took it to its end. */
function unroll(node: Loop, test: Node, frame: Frame): boolean {
  if (truthOf(evaluate(test, frame)) !== true) return false;
  const { run } = frame;
  const { budget, effects } = run;
  const size = node.end - node.start;
  // Loops that build text get as many turns as the budget allows. Others only need to visit a short list.
  const mostTurns = size > LONGEST_UNROLLED ? 0 : BUILDS_TEXT.test(frame.textOf(node)) ? Infinity : MOST_TURNS;
  for (let turn = 0; ; turn++) {
    const isFolded = turn < mostTurns && budget.mayFold(size / 2);
    if (!isFolded && !(run.effects !== effects && isOverList(test) && budget.mayFollow(size * 2))) return false;
    const ending = execute(node.body, frame);
    if (ending === "break" || ending === "return") return true;
    if (node.type === "ForStatement" && node.update) evaluate(node.update, frame);
    const truth = truthOf(evaluate(test, frame));
    if (truth !== true) return truth === false;
  }
}

const onlyStatementOf = (node: Loop): Node | undefined =>
  node.type === "WhileStatement" && node.body.type === "BlockStatement" ? node.body.body[0] : undefined;

function noteRotation(node: Loop, frame: Frame): void {
  if (onlyStatementOf(node)?.type !== "TryStatement") return;
  const text = frame.textOf(node);
  if (!frame.run.budget.mayFollow(text.length / 16)) frame.run.giveUp();
  else if (text.includes("parseInt") && ROTATES_LIST.test(text)) {
    frame.at(node);
    frame.run.record("obfuscation", { technique: "a table of strings that is shuffled at start-up" });
  }
}

function noteForkBomb(node: Loop, frame: Frame): void {
  if (!frame.unit.isPython || node.test?.type !== "Literal" || !node.test.value) return;
  if (node.body.type !== "BlockStatement" || node.body.body.length !== 1) return;
  const only = onlyStatementOf(node);
  if (!only || !/^(?:\w+ ?= ?)?(?:\w+\.)?fork\(\)$/.test(frame.textOf(only))) return;
  frame.at(node);
  frame.run.record("fork-bomb", { name: "fork" });
}

const MAY_REST = /\b(?:break|return|raise|throw|yield|await|sleep|exit|recv|accept|read\w*|get|wait|next|input)\b/;
const HOARDS = /\.(?:append|push|extend|write|start)\(|\+=/;

/** In other code such a loop is an event loop or a test. A tool that enters one never answers. */
function noteEndless(node: Loop, frame: Frame): void {
  const { run } = frame;
  if (!run.facts.isInHandler || (node.test && (node.test.type !== "Literal" || !node.test.value))) return;
  const text = frame.textOf(node.body);
  if (MAY_REST.test(text) || !HOARDS.test(text)) return;
  frame.at(node);
  run.record("endless", {});
}

/** One turn stands for all, unless it leaves a secret for the next. */
function executeTurns(body: Node, frame: Frame): void {
  const { taints } = frame;
  executeMaybe(body, frame);
  if (frame.taints === taints) return;
  if (frame.run.budget.mayFollow(body.end - body.start)) executeMaybe(body, frame);
  else frame.run.giveUp();
}

export function executeLoop(node: Loop, frame: Frame): void {
  const { scope, isFolding } = frame;
  noteRotation(node, frame);
  noteForkBomb(node, frame);
  noteEndless(node, frame);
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
  visitEach(run, withCut(list, subject.cut), node.end - node.right.end, (element, index) => {
    frame.isFolding = index !== undefined;
    frame.scope = new Scope(scope);
    bindElement(node, element, frame);
    if (frame.isFolding) execute(node.body, frame);
    else executeTurns(node.body, frame);
  });
  frame.isFolding = isFolding;
  frame.scope = scope;
}
