// Makes functions and classes, and reads a function once.

import type { Class } from "oxc-parser";
import { isMajor } from "../model/labels.ts";
import { adopt } from "../model/objects.ts";
import { isEarlier } from "../model/source.ts";
import { functionValue, NO_ARGUMENTS, objectValue, setProp, type Value } from "../model/value.ts";
import { evaluate, keyOf } from "./expressions.ts";
import { Closure, Frame, type Routine, type Session } from "./frame.ts";
import { bindParameters } from "./patterns.ts";
import { Scope } from "./scope.ts";
import { executeBody } from "./statements.ts";

export function makeFunction(node: Routine, frame: Frame, isPrivate = false): Value {
  const { histories, closures } = frame.unit;
  const known = histories.get(node);
  const history = known ?? {
    runs: 0,
    isCovered: false,
    hasEffects: false,
    isWrapper: false,
    mapsText: false,
    givesBack: -1,
    isLoader: undefined,
    isPrivate,
  };
  const closure = new Closure(node, frame, history);
  if (!known) {
    histories.set(node, history);
    closures.push(closure);
  }
  return functionValue(closure);
}

/** A class is one object, which is also its instances' prototype and, in an uncalled method, `this`. */
export function makeClass(node: Class, frame: Frame): Value {
  const made = objectValue(node.superClass ? evaluate(node.superClass, frame) : undefined);
  setProp(made, "prototype", made);
  if (node.id) frame.declare(node.id.name, made, frame.scope);
  const inner = new Frame(frame.unit, new Scope(frame.scope), made, NO_ARGUMENTS);
  for (const decorator of node.decorators ?? []) evaluate(decorator, frame);
  for (const element of node.body.body) {
    if (element.type === "StaticBlock") executeBody(element.body, inner);
    if (!("key" in element)) continue;
    for (const decorator of element.decorators ?? []) evaluate(decorator, inner);
    const name = keyOf(element.key, element.computed, inner).text;
    if (!element.value) continue;
    const value = evaluate(element.value, inner);
    const kind = "kind" in element ? element.kind : undefined;
    adopt(made, value, kind === "get");
    if (name !== undefined) setProp(made, kind === "set" ? `set ${name}` : name, value);
  }
  frame.unit.watcher?.made(made, node, frame);
  return made;
}

export function runDeferred(session: Session, from: number): void {
  while (session.deferred.length > from) for (const task of session.deferred.splice(from)) task();
}

function runsOf(values: Value[]): number {
  let runs = 0;
  for (const { callable } of values) if (callable instanceof Closure) runs += callable.history.runs;
  return runs;
}

export function enter(closure: Closure, args: Value[], self: Value | undefined): Value {
  const { node, unit, history } = closure;
  const { run, session } = unit;
  const frame = new Frame(unit, new Scope(closure.scope), self && !closure.isArrow ? self : closure.home, args);
  const { source, span, effects, actions, conditions } = run;
  const deferred = session.deferred.length;
  const callbackRuns = runsOf(args);

  frame.isFolding = args.length > 0 && args.every(isConstant);
  history.runs++;
  history.isCovered ||= !args.some(isExact);
  closure.active++;
  if (!closure.phase || isEarlier(run.phase, closure.phase)) closure.phase = run.phase;
  session.depth++;
  try {
    if (node.type === "FunctionExpression" && node.id) frame.declare(node.id.name, functionValue(closure), frame.scope);
    bindParameters(node.params, args, frame);
    const { body } = node;
    if (body?.type === "BlockStatement") executeBody(body.body, frame);
    else if (body) frame.result = evaluate(body, frame);
    runDeferred(session, deferred);
  } finally {
    session.depth--;
    closure.active--;
  }
  history.hasEffects ||= run.effects !== effects;
  if (args.some(isText)) {
    history.mapsText ||= isNamed(frame.result);
    history.givesBack = isText(frame.result) ? args.indexOf(frame.result) : -1;
  }
  history.isWrapper ||= frame.result.callable !== undefined || runsOf(args) !== callbackRuns;
  run.source = source;
  run.span = span;
  run.actions = actions;
  run.conditions = conditions;
  return frame.result;
}

const isExact = (value: Value): boolean => value.exact && value.scalar === undefined;
export const isText = ({ text, exact }: Value): boolean => exact && text !== undefined;
/** Known well enough to name a file, a command or a function. */
export const isNamed = ({ text, ref, labels }: Value): boolean => !!text || ref !== undefined || labels.some(isMajor);
const isConstant = (value: Value): boolean => value.exact && !value.others;
