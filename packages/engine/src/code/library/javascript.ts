// The language's own functions.

import { softLimit } from "../../limits.ts";
import { namesOf } from "../model/cuts.ts";
import { assignToLibrary, evaluate } from "../model/effects.ts";
import { type Labels, narrow } from "../model/labels.ts";
import { adopt, prototypeOf, spreadInto } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  concat,
  constantNumber,
  constantText,
  either,
  functionValue,
  isShared,
  joinTexts,
  labelsOf,
  listValue,
  NOTHING,
  objectValue,
  option,
  refValue,
  scalarValue,
  setProp,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withLabels,
} from "../model/value.ts";
import { requireModule } from "./imports.ts";
import { entriesOf, keysOf, mapList, toList, valuesOf } from "./lists.ts";
import { callUnknown, type Model, type Models } from "./model.ts";

const first: Model = (_, [value = UNKNOWN]) => value;

function buildFunction(run: Run, args: Value[]): Value {
  const body = args.at(-1);
  if (!body) return UNKNOWN;
  if (body.text === "return this") return functionValue(() => refValue("globalThis"));
  if (!body.exact || args.some((arg) => !arg.exact))
    return evaluate(run, body.exact ? UNKNOWN : body, "javascript", "eval");
  const head = concat(concat(textValue("(function("), joinTexts(args.slice(0, -1), ",")), textValue("){"));
  const made = evaluate(run, concat(concat(head, body), textValue("\n})")), "javascript", "eval");
  // Whoever builds a function means to run it, in this phase.
  run.call(made, []);
  return made;
}

const mayBeCode = ({ text, labels }: Value): boolean => text?.includes("(") || labels.length > 0;

function timer(run: Run, [task = UNKNOWN, , ...args]: Value[]): Value {
  if (task.text === undefined) run.call(task, args);
  else evaluate(run, task, "javascript", "eval");
  return UNKNOWN;
}

function promise(run: Run, [executor = UNKNOWN]: Value[]): Value {
  let result = NOTHING;
  const resolve = functionValue(([value = NOTHING]) => {
    result = either(result, value);
    return NOTHING;
  });
  run.call(executor, [resolve, UNKNOWN]);
  return result === NOTHING ? UNKNOWN : result;
}

function rejection(_: Run, [reason = UNKNOWN]: Value[]): Value {
  if (reason.labels.length === 0) return UNKNOWN;
  const rejected = objectValue();
  rejected.props?.set("rejected with", reason);
  return rejected;
}

function assign(_: Run, [target = UNKNOWN, ...sources]: Value[]): Value {
  const merged = isShared(target) ? objectValue() : target;
  if (!merged.ref) for (const source of sources) spreadInto(merged, source);
  return merged;
}

function defineProperty(run: Run, [object = UNKNOWN, key, descriptor]: Value[]): Value {
  const name = constantText(key);
  const value = option(descriptor, "value", "get");
  if (!value) return object;
  if (object.ref) for (const one of namesOf(run, key)) assignToLibrary(run, object.ref, one, value);
  else if (name !== undefined) {
    adopt(object, value, !option(descriptor, "value"));
    setProp(object, name, value);
  }
  return object;
}

/** A proxy of a library is still that library, and one that traps calls is a function of the code's own. */
function proxy(run: Run, args: Value[]): Value {
  const [target = UNKNOWN, handler] = args;
  if (!target.ref) return callUnknown(run, args);
  return option(handler, "apply") ? functionValue((given) => run.call(target, given)) : target;
}

const DEEPEST_JSON = softLimit(50, "the rest is an unknown value with the same labels");

/** Each text in it gets `labels`. */
function jsonValue(data: unknown, labels: Labels, depth = 0): Value {
  if (typeof data === "string") return textValue(data, labels);
  if (typeof data === "number" || typeof data === "boolean") return scalarValue(data);
  if (data === null || typeof data !== "object") return UNKNOWN;
  if (depth > DEEPEST_JSON) return unknown(labels);
  if (Array.isArray(data)) return listValue(data.map((item) => jsonValue(item, labels, depth + 1)));
  const object = objectValue();
  for (const [name, value] of Object.entries(data)) setProp(object, name, jsonValue(value, labels, depth + 1));
  return object;
}

