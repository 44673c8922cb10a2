import { softLimit } from "../../limits.ts";
import { libraryMember } from "../library/names.ts";
import { parentPath } from "../library/paths.ts";
import { namesCutFrom } from "../model/cuts.ts";
import { noteName, readVariable } from "../model/effects.ts";
import { findLabel, narrow, union, without } from "../model/labels.ts";
import { ownMember, prototypeOf } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  alternatives,
  anyOf,
  constantNumber,
  dropping,
  either,
  elementOf,
  handleValue,
  labelsOf,
  NOTHING,
  refValue,
  scalarValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withCut,
  withLabels,
} from "../model/value.ts";
import { Closure } from "./frame.ts";

const MOST_JOINED = softLimit(6, "the member is cut");

/** Fields that tell something about a value without giving its content away. */
const ABOUT = new Set(["length", "size", "byteLength", "ok", "status", "statusCode", "status_code", "returncode"]);
/** Fields that are the value itself, in another form. */
const ITSELF = new Set(["href", "searchParams", "buffer", "stdout", "content", "text", "body", "data", "raw"]);

function unknownMember(run: Run, object: Value, name: string): Value {
  const labels = object.props || object.items ? object.labels : labelsOf(object);
  if (name === "version" || (run.phase === "install" && /version/i.test(name)))
    return unknown(union(labels, [run.label("version")]));
  if (labels.length === 0 || ABOUT.has(name)) return UNKNOWN;
  if (ITSELF.has(name)) return unknown(labels);
  const rest = narrow(without(labels, "environment", "environment-names", "decoded"));
  return findLabel(labels, "environment") ? withLabels(readVariable(run, name), rest) : unknown(rest);
}

/** Such a function is only ever written to get at its constructor. */
function isEmptyFunction({ callable, props, others }: Value): boolean {
  if (!(callable instanceof Closure) || props || others || callable.node.id) return false;
  const { body } = callable.node;
  return body?.type === "BlockStatement" ? body.body.length === 0 : body?.type === "Literal";
}

function namedMember(run: Run, object: Value, name: string): Value {
  const own = object.props && ownMember(object, name);
  if (own) {
    if (own.callable instanceof Closure && own.callable.isGetter) return run.call(own, [], object);
    return run.phase === "install" && name === "version" ? withLabels(own, [run.label("version")]) : own;
  }
  if (object.ref) return libraryMember(run, object, name);
  if (object.handle && !ABOUT.has(name) && !name.includes("ersion")) return handleValue(object.handle, object.labels);
  if (name === "length" && object.exact) return scalarValue(object.text?.length ?? object.items?.length ?? 0);
  // `value` is how the text of a member of a Python enumeration is asked for.
  if (object.text !== undefined && (ITSELF.has(name) || name === "value")) return object;
  if (object.text !== undefined && name === "parent") return parentPath(object);
  // A method of a literal is only ever taken to reach `Function` through its constructor.
  if (object.items?.length === 0 && name in Array.prototype && name !== "length") return refValue("Object");
  if (name === "default" && (object.props || object.callable)) return object;
  if (object.callable) {
    if (name === "constructor") return refValue(isEmptyFunction(object) ? "Function" : "function.constructor");
    if (name === "prototype") return prototypeOf(object);
  }
  return name === "constructor" ? refValue("Object") : unknownMember(run, object, name);
}

function indexedMember(run: Run, object: Value, index: number): Value {
  if (object.items) {
    const item = object.exact ? object.items.at(index) : undefined;
    return item ? withLabels(item, object.labels) : elementOf(object);
  }
  if (object.exact && object.text !== undefined) {
    const char = object.text.at(index);
    if (char === undefined) return NOTHING;
    return object.isBytes ? scalarValue(char.charCodeAt(0), object.labels) : textValue(char, object.labels);
  }
  if (object.handle || object.ref === "process.argv") return namedMember(run, object, `${index}`);
  return object.props?.get(`${index}`) ?? unknown(labelsOf(object));
}

function anyMember(object: Value, key: Value): Value {
  if (object.items) return elementOf(object);
  const labels = labelsOf(object);
  // One variable of unknown name is not the environment, unless the name came from listing it.
  const isEach = findLabel(key.labels, "environment-names") || findLabel(key.labels, "environment");
  const rest = without(labels, "environment");
  const kept = isEach && rest.length < labels.length ? union(rest, [isEach.whole ?? isEach]) : rest;
  if (!object.props) return unknown(kept);
  if (object.props.size > MOST_JOINED) return dropping(unknown(kept), object);
  return either(unknown(kept), anyOf([...object.props.values()]));
}

function memberOfOne(run: Run, object: Value, key: Value): Value {
  const index = constantNumber(key);
  if (index !== undefined) return indexedMember(run, object, index);
  if (!key.exact || key.text === undefined) return anyMember(object, key);
  return namedMember(run, object, key.text);
}

export function getNamedMember(run: Run, object: Value, name: string): Value {
  if (object === UNKNOWN && name !== "constructor") return unknownMember(run, object, name);
  let value = namedMember(run, object, name);
  if (object.others) for (const other of object.others) value = either(namedMember(run, other, name), value);
  return withCut(value, object.cut);
}

export function getMember(run: Run, object: Value, key: Value): Value {
  if (key.labels.length > 0) noteName(run, key);
  let value = key.others
    ? anyOf(alternatives(key).map((one) => memberOfOne(run, object, one)))
    : memberOfOne(run, object, key);
  if (key.cut && object.ref) {
    for (const name of namesCutFrom(run, key)) {
      noteName(run, name);
      value = either(value, memberOfOne(run, object, name));
    }
  }
  if (object.others && !key.others)
    for (const other of object.others) value = either(memberOfOne(run, other, key), value);
  return withCut(value, object.cut);
}
