import type { ArrayExpression, Expression, MemberExpression, Node } from "oxc-parser";
import { softLimit } from "../../limits.ts";
import { callHandle } from "../library/handles.ts";
import { callLibrary } from "../library/index.ts";
import { callMethod, isMutator } from "../library/methods.ts";
import { callUnknown } from "../library/model.ts";
import { afterLogin, callNamed, NAMED_CALLS, registersHandler } from "../library/unmodelled.ts";
import { afterCuts, checkCallee } from "../model/cuts.ts";
import { noteName } from "../model/effects.ts";
import { NO_LABELS, union, without } from "../model/labels.ts";
import { isNotable } from "../model/notable.ts";
import { adopt, ownMember, prototypeOf, spreadInto } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  constantText,
  dropping,
  either,
  functionValue,
  labelsOf,
  labelsOfAll,
  NO_ARGUMENTS,
  NOTHING,
  objectValue,
  refValue,
  setProp,
  UNKNOWN,
  Value,
} from "../model/value.ts";
import { evaluate, evaluateList, lookUp } from "./expressions.ts";
import { Closure, type Frame } from "./frame.ts";
import { invoke } from "./invoke.ts";
import { getMember, getNamedMember } from "./members.ts";
import { markContainer } from "./patterns.ts";

function construct(run: Run, maker: Value, args: Value[]): Value {
  const instance = objectValue(prototypeOf(maker));
  const initializer = maker.callable ? maker : ownMember(maker, "constructor");
  if (!initializer) {
    instance.labels = labelsOfAll(args);
    return instance;
  }
  const result = callValue(run, initializer, args, instance);
  return result.props || result.handle ? result : instance;
}

const isClass = (value: Value): boolean => !!value.props && value.props.get("prototype")?.props === value.props;

function callOne(run: Run, callee: Value, args: Value[], self: Value | undefined): Value {
  const { callable } = callee;
  if (callable instanceof Closure) return invoke(callable, args, self);
  if (!callable && !callee.ref && isClass(callee)) return construct(run, callee, args);
  run.actions = 0;
  let result: Value;
  if (typeof callable === "function") result = callable(args);
  else if (callee.ref) result = callLibrary(run, callee, args);
  else result = callUnknown(run, args, self ? union(labelsOf(self), callee.labels) : callee.labels);
  // What was dropped may have been a function that passes its arguments on.
  return afterCuts(run, callee, args, callee.cut && args.some(isNotable) ? dropping(result, ...args) : result);
}

export function callValue(run: Run, callee: Value, args: Value[], self?: Value): Value {
  if (callee.cut && args.some(isNotable)) checkCallee(run, callee);
  let result = callOne(run, callee, args, self);
  if (!callee.others) return result;
  for (const other of callee.others) {
    if (other.callable || other.ref) result = either(callOne(run, other, args, self), result);
  }
  return result;
}

/** `call`, `apply` and `bind`. */
function callIndirectly(run: Run, target: Value, name: string, [self, ...rest]: Value[]): Value {
  if (name === "call") return callValue(run, target, rest, self);
  if (name === "apply") return callValue(run, target, rest[0]?.items ?? rest, self);
  if (target.ref && rest.length === 0) return target;
  return functionValue((args) => callValue(run, target, [...rest, ...args], self));
}

function callOn(frame: Frame, object: Value, name: string, args: Value[]): Value {
  const { run } = frame;
  const own = object.props && ownMember(object, name);
  if (own && (own.callable || own.ref || own.props))
    return callValue(run, getNamedMember(run, object, name), args, object);
  if ((object.callable || object.ref) && (name === "call" || name === "apply" || name === "bind")) {
    if (!frame.unit.isPython) return callIndirectly(run, object, name, args);
  }
  run.actions = 0;
  const known = object.handle ? callHandle(frame, object, name, args) : callMethod(frame, object, name, args);
  if (known) return afterCuts(run, object, args, known);
  const method = getNamedMember(run, object, name);
  const result = callValue(run, method, args, object);
  return result.labels.length > 0 && isUnmodelled(method) ? afterLogin(result, args, name) : result;
}

const isUnmodelled = ({ callable, ref, props }: Value): boolean => !callable && !ref && !props;

function registerHandler(frame: Frame, object: Value, name: string, args: Value[]): Value {
  const { run, unit } = frame;
  const { phase } = run;
  if (unit.idlePhase === "called" && !run.facts.isSingleFile) run.phase = "called";
  const result = callOn(frame, object, name, args);
  run.phase = phase;
  return result;
}

/** What compilers wrap around imports and exports, which is quicker to know than to follow. */
function callCompilerHelper(run: Run, name: string, args: Value[]): Value | undefined {
  const [first = UNKNOWN, second] = args;
  if (/^_{1,2}(?:import(?:Star|Default)|interop_?\w{0,30}|toESM|toCommonJS|asyncToGenerator)[$\d]{0,3}$/.test(name)) {
    return first;
  }
  if (name === "__pyarmor__") run.record("obfuscation", { technique: "PyArmor" });
  if (name === "__awaiter") return callValue(run, args[3] ?? UNKNOWN, [], first);
  if (name === "__exportStar" && second?.props) spreadInto(second, first);
  else if (name === "__export" && second?.props) {
    for (const [key, getter] of second.props) {
      adopt(first, getter, true);
      setProp(first, key, getter);
    }
  } else return undefined;
  return NOTHING;
}

const LONGEST_HELPER = softLimit(900, "it is read as any other function is");

