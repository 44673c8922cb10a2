import { softLimit } from "../../limits.ts";
import { emptyList, type Labels, NO_LABELS, union } from "./labels.ts";

/** Stands in a text for a part that is not known. */
export const HOLE = "\uf8fe";

const LONGEST_TEXT = softLimit(1 << 24, "the text is cut");
const LONGEST_BUILT_TEXT = softLimit(1 << 19, "the text is cut");
const LONGEST_PARTIAL_TEXT = softLimit(16_000, "the text is cut");
const MOST_OTHERS = softLimit(5, "the value is cut");

/** Something that can be written to: what is written is sent, stored or run. */
export type Handle =
  | { kind: "connection"; url: Value; channel: "http" | "socket" }
  | { kind: "file"; path: Value }
  | { kind: "process"; input: (data: Value) => void }
  | { kind: "digest" };

/** A function of the analyzed code. Only the interpreter can see its body. */
export interface OwnFunction {
  readonly isArrow: boolean;
  /** `this`, when the caller is not known. */
  home: Value;
  isGetter: boolean;
}

export interface Cut {
  /** What the value may also be, or was to be made from. */
  dropped: readonly Value[];
  /** Works the value out after all. */
  redo: (() => Value) | undefined;
  /** Cuts in what it was made from. */
  left: Cut | undefined;
  right: Cut | undefined;
}

/** What is known about a value of any of the languages. One class, so that the hot paths see one shape. */
export class Value {
  /** A string or bytes, with a `HOLE` for each unknown part. */
  text: string | undefined = undefined;
  scalar: number | boolean | undefined = undefined;
  /** The text, the scalar or the list of items is known in full. */
  exact = false;
  /** What limits made us drop of it. See cuts.ts for what follows from that. */
  cut: Cut | undefined = undefined;
  /** Indexing gives numbers, not characters. */
  isBytes = false;
  /** The library name that this is, however it was reached: "child_process.exec". */
  ref: string | undefined = undefined;
  callable: OwnFunction | ((args: Value[]) => Value) | undefined = undefined;
  handle: Handle | undefined = undefined;
  props: Map<string, Value> | undefined = undefined;
  items: Value[] | undefined = undefined;
  proto: Value | undefined = undefined;
  /** What else it may be, when branches disagree. */
  others: Value[] | undefined = undefined;
  labels: Labels = NO_LABELS;
  /** The labels of what it contains. */
  held: Labels = NO_LABELS;
}

export const UNKNOWN = new Value();
/** `undefined`, `null` and `None`. */
export const NOTHING = new Value();
/** Arguments are never changed in place, so every call without any shares these. */
export const NO_ARGUMENTS = emptyList<Value>();

/** Shared values must never be changed in place. */
export const isShared = (value: Value): boolean => value === UNKNOWN || value === NOTHING || value.scalar !== undefined;

export function unknown(labels: Labels): Value {
  if (labels.length === 0) return UNKNOWN;
  const value = new Value();
  value.labels = labels;
  return value;
}

export function textValue(text: string, labels: Labels = NO_LABELS, exact = true): Value {
  const value = new Value();
  const longest = exact ? LONGEST_TEXT : LONGEST_PARTIAL_TEXT;
  value.exact = exact && text.length <= longest;
  value.text = text.length <= longest ? text : text.slice(0, LONGEST_PARTIAL_TEXT - 1) + HOLE;
  if (text.length > longest) value.cut = cutOf([Object.assign(new Value(), { text })]);
  value.labels = labels;
  return value;
}

/** A text that may have holes. */
export const patternValue = (text: string, labels: Labels = NO_LABELS): Value =>
  textValue(text, labels, !text.includes(HOLE));

function newScalar(scalar: number | boolean, labels: Labels): Value {
  const value = new Value();
  value.scalar = scalar;
  value.exact = true;
  value.labels = labels;
  return value;
}

const SMALL_NUMBERS = Array.from({ length: 1024 }, (_, number) => newScalar(number, NO_LABELS));
const TRUE = newScalar(true, NO_LABELS);
const FALSE = newScalar(false, NO_LABELS);

export function scalarValue(scalar: number | boolean, labels: Labels = NO_LABELS): Value {
  if (labels.length > 0) return newScalar(scalar, labels);
  if (typeof scalar === "boolean") return scalar ? TRUE : FALSE;
  return (scalar < 1024 && scalar === (scalar & 1023) ? SMALL_NUMBERS[scalar] : undefined) ?? newScalar(scalar, labels);
}

export function refValue(ref: string, labels: Labels = NO_LABELS): Value {
  const value = new Value();
  value.ref = ref;
  value.labels = labels;
  return value;
}

export function objectValue(proto?: Value): Value {
  const value = new Value();
  value.props = new Map();
  value.proto = proto;
  return value;
}

export function listValue(items: Value[], exact = true): Value {
  const value = new Value();
  value.items = items;
  value.exact = exact;
  value.held = labelsOfAll(items);
  return value;
}

