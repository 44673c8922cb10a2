import type {
  IfStatement,
  Node,
  SwitchStatement,
  TryStatement,
  TSEnumDeclaration,
  VariableDeclaration,
} from "oxc-parser";
import { errorWith } from "../library/network.ts";
import { union } from "../model/labels.ts";
import { either, labelsOf, NOTHING, objectValue, setProp, UNKNOWN, withLabels } from "../model/value.ts";
import { evaluate } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { makeFunction } from "./functions.ts";
import { executeLoop, executeLoopOver } from "./loops.ts";
import { executeExport, executeImport } from "./modules.ts";
import { truthOf } from "./operators.ts";
import { bind } from "./patterns.ts";
import { Scope } from "./scope.ts";

/** How a statement ends. Only folding acts on it: otherwise what follows is read all the same. */
export type Ending = "continue" | "break" | "return" | undefined;

function hoistVariables(node: VariableDeclaration, frame: Frame): void {
  // A Python name means the built-in until it is assigned.
  if (frame.unit.isPython) return;
  const scope = node.kind === "var" ? frame.functionScope : frame.scope;
  for (const { id } of node.declarations) {
    if (id.type === "Identifier" && !scope.own(id.name)) frame.declare(id.name, NOTHING, scope);
  }
}

function hoist(node: Node, frame: Frame): void {
  switch (node.type) {
    case "VariableDeclaration":
      hoistVariables(node, frame);
      break;
    case "FunctionDeclaration":
      if (node.id) bind(node.id, makeFunction(node, frame, true), frame, frame.scope);
      break;
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      if (node.declaration) hoist(node.declaration, frame);
      break;
  }
}

export function executeBody(statements: readonly Node[], frame: Frame): Ending {
  for (const statement of statements) hoist(statement, frame);
  const wasRuledOut = frame.isRuledOut;
  let ending: Ending;
  for (const statement of statements) {
    const ended = execute(statement, frame);
    if (ended && frame.isFolding && !frame.isRuledOut) {
      ending = ended;
      frame.isRuledOut = true;
    }
  }
  frame.isRuledOut = wasRuledOut;
  return ending;
}

const isLexical = (node: Node): boolean =>
  node.type === "VariableDeclaration" ? node.kind !== "var" : node.type === "ClassDeclaration";

function block(statements: readonly Node[], frame: Frame): Ending {
  const outer = frame.scope;
  if (!frame.unit.isPython && statements.some(isLexical)) frame.scope = new Scope(outer);
  const ending = executeBody(statements, frame);
  frame.scope = outer;
  return ending;
}

function declaration(node: VariableDeclaration, frame: Frame): void {
  const scope = node.kind === "var" ? frame.functionScope : frame.scope;
  for (const { id, init } of node.declarations) {
    const isRoutine = init?.type === "FunctionExpression" || init?.type === "ArrowFunctionExpression";
    // Any Python module may import a function, but in JavaScript it has to be handed out.
    if (init)
      bind(id, isRoutine ? makeFunction(init, frame, !frame.unit.isPython) : evaluate(init, frame), frame, scope);
    else if (id.type === "Identifier" && !scope.own(id.name)) frame.declare(id.name, NOTHING, scope);
  }
}

/** Reads code that may or may not run. */
export function executeMaybe(node: Node, frame: Frame): void {
  const outer = frame.branch();
  execute(node, frame);
  frame.region = outer;
}

export function executeRuledOut(node: Node, frame: Frame): void {
  const was = frame.isRuledOut;
  frame.isRuledOut = true;
  executeMaybe(node, frame);
  frame.isRuledOut = was;
}

