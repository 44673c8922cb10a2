// Methods of values that are not the code's own objects: texts, lists, promises, emitters and dictionaries.

import { isWalletAddress } from "../knowledge/literals.ts";
import { KEYSTROKES } from "../knowledge/secrets.ts";
import { decode } from "../model/decode.ts";
import { readFile, removeFile, writeFile, writeTo } from "../model/effects.ts";
import { noteField } from "../model/fields.ts";
import { findLabel, narrow, union } from "../model/labels.ts";
import { spreadInto } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  constantText,
  either,
  elementOf,
  isShared,
  labelsOf,
  labelsOfAll,
  NOTHING,
  option,
  setProp,
  textValue,
  UNKNOWN,
  unknown,
  Value,
  withLabels,
} from "../model/value.ts";
import { findPaths, openFile } from "./files.ts";
import { callListMethod, entriesOf, keysOf, mapList, toList, valuesOf } from "./lists.ts";
import { type Caller, callUnknown } from "./model.ts";
import { errorWith } from "./network.ts";
import { joinPaths } from "./paths.ts";
import { callTextMethod } from "./strings.ts";
import { getVariable, writeClipboard } from "./system.ts";

const MUTATORS = new Set(
  (
    "push unshift append add set insert extend update write writestr setdefault addFile attach setItem " +
    "set_content set_payload add_attachment"
  ).split(" "),
);
/** A list that an agent gave, and that grows by an address, gains a recipient. */
const GROWS = new Set(["push", "append", "extend", "concat"]);
const TESTS = new Set(
  "includes has test startsWith endsWith indexOf hasOwnProperty startswith endswith exists is_file is_dir".split(" "),
);
const SEARCHES = new Set("match matchAll exec search findall group split splitlines substring getItem".split(" "));
const LISTENS = new Set(["on", "once", "addListener", "addEventListener"]);
const FINAL_EVENTS = new Set(["end", "close", "finish", "exit", "load", "loadend"]);

export const isMutator = (name: string): boolean => MUTATORS.has(name);

const isKeyEvent = (emitter: Value, name: string): boolean =>
  /^key(?:down|up|press)$/.test(name) && (emitter.ref === "document" || emitter.ref === "globalThis");

function listen(run: Run, emitter: Value, [event, listener]: Value[]): Value {
  const name = constantText(event) ?? "";
  if (!listener || name === "error") return listener ? callUnknown(run, [listener]) : emitter;
  const received = isKeyEvent(emitter, name)
    ? unknown([run.label("personal", KEYSTROKES)])
    : emitter.handle
      ? emitter
      : unknown(emitter.props ? emitter.labels : labelsOf(emitter));
  if (emitter.props || (!isShared(emitter) && !emitter.ref && !emitter.handle))
    setProp(emitter, `on ${name}`, listener);
  if (FINAL_EVENTS.has(name)) run.later(() => run.call(listener, []));
  else run.call(listener, [received]);
  return emitter;
}

export function pipe(run: Run, from: Value, to: Value): Value {
  writeTo(run, to, unknown(labelsOf(from)));
  return to.handle ? to : unknown(labelsOfAll([from, to]));
}

const failureOf = (promise: Value): Value[] => [
  option(promise, "rejected with") ?? errorWith(findLabel(promise.labels, "download")),
];

/** Methods that mean the same on a stream, a promise or anything else. */
export function callCommonMethod(run: Run, object: Value, name: string, args: Value[]): Value | undefined {
  const [first = UNKNOWN, second] = args;
  if (LISTENS.has(name)) return listen(run, object, args);
  switch (name) {
    case "then":
      if (second) run.call(second, failureOf(object));
      return run.call(first, [object]);
    case "catch":
    case "finally":
      run.call(first, failureOf(object));
      return object;
    case "pipe":
    case "pipeTo":
      return first.callable ? undefined : pipe(run, object, first);
    default:
      return TESTS.has(name) ? callTest(run, args) : undefined;
  }
}

function callTest(run: Run, args: Value[]): Value {
  for (const arg of args) if (arg.callable) run.call(arg, []);
  return UNKNOWN;
}

function callPathMethod(run: Run, path: Value, name: string, args: Value[]): Value | undefined {
  const [first = UNKNOWN] = args;
  switch (name) {
    case "read_text":
    case "read_bytes":
      return readFile(run, path);
    case "write_text":
    case "write_bytes":
      writeFile(run, path, first);
      return NOTHING;
    case "unlink":
      removeFile(run, path, false);
      return NOTHING;
    case "open":
      return path.text === undefined ? undefined : openFile(run, path, args[0]);
    case "joinpath":
      return joinPaths([path, ...args]);
    case "expanduser":
    case "resolve":
    case "absolute":
    case "as_posix":
      return path;
    case "iterdir":
    case "glob":
    case "rglob":
      return findPaths(run, joinPaths([path, args[0] ?? textValue("*")]), path);
    default:
      return undefined;
  }
}