export function functionValue(callable: Value["callable"]): Value {
  const value = new Value();
  value.callable = callable;
  return value;
}

export function handleValue(handle: Handle, labels: Labels = NO_LABELS): Value {
  const value = new Value();
  value.handle = handle;
  value.labels = labels;
  return value;
}

export function copyOf(value: Value): Value {
  const copy = new Value();
  copy.text = value.text;
  copy.scalar = value.scalar;
  copy.exact = value.exact;
  copy.cut = value.cut;
  copy.isBytes = value.isBytes;
  copy.ref = value.ref;
  copy.callable = value.callable;
  copy.handle = value.handle;
  copy.props = value.props;
  copy.items = value.items;
  copy.proto = value.proto;
  copy.others = value.others;
  copy.labels = value.labels;
  copy.held = value.held;
  return copy;
}

export const cutOf = (dropped: readonly Value[], redo?: Cut["redo"]): Cut => ({
  dropped,
  redo,
  left: undefined,
  right: undefined,
});

export function joinCuts(left: Cut | undefined, right: Cut | undefined): Cut | undefined {
  if (!left || !right || left === right) return left ?? right;
  return left.left === right || left.right === right ? left : { dropped: NO_ARGUMENTS, redo: undefined, left, right };
}

export function withCut(value: Value, cut: Cut | undefined): Value {
  const all = joinCuts(value.cut, cut);
  if (all === value.cut) return value;
  const copy = copyOf(value);
  copy.cut = all;
  return copy;
}

/** `value`, where a limit kept `dropped` from going into it. */
export const dropping = (value: Value, ...dropped: Value[]): Value => withCut(value, cutOf(dropped));

/** Stands for what a limit kept us from making of `inputs`. */
export const notFollowed = (...inputs: Value[]): Value => withCut(unknown(labelsOfAll(inputs)), cutOf(inputs));

export function withLabels(value: Value, labels: Labels): Value {
  const all = union(value.labels, labels);
  if (all === value.labels) return value;
  const copy = copyOf(value);
  copy.labels = all;
  return copy;
}

export const labelsOf = (value: Value): Labels => union(value.labels, value.held);

export function labelsOfAll(values: readonly Value[]): Labels {
  let labels = NO_LABELS;
  for (let index = 0; index < values.length; index++) {
    const { labels: own, held } = values[index] as Value;
    if (own.length > 0 || held.length > 0) labels = union(union(labels, own), held);
  }
  return labels;
}

const MOST_SEARCHED = softLimit(2000, "a cut value stands for the rest");

/** The values, and what they hold at any depth. */
export function contentsOf(values: readonly Value[]): Value[] {
  const found = new Set(values);
  let searched = 0;
  for (const value of found) {
    for (const inner of value.props?.values() ?? value.items ?? NO_ARGUMENTS) {
      if (++searched > MOST_SEARCHED) return [...found, notFollowed(...values)];
      if (!inner.callable) found.add(inner);
    }
  }
  return [...found];
}

/** Slower than `labelsOf`, but also finds what was put into an inner object through another name. */
export const deepLabels = (values: readonly Value[]): Labels => labelsOfAll(contentsOf(values));

export const constantText = (value: Value | undefined): string | undefined =>
  value?.exact && !value.others ? value.text : undefined;

export const constantNumber = (value: Value | undefined): number | undefined =>
  typeof value?.scalar === "number" && !value.others ? value.scalar : undefined;

/** The value as it would stand in a string. */
export const textOf = (value: Value): string => value.text ?? (value.scalar === undefined ? HOLE : `${value.scalar}`);

/** Each thing that the value may be, with the labels of them all. */
export function alternatives(value: Value): Value[] {
  if (!value.others) return [value];
  const first = copyOf(value);
  first.others = undefined;
  return [first, ...value.others.map((other) => withLabels(other, value.labels))];
}

function interest(value: Value): number {
  if (value.handle) return 5;
  if (value.ref) return 4;
  if (value.callable) return 3;
  if (value.text || value.props?.size || value.items?.length) return 2;
  return value.text !== undefined || value.props || value.items ? 1 : 0;
}

const isAlike = (a: Value, b: Value): boolean =>
  a.text === b.text &&
  a.scalar === b.scalar &&
  a.ref === b.ref &&
  a.callable === b.callable &&
  a.props === b.props &&
  a.items === b.items &&
  a.handle === b.handle;

/** A value that is either of two. The more telling one leads; the later one if they tie. */
export function either(a: Value, b: Value): Value {
  if (a === b || b === NOTHING) return a;
  if (a === NOTHING) return b;
  return a.cut || b.cut ? withCut(join(a, b), joinCuts(a.cut, b.cut)) : join(a, b);
}

