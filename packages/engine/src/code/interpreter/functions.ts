// Decides when a function is read again for a call, and reads it.

import type { Class } from "oxc-parser";
import { findLabel, isMajor, union } from "../model/labels.ts";
import { adopt } from "../model/objects.ts";
import { isEarlier, type Phase } from "../model/source.ts";
import {
  constantText,
  functionValue,
  labelsOf,
  labelsOfAll,
  NO_ARGUMENTS,
  NOTHING,
  objectValue,
  setProp,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { argumentsOfModule, loadModule, moduleAskedOf, noteModule } from "./bundles.ts";
import { evaluate, keyOf } from "./expressions.ts";
import { Closure, Frame, type Routine, type Session, type Unit } from "./frame.ts";
import { bindParameters } from "./patterns.ts";
import { Scope } from "./scope.ts";
import { executeBody } from "./statements.ts";

const DEEPEST_CALL = 48;
const SMALL_FUNCTION = 700;
const COST_OF_A_CALL = 60;
const MOST_SIGNATURES = 24;

export function makeFunction(node: Routine, frame: Frame, isPrivate = false): Value {
  const { histories, closures } = frame.unit;
  const known = histories.get(node);
  const history = known ?? {
    runs: 0,
    isCovered: false,
    hasEffects: false,
    isWrapper: false,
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
  frame.unit.session.watcher?.made(made, node, frame);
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
  const { source, span, effects, conditions } = run;
  const deferred = session.deferred.length;
  const callbackRuns = runsOf(args);

  frame.isFolding = args.length > 0 && args.every(isConstant);
  history.runs++;
  history.isCovered ||= !args.some(isExact);
  const { isActive } = closure;
  closure.isActive = true;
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
    closure.isActive = isActive;
  }
  history.hasEffects ||= run.effects !== effects;
  history.isWrapper ||= frame.result.callable !== undefined || runsOf(args) !== callbackRuns;
  run.source = source;
  run.span = span;
  run.conditions = conditions;
  return frame.result;
}

const isExact = (value: Value): boolean => value.exact && value.scalar === undefined;
const isConstant = (value: Value): boolean => value.exact && !value.others;
const isSpecific = (value: Value): boolean => value.exact || value.ref !== undefined || value.text !== undefined;
const isTelling = (value: Value): boolean =>
  value.text !== undefined || value.exact || !!(value.callable || value.props || value.items || value.ref);

/** Sums up the arguments that must be followed whatever it costs. Empty when there are none. */
function signatureOf(args: Value[], self: Value | undefined, hasEffects: boolean): string {
  let signature = "";
  for (let index = -1; index < args.length; index++) {
    const value = index < 0 ? self : args[index];
    if (!value || (value.labels.length === 0 && value.held.length === 0 && !value.handle)) continue;
    for (const label of labelsOf(value)) if (isMajor(label)) signature += `${index}${label.kind}${label.detail}`;
    if (value.handle) signature += `${index}${value.handle.kind}`;
    if (hasEffects && index >= 0 && findLabel(value.labels, "decoded")) signature += `${index}decoded`;
  }
  if (signature || (hasEffects && args.some(isLocation))) {
    for (const value of args) signature += isLocation(value) ? value.text : ",";
  }
  return signature;
}

const isLocation = ({ text }: Value): boolean =>
  text !== undefined && text.length < 500 && (text.includes("/") || text.startsWith("."));

/** Calls a function of the analyzed code, reading it again only if this call could show something new. */
export function invoke(closure: Closure, args: Value[], self?: Value): Value {
  const { node, history, unit } = closure;
  const { run, session } = unit;
  const id = session.depth > DEEPEST_CALL ? undefined : moduleAskedOf(closure, args);
  if (id !== undefined) return loadModule(closure, id, args);
  if (closure.isActive || session.depth > DEEPEST_CALL) {
    history.isPrivate = false;
    return unknown(labelsOfAll(args));
  }
  const size = node.end - node.start + COST_OF_A_CALL;
  const signature = signatureOf(args, self, history.hasEffects);
  const isTold = signature !== "" || args.some(isTelling);

  if (!closure.phase || isEarlier(run.phase, closure.phase)) {
    if (history.runs > 0 && !run.budget.mayFollow(size)) return refuse(closure, args, signature);
    if (args.length === 3) noteModule(closure, args);
    const result = enter(closure, args, self);
    closure.results = signature ? new Map([[signature, result]]) : undefined;
    if (!isTold) closure.result = result;
    return result;
  }

  const known = signature ? closure.results?.get(signature) : undefined;
  if (signature && !known && (closure.results?.size ?? 0) < MOST_SIGNATURES) {
    if (!run.budget.mayFollow(size + 4 * COST_OF_A_CALL)) return refuse(closure, args, signature);
    const result = enter(closure, args, self);
    closure.results ??= new Map();
    closure.results.set(signature, result);
    return result;
  }

  // A function that only computes has little to add after its first few runs, unless it is given a constant.
  const mayTell = history.runs < 4 || history.hasEffects || history.isWrapper || args.some(isSpecific);
  const isWorthIt = size <= SMALL_FUNCTION ? mayTell : history.hasEffects && history.runs < 32;
  if ((isTold || !closure.result) && isWorthIt && run.budget.mayFold(size)) {
    const result = enter(closure, args, self);
    if (!isTold) closure.result = result;
    return result;
  }
  history.isPrivate = false;
  if (history.hasEffects) run.effects++;
  if (known) return constantText(known) === undefined ? known : unknown(known.labels);
  if (!signature) return closure.result ?? UNKNOWN;
  return unknown(union(labelsOfAll(args), labelsOf(closure.result ?? NOTHING)));
}

function refuse(closure: Closure, args: Value[], signature: string): Value {
  closure.history.isPrivate = false;
  if (signature && closure.history.hasEffects) closure.unit.run.giveUp(undefined, closure.unit.source.file);
  return unknown(labelsOfAll(args));
}

const SMALL_UNIT = 100_000;

/** Reads every function that no call has covered, since anyone may call it with anything. */
export function readRemainingFunctions(unit: Unit): void {
  const { run, closures } = unit;
  unit.hasChangedState = false;
  const idle: Closure[] = [];
  const read = (closure: Closure, phase: Phase): void => {
    run.phase = phase;
    closure.result = enter(closure, argumentsOfModule(closure), undefined);
    idle.push(closure);
  };
  // The list grows as it is walked, when a function makes further closures. Those that have run with particular
  // arguments wait until the others have shown whether anything else can reach them.
  for (let from = 0; from < closures.length; ) {
    let next = from;
    for (let closure = closures[next]; closure; closure = closures[++next]) {
      if (closure.history.runs === 0) read(closure, unit.idlePhase);
    }
    for (const closure of closures.slice(from, next)) {
      const { isCovered, isPrivate, hasEffects } = closure.history;
      if (hasEffects && !isCovered && !isPrivate) read(closure, "called");
    }
    from = next;
  }
  // One function may have stored a secret that another, read before it, sends.
  if (unit.hasChangedState && unit.source.text.length < SMALL_UNIT) {
    run.phase = "called";
    for (const closure of idle) {
      const { node, history } = closure;
      if (history.hasEffects && run.budget.mayFollow(node.end - node.start)) enter(closure, NO_ARGUMENTS, undefined);
    }
  }
  closures.length = 0;
}
