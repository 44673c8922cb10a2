// Objects of the analyzed code: their own members, their prototypes and their methods.
import { union } from "./labels.ts";
import { labelsOf, objectValue, setProp, Value } from "./value.ts";

const MOST_SPREAD = 200;

/** The prototype that marks an object as the keyword arguments of a Python call. */
export const KEYWORDS = new Value();

export function ownMember(object: Value, name: string): Value | undefined {
  let holder: Value | undefined = object;
  for (let depth = 0; holder && depth < 8; depth++) {
    const value = holder.props?.get(name);
    if (value) return value;
    holder = holder.proto;
  }
  return undefined;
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

export function spreadInto(object: Value, from: Value): void {
  object.labels = union(object.labels, from.props ? from.labels : labelsOf(from));
  object.held = union(object.held, from.held);
  if (from.props && from.props.size <= MOST_SPREAD)
    for (const [name, value] of from.props) setProp(object, name, value);
}

/** Makes an object the `this` of a function stored on it. */
export function adopt(home: Value, { callable }: Value, isGetter = false): void {
  if (typeof callable !== "object") return;
  if (!callable.isArrow) callable.home = home;
  callable.isGetter ||= isGetter;
}