function join(a: Value, b: Value): Value {
  if (!b.others && isAlike(a, b)) return withLabels(a, labelsOf(b));
  const lead = interest(a) > interest(b) ? a : b;
  const other = lead === a ? b : a;
  if (interest(lead) === 0) return unknown(union(labelsOf(a), labelsOf(b)));
  // Objects keep their identity where they can, so that a later change to one is seen through both names.
  if (interest(other) === 0 && lead.text === undefined) return withLabels(lead, labelsOf(other));

  const joined = copyOf(lead);
  const others = lead.others ? lead.others.slice() : [];
  addOther(joined, others, other);
  if (other.others) for (const further of other.others) addOther(joined, others, further);
  joined.others = others.length > 0 ? others : undefined;
  joined.labels = union(lead.labels, other.labels);
  joined.held = union(lead.held, other.held);
  return joined;
}

const isNamed = ({ text, ref }: Value): boolean => ref !== undefined || (!!text && text !== HOLE);

function addOther(lead: Value, others: Value[], value: Value): void {
  if (isAlike(lead, value)) return;
  for (const other of others) if (isAlike(other, value)) return;
  if (others.length >= MOST_OTHERS) {
    // What is dropped is no longer known, so the whole must not pass for constant.
    const dropped = [value, others[MOST_OTHERS - 1] ?? UNKNOWN];
    if (dropped.some(isNamed)) lead.cut = joinCuts(lead.cut, cutOf(dropped));
    others[MOST_OTHERS - 1] = UNKNOWN;
    return;
  }
  const single = value.others ? copyOf(value) : value;
  if (single !== value) single.others = undefined;
  others.push(single);
}

export const anyOf = (values: readonly Value[]): Value => values.reduce(either, NOTHING);

function concatOne(a: Value, b: Value, labels: Labels): Value {
  // A text that was cut takes no more. Joining and cutting again would keep a long copy for every step.
  if (!a.exact && a.text?.length === LONGEST_PARTIAL_TEXT && a.text.endsWith(HOLE)) {
    return withCut(textValue(a.text, labels, false), cutOf([b]));
  }
  const text = textOf(a) + textOf(b);
  // A few lines can double a text up to any size, and each later use of it would cost that much.
  return textValue(text, labels, a.exact && b.exact && !a.items && !b.items && text.length <= LONGEST_BUILT_TEXT);
}

const LONGEST_SHARED_START = softLimit(200, "the value is cut");

/** Stands for any of several texts. What they all start with, such as a host, stays known. */
function sharedStart(values: Value[]): Value {
  const [first = "", ...rest] = values.map(textOf);
  const longest = Math.min(first.length, LONGEST_SHARED_START);
  let length = 0;
  while (length < longest && rest.every((text) => text[length] === first[length])) length++;
  return patternValue(first.slice(0, length) + HOLE);
}

export function concat(a: Value, b: Value): Value {
  const labels = union(labelsOf(a), labelsOf(b));
  const joined = concatOne(a, b, labels);
  if (a.cut || b.cut) joined.cut = joinCuts(joined.cut, joinCuts(a.cut, b.cut));
  if (!a.others && !b.others) return joined;
  const others: Value[] = [];
  for (const left of a.others ?? []) others.push(concatOne(left, b, labels));
  for (const right of b.others ?? []) others.push(concatOne(a, right, labels));
  for (const { cut } of others) joined.cut = joinCuts(joined.cut, cut);
  if (others.length > MOST_OTHERS) {
    const dropped = others.splice(MOST_OTHERS - 1);
    others.push(sharedStart(dropped));
    joined.cut = joinCuts(joined.cut, cutOf(dropped));
  }
  joined.others = others;
  return joined;
}

export function joinTexts(values: readonly Value[], separator: string): Value {
  const between = textValue(separator);
  let joined = textValue("");
  for (const [index, value] of values.entries()) {
    joined = concat(index > 0 && separator ? concat(joined, between) : joined, value);
  }
  return joined;
}

/** Rewrites each text that the value may be. */
export function mapText(value: Value, change: (text: string) => string): Value {
  const changed = alternatives(value).map((one) =>
    one.text === undefined ? unknown(labelsOf(one)) : patternValue(change(one.text), one.labels),
  );
  return withCut(anyOf(changed.reverse()), value.cut);
}

export function setProp(object: Value, name: string, value: Value): void {
  if (isShared(object)) return;
  object.props ??= new Map();
  object.props.set(name, value);
  // An instance that keeps a reference to the environment is not thereby a copy of it.
  const isReference = value.ref !== undefined && (object.proto?.props || object.props.has("prototype"));
  if (!isReference) object.held = union(object.held, labelsOf(value));
}

/** The first of these fields that an options object has. */
export function option(options: Value | undefined, ...names: string[]): Value | undefined {
  for (const name of names) {
    const value = options?.props?.get(name);
    if (value) return value;
  }
  return undefined;
}

/** Any one element of a list or other collection. */
export function elementOf(list: Value): Value {
  const some = list.items?.slice(0, MOST_OTHERS + 2) ?? [];
  const element = some.length > 0 ? anyOf(some) : UNKNOWN;
  const any = withLabels(list.exact ? element : either(UNKNOWN, element), labelsOf(list));
  return some.length < (list.items?.length ?? 0) ? dropping(any, list) : withCut(any, list.cut);
}