export function parseJson(run: Run, [source = UNKNOWN]: Value[]): Value {
  const text = constantText(source);
  if (text === undefined || !run.budget.mayFollow(text.length)) return unknown(labelsOf(source));
  try {
    const labels = narrow(source.labels);
    return withLabels(jsonValue(JSON.parse(text), labels), labels);
  } catch {
    return unknown(labelsOf(source));
  }
}

export function parseInteger(_: Run, [value = UNKNOWN, radix]: Value[]): Value {
  const text = constantText(value) ?? constantNumber(value)?.toString();
  // A number tells nothing of a secret, but hidden code is put together from numbers.
  if (text === undefined || text.length > 40) return unknown(value.labels.filter(({ kind }) => kind === "decoded"));
  return scalarValue(Number.parseInt(text, constantNumber(radix)), value.labels);
}

function arrayFrom(run: Run, [source = UNKNOWN, change]: Value[]): Value {
  return change ? mapList(run, toList(run, source), change) : toList(run, source);
}

export const javascriptModels = (): Models => [
  ["require", (run, [name = UNKNOWN]) => requireModule(run, name, "javascript")],
  ["process.{binding,getBuiltinModule}", (run, [name = UNKNOWN]) => requireModule(run, name, "javascript")],
  ["module", () => refValue("module")],
  ["module.createRequire", () => refValue("require")],
  [
    "eval vm.{runInThisContext,runInNewContext,runInContext,Script,createScript,compileFunction,SourceTextModule}",
    (run, [code = NOTHING]) => (code === NOTHING ? UNKNOWN : evaluate(run, code, "javascript", "eval")),
  ],
  ["Function", buildFunction],
  // `new x.constructor(y)` is how values are cloned, so it takes text to make it a way to `Function`.
  ["function.constructor", (run, args) => (args.some(mayBeCode) ? buildFunction(run, args) : callUnknown(run, args))],
  ["setTimeout setInterval setImmediate process.nextTick queueMicrotask", timer],
  ["Promise", promise],
  ["Promise.reject", rejection],
  [
    "Promise.{resolve,all,allSettled} util.promisify Object.{freeze,seal} structuredClone " +
      "encodeURI stream.Readable.{from,fromWeb}",
    first,
  ],
  ["String", (_, [value = UNKNOWN]) => (value.text === undefined ? unknown(labelsOf(value)) : value)],
  ["Object.getPrototypeOf", (_, [value = UNKNOWN]) => (value.callable ? refValue("Object") : UNKNOWN)],
  ["Object.create", (_, [proto]) => objectValue(proto?.props ? proto : undefined)],
  ["Object.assign", assign],
  ["{Object,Reflect}.defineProperty", defineProperty],
  ["Proxy", proxy],
  ["Object.{keys,getOwnPropertyNames} Reflect.ownKeys", (_, [object = UNKNOWN]) => keysOf(object)],
  ["Object.values", (_, [object = UNKNOWN]) => valuesOf(object)],
  ["Object.entries", (_, [object = UNKNOWN]) => entriesOf(object)],
  [
    "util.inherits",
    (_, [heir = UNKNOWN, parent = UNKNOWN]) => {
      if (heir.callable && parent.callable) prototypeOf(heir).proto = prototypeOf(parent);
      return NOTHING;
    },
  ],
  ["Reflect.get", (run, [object = UNKNOWN, key = UNKNOWN]) => run.member(object, key)],
  ["Reflect.apply", (run, [target = UNKNOWN, self, args]) => run.call(target, args?.items ?? [], self)],
  ["Reflect.construct", (run, [target = UNKNOWN, args]) => run.call(target, args?.items ?? [])],
  ["Array.from", arrayFrom],
  ["Set", (run, args) => (args[0]?.items?.length ? args[0] : callUnknown(run, args))],
  [
    "URLSearchParams url.URLSearchParams Blob File Headers Map Error Response Array Object",
    (run, args) => callUnknown(run, args),
  ],
  ["JSON.parse", parseJson],
  ["parseInt Number Number.parseInt", parseInteger],
  [
    "WebAssembly.{compile,instantiate,Module,Instance} Boolean Array.isArray console.{log,error,warn,info,debug}",
    () => UNKNOWN,
  ],
];
