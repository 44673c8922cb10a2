// Objects of the analyzed code: their own members, their prototypes and their methods.
import { softLimit } from "../../limits.ts";
import { union } from "./labels.ts";
import { cutOf, isShared, joinCuts, labelsOf, notFollowed, objectValue, setProp, Value } from "./value.ts";

const MOST_SPREAD = softLimit(200, "the object inherits the members, in place of having copies");
const LONGEST_LINEAGE = softLimit(100, "the member is cut");

/** The prototype that marks an object as the keyword arguments of a Python call. */
export const KEYWORDS = new Value();

export function ownMember(object: Value, name: string): Value | undefined {
  let holder: Value | undefined = object;
  for (let depth = 0; holder && depth < LONGEST_LINEAGE; depth++) {
    const value = holder.props?.get(name);
    if (value) return value;
    holder = holder.proto;
  }
  return holder && notFollowed(holder);
}

export function prototypeOf(maker: Value): Value {
  let prototype = maker.props?.get("prototype");
  if (!prototype) {
    prototype = objectValue();
    setProp(maker, "prototype", prototype);
    if (typeof maker.callable === "object") maker.callable.home = prototype;
  }
  return prototype;
}

const SPREAD = "(spread)";

function inherit(object: Value, props: Map<string, Value>, further?: Value): void {
  if (isShared(object) || object.proto?.props === props) return;
  // Two lines of ancestors cannot both be kept.
  if (further && object.proto) object.cut = joinCuts(object.cut, cutOf([further]));
  object.proto = Object.assign(new Value(), { ref: SPREAD, props, proto: object.proto ?? further });
  object.props ??= new Map();
}

export function spreadInto(object: Value, from: Value): void {
  object.labels = union(object.labels, from.props ? from.labels : labelsOf(from));
  object.held = union(object.held, from.held);
  if (from.cut && !isShared(object)) object.cut = joinCuts(object.cut, from.cut);
  if (!from.props || from.props === object.props) return;
  if (from.props.size <= MOST_SPREAD) for (const [name, value] of from.props) setProp(object, name, value);
  else inherit(object, from.props);
  // What an earlier spread left to be inherited.
  if (from.proto?.ref === SPREAD && from.proto.props) inherit(object, from.proto.props, from.proto.proto);
}

/** Makes an object the `this` of a function stored on it. */
export function adopt(home: Value, { callable }: Value, isGetter = false): void {
  if (typeof callable !== "object") return;
  if (!callable.isArrow) callable.home = home;
  callable.isGetter ||= isGetter;
}