const MAIN_GUARD =
  /^(?:__name__ ?== ?["']__main__["']|require\.main ?===? ?module|module ?===? ?require\.main|import\.meta\.main)$/;

function isMainGuard(test: Node, frame: Frame): boolean {
  let part = test;
  for (; part.type === "LogicalExpression" && part.operator === "&&"; part = part.left) {
    if (isMainGuard(part.right, frame)) return true;
  }
  return part.end - part.start < 26 && MAIN_GUARD.test(frame.textOf(part));
}

function ifStatement(node: IfStatement, frame: Frame): Ending {
  const { run, unit } = frame;
  const test = evaluate(node.test, frame);
  // It holds to the end of the function, since either branch may return.
  frame.dependOn(node.test);
  const truth = frame.isFolding ? truthOf(test) : undefined;
  if (truth !== undefined) {
    const [taken, other] = truth ? [node.consequent, node.alternate] : [node.alternate, node.consequent];
    if (other) executeRuledOut(other, frame);
    return taken ? execute(taken, frame) : undefined;
  }
  const { phase } = run;
  if (phase !== "called" && !unit.isMain && isMainGuard(node.test, frame)) run.phase = "called";
  executeMaybe(node.consequent, frame);
  run.phase = phase;
  if (node.alternate) executeMaybe(node.alternate, frame);
  return undefined;
}

function switchStatement(node: SwitchStatement, frame: Frame): void {
  evaluate(node.discriminant, frame);
  const { scope, region } = frame;
  frame.scope = new Scope(scope);
  for (const { test, consequent } of node.cases) {
    if (test) evaluate(test, frame);
    frame.branch();
    executeBody(consequent, frame);
  }
  frame.scope = scope;
  frame.region = region;
}

function tryStatement(node: TryStatement, frame: Frame): void {
  const { run } = frame;
  const earlier = run.lastAnswer;
  execute(node.block, frame);
  if (node.handler) {
    const outer = frame.scope;
    frame.scope = new Scope(outer);
    const error = errorWith(run.lastAnswer === earlier ? undefined : run.lastAnswer);
    if (node.handler.param) bind(node.handler.param, withLabels(error, frame.thrown), frame, frame.scope);
    executeMaybe(node.handler.body, frame);
    frame.scope = outer;
  }
  if (node.finalizer) execute(node.finalizer, frame);
}

function enumeration(node: TSEnumDeclaration, frame: Frame): void {
  const members = objectValue();
  for (const { id, initializer } of node.body.members) {
    const value = initializer ? evaluate(initializer, frame) : UNKNOWN;
    if (id.type === "Identifier") setProp(members, id.name, value);
  }
  frame.declare(node.id.name, members, frame.scope);
}

export function execute(node: Node, frame: Frame): Ending {
  frame.run.budget.tick();
  switch (node.type) {
    case "ExpressionStatement":
      evaluate(node.expression, frame);
      break;
    case "VariableDeclaration":
      declaration(node, frame);
      break;
    case "ReturnStatement": {
      const value = node.argument ? evaluate(node.argument, frame) : NOTHING;
      if (!frame.isRuledOut || labelsOf(value).length > 0) frame.result = either(frame.result, value);
      return "return";
    }
    case "IfStatement":
      return ifStatement(node, frame);
    case "BlockStatement":
    case "TSModuleBlock":
      return block(node.body, frame);
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      executeLoop(node, frame);
      break;
    case "ForOfStatement":
    case "ForInStatement":
      executeLoopOver(node, frame);
      break;
    case "BreakStatement":
      return "break";
    case "ContinueStatement":
      return "continue";
    case "SwitchStatement":
      switchStatement(node, frame);
      break;
    case "TryStatement":
      tryStatement(node, frame);
      break;
    case "ThrowStatement":
      frame.thrown = union(frame.thrown, evaluate(node.argument, frame).labels);
      break;
    case "WithStatement":
      evaluate(node.object, frame);
      execute(node.body, frame);
      break;
    case "LabeledStatement":
    case "TSModuleDeclaration":
      if (node.body) execute(node.body, frame);
      break;
    case "FunctionDeclaration":
      if (!frame.unit.histories.has(node) && node.id) bind(node.id, makeFunction(node, frame), frame, frame.scope);
      break;
    case "ClassDeclaration":
      evaluate(node, frame);
      break;
    case "TSEnumDeclaration":
      enumeration(node, frame);
      break;
    case "TSImportEqualsDeclaration":
      executeImport(node, frame);
      break;
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
    case "ExportAllDeclaration":
    case "TSExportAssignment":
      executeExport(node, frame);
      break;
  }
  return undefined;
}