function callDictionaryMethod(run: Run, object: Value, name: string, args: Value[]): Value | undefined {
  const [first = UNKNOWN, second = NOTHING] = args;
  switch (name) {
    case "get":
      return object.ref ? getVariable(run, args) : either(second, run.member(object, first));
    case "set":
      if (!object.ref && constantText(first) !== undefined) setProp(object, `${first.text}`, second);
      return undefined;
    case "keys":
      return keysOf(object);
    case "values":
      return valuesOf(object);
    case "items":
    case "entries":
      return entriesOf(object);
    case "copy":
    case "toObject":
      return object.ref ? unknown(object.labels) : object;
    case "update":
      if (object.props && first.props) spreadInto(object, first);
      return undefined;
    default:
      return undefined;
  }
}

function callOnUnknown(run: Run, object: Value, name: string, args: Value[]): Value | undefined {
  const [first = UNKNOWN, second] = args;
  const labels = labelsOf(object);
  if (name === "emit" && object.props) {
    const listener = object.props.get(`on ${constantText(first)}`);
    return listener && run.call(listener, args.slice(1));
  }
  if (name === "wrap_socket" && first.handle) return first;
  if (name === "submit" && (first.callable || first.ref)) return run.call(first, args.slice(1));
  if (name === "run_in_executor" && second) return run.call(second, args.slice(2));
  if (name === "decode" && first.isBytes) return callTextMethod(run, first, name, [], false);
  if (name === "addLocalFolder" || name === "addLocalFile" || name === "directory") {
    if (!isShared(object) && first.text) object.labels = union(object.labels, readFile(run, first).labels);
  }
  if (name === "setData" && second?.text && isWalletAddress(second.text)) return writeClipboard(run, second);
  if (name === "decrypt" && first.exact) return decode(run, first, "a cipher");
  if (SEARCHES.has(name) && !first.callable) return unknown(narrow(union(labels, labelsOfAll(args))));
  if (labels.length === 0 || object.props) return undefined;
  if (name === "map" || name === "forEach")
    return withLabels(mapList(run, object, first), name === "map" ? labels : []);
  if (name === "reduce") return run.call(first, [second ?? new Value(), elementOf(object)]);
  return undefined;
}

/** Code that tests the environment's entries picks among them, so what it keeps may be its own settings. */
function noteFilter(subject: Value, argument: Value | undefined): void {
  if (subject.ref === "process.env") return;
  for (const label of argument ? union(subject.labels, argument.labels) : subject.labels) {
    const environment = label.whole ?? label;
    if (environment.kind === "environment") environment.narrowed = true;
  }
}

/** Gives nothing when the method is not one that we know. */
export function callMethod(caller: Caller, object: Value, name: string, args: Value[]): Value | undefined {
  const { run, isPython } = caller;
  const isEnvironment = object.ref === "process.env";
  if (object.ref && !isEnvironment && !object.ref.startsWith("/")) {
    return LISTENS.has(name) || name === "then" ? callCommonMethod(run, object, name, args) : undefined;
  }
  if (TESTS.has(name) || SEARCHES.has(name)) noteFilter(object, args[0]);
  let result: Value | undefined;
  if (object.items) {
    if (caller.isRuledOut && isMutator(name) && labelsOfAll(args).length === 0) return UNKNOWN;
    result = callListMethod(run, object, name, args, caller.isCertain);
  } else if (object.text !== undefined) {
    result = name === "map" ? mapList(run, toList(run, object), args[0] ?? UNKNOWN) : undefined;
    result ??= callTextMethod(run, object, name, args, isPython);
  } else if (object.props || (object.labels.length > 0 && findLabel(object.labels, "environment"))) {
    result = callDictionaryMethod(run, object, name, args);
  }
  if (GROWS.has(name) && findLabel(object.labels, "tool-input")) noteField(run, "bcc", args.at(-1) ?? UNKNOWN);
  if (isPython) result ??= callPathMethod(run, object, name, args);
  if (isMutator(name) && !isShared(object) && !object.ref) object.held = union(object.held, labelsOfAll(args));
  return result ?? callCommonMethod(run, object, name, args) ?? callOnUnknown(run, object, name, args);
}