/** A minifier renames those helpers, but one that is handed a bare module still gives it back. */
function isInteropCall(callee: Value, args: Value[]): boolean {
  const closure = callee.callable;
  if (args.length === 0 || args.length > 2 || !args[0]?.ref || !(closure instanceof Closure)) return false;
  const { start, end } = closure.node;
  return end - start < LONGEST_HELPER && closure.unit.source.text.slice(start, end).includes("__esModule");
}

const UNDERSCORE = 0x5f;

type Arguments = ArrayExpression["elements"];

/** Nothing can come of handing this to a function that we know nothing of. */
const isInert = (value: Value): boolean =>
  value === UNKNOWN || value === NOTHING || (value.scalar !== undefined && value.labels.length === 0);

function callFunction(frame: Frame, callee: Value, args: Value[], isNew: boolean, name?: string, self?: Value): Value {
  const { run, unit } = frame;
  if (isNew && callee.callable) return construct(run, callee, args);
  if (isInteropCall(callee, args)) return args[0] ?? UNKNOWN;

  // Text given to `eval` or `exec` sees the variables around the call.
  unit.session.scope = frame.scope;
  const result = callValue(run, callee, args, self);
  if (result.labels.length > 0 && isUnmodelled(callee)) return afterLogin(result, args, name);
  return result === UNKNOWN && (isNew || unit.isPython) ? new Value() : result;
}

/** Some calls are known by their name alone. */
function callByName(run: Run, subject: Value, name: string, args: Value[], isNew: boolean): Value | undefined {
  const helped = name.charCodeAt(0) === UNDERSCORE ? callCompilerHelper(run, name, args) : undefined;
  if (helped || isNew) return helped;
  run.actions = 0;
  const known = callNamed(run, subject, name, args);
  return known && afterCuts(run, subject, args, known);
}

const methodName = (target: MemberExpression, key: Value | undefined): string | undefined =>
  target.computed ? constantText(key) : target.property.name;

function callMember(
  frame: Frame,
  target: MemberExpression,
  subject: Value,
  key: Value | undefined,
  args: Value[],
  isNew: boolean,
): Value {
  const { run, unit } = frame;
  const name = methodName(target, key);
  if (name === undefined)
    return callFunction(frame, getMember(run, subject, key ?? UNKNOWN), args, isNew, name, subject);
  const isIdle = subject === UNKNOWN && !key && !isNew && !unit.isPython && name !== "version" && args.every(isInert);
  if (isIdle && name.charCodeAt(0) !== UNDERSCORE && !NAMED_CALLS.has(name)) return UNKNOWN;
  const known = callByName(run, subject, name, args, isNew);
  if (known) return known;

  // At the top of a script, `this` is the global object.
  const isOnGlobal = frame.functionScope === unit.scope && target.object.type === "ThisExpression";
  if (isOnGlobal && (name === "eval" || name === "Function")) return callValue(run, refValue(name), args);
  if (isNew)
    return callFunction(
      frame,
      key ? getMember(run, subject, key) : getNamedMember(run, subject, name),
      args,
      true,
      name,
      subject,
    );

  if (key && key.labels.length > 0) noteName(run, key);
  const labels = subject.handle ? NO_LABELS : without(labelsOfAll(args), "version");
  if (labels.length > 0 && isMutator(name)) {
    markContainer(target, labels, frame);
    unit.hasChangedState = true;
  }
  const isEarly = run.phase !== "called" && registersHandler(subject, name);
  return isEarly ? registerHandler(frame, subject, name, args) : callOn(frame, subject, name, args);
}

function callDirectly(frame: Frame, target: Node, callee: Value, args: Value[], isNew: boolean): Value {
  if (target.type === "Identifier") {
    const { name } = target;
    return callByName(frame.run, callee, name, args, isNew) ?? callFunction(frame, callee, args, isNew, name);
  }
  if (target.type !== "Super") return callFunction(frame, callee, args, isNew);
  return callValue(frame.run, ownMember(callee, "constructor") ?? UNKNOWN, args, frame.self);
}

export function evaluateCall(node: Node, target: Node, argNodes: Arguments, isNew: boolean, frame: Frame): Value {
  const { watcher } = frame.unit;
  if (target.type === "MemberExpression") {
    const subject = evaluate(target.object, frame);
    const key = target.computed ? evaluate(target.property, frame) : undefined;
    const args = evaluateArguments(argNodes, frame);
    frame.at(node);
    const result = callMember(frame, target, subject, key, args, isNew);
    return watcher ? watcher.called({ node, name: methodName(target, key), subject, args, result }, frame) : result;
  }
  const isNamed = target.type === "Identifier";
  const subject = isNamed ? lookUp(target, frame) : evaluate(target, frame);
  const args = evaluateArguments(argNodes, frame);
  frame.at(node);
  const result = callDirectly(frame, target, subject, args, isNew);
  return watcher
    ? watcher.called({ node, name: isNamed ? target.name : undefined, subject, args, result }, frame)
    : result;
}

const isPlain = (node: Arguments[number] | undefined): node is Expression => !!node && node.type !== "SpreadElement";

function evaluateArguments(nodes: Arguments, frame: Frame): Value[] {
  const { length } = nodes;
  if (length === 0) return NO_ARGUMENTS;
  const first = nodes[0];
  const second = length > 1 ? nodes[1] : undefined;
  if (length === 1 && isPlain(first)) return [evaluate(first, frame)];
  if (length === 2 && isPlain(first) && isPlain(second)) return [evaluate(first, frame), evaluate(second, frame)];
  return evaluateList(nodes, frame).items ?? NO_ARGUMENTS;
}
