// What a file exports, in a form that does not keep its syntax tree in memory.
import { softLimit } from "../../limits.ts";
import { isMajor } from "../model/labels.ts";
import { isNotable } from "../model/notable.ts";
import type { Run } from "../model/run.ts";
import {
  contentsOf,
  copyOf,
  cutOf,
  isShared,
  notFollowed,
  textValue,
  UNKNOWN,
  type Value,
  withCut,
} from "../model/value.ts";
import { Closure } from "./frame.ts";

const DEEPEST_COPIED = softLimit(3, "what lies deeper is cut, and is looked up by reading the file again");

const matters = (value: Value): boolean => isNotable(value) || !!value.handle || value.labels.some(isMajor);

/** `again` gives the value anew, by reading its file once more. A function does that when a call to it matters. */
export function detach(run: Run, whole: Value, readAgain: () => Value): Value {
  const copies = new Map<Value, Value>();
  const copy = (value: Value, again: () => Value, depth: number): Value => {
    if (isShared(value)) return value;
    const known = copies.get(value);
    if (known) return known;
    if (depth > DEEPEST_COPIED && (value.props || value.items)) return withCut(UNKNOWN, cutOf([], again));
    const made = copyOf(value);
    copies.set(value, made);
    Object.assign(made, { cut: undefined, proto: undefined, others: undefined });
    if (value.callable) made.callable = standIn(run, value, again);
    const inner = (name: string, one: Value): Value => copy(one, () => run.member(again(), textValue(name)), depth + 1);
    made.props &&= new Map([...made.props].map(([name, one]) => [name, inner(name, one)]));
    made.items &&= made.items.map((one, index) => inner(`${index}`, one));
    made.others = value.others?.map((one) => copy(one, again, depth));
    return made;
  };
  const detached = copy(whole, readAgain, 0);
  // The stand-ins keep this scope alive, and with it the originals and their tree.
  copies.clear();
  return detached;
}

function standIn(run: Run, { callable }: Value, again: () => Value): Value["callable"] {
  const hasEffects = !(callable instanceof Closure) || callable.history.hasEffects;
  const result = callable instanceof Closure ? callable.result : undefined;
  const givesSomething = result !== undefined && matters(result);
  return (args) => {
    const isGrave = givesSomething || (hasEffects ? contentsOf(args).some(matters) : args.some(isNotable));
    return isGrave ? run.call(again(), args) : notFollowed(...args);
  };
}
