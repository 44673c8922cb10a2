import { decoded } from "../model/effects.ts";
import { type Labels, union } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import {
  constantNumber,
  elementOf,
  joinTexts,
  labelsOf,
  labelsOfAll,
  listValue,
  NOTHING,
  scalarValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withLabels,
} from "../model/value.ts";

const SHORT_LIST = 40;
const LONGEST_GROWN = 100_000;

const isSmallObject = (object: Value): object is Value & { props: Map<string, Value> } =>
  object.props !== undefined && object.props.size > 0 && object.props.size <= SHORT_LIST && object.labels.length === 0;

export function keysOf(object: Value): Value {
  if (isSmallObject(object)) return listValue([...object.props.keys()].map((name) => textValue(name)));
  const names: Labels = object.labels
    .filter(({ kind }) => kind === "environment")
    .map((label) => ({ ...label, kind: "environment-names", whole: label }));
  return unknown(names);
}

export const valuesOf = (object: Value): Value =>
  isSmallObject(object) ? listValue([...object.props.values()]) : unknown(labelsOf(object));

export const entriesOf = (object: Value): Value =>
  isSmallObject(object)
    ? listValue([...object.props].map(([name, value]) => listValue([textValue(name), value])))
    : unknown(labelsOf(object));

/** A list as it is, or a known text as the list of its characters. */
export function toList(run: Run, source: Value): Value {
  if (source.items) return source;
  const { text } = source;
  if (!source.exact || text === undefined || !run.budget.mayFold(text.length * 8)) return unknown(labelsOf(source));
  return listValue(Array.from({ length: text.length }, (_, index) => run.member(source, scalarValue(index))));
}

/** The elements to run a body of `cost` on one by one, or nothing if they are unknown or too many. */
export function eachOf(run: Run, source: Value, cost: number): Value[] | undefined {
  const list = source.text === undefined ? source : toList(run, source);
  const { items } = list;
  if (!items || !list.exact || list.others) return undefined;
  const total = (items.length - 1) * cost;
  // A short list of paths or names is worth following even when there is nothing left for constants.
  const isOfTexts = items.length <= SHORT_LIST && items[0]?.text !== undefined && items[0].text.length > 1;
  const isAffordable = run.budget.mayFoldAll(total / 2) || (isOfTexts && run.budget.mayFollow(total * 8));
  return isAffordable ? items.map((item) => withLabels(item, list.labels)) : undefined;
}

export function mapList(run: Run, list: Value, change: Value, arity = 3): Value {
  const elements = eachOf(run, list, 80);
  if (!elements?.length) return listValue([run.call(change, [elementOf(list)])], false);
  const mapped = elements.map((item, index) => {
    return run.call(change, change.ref || arity === 1 ? [item] : [item, scalarValue(index), list]);
  });
  return listValue(mapped);
}

function reduce(run: Run, list: Value, [step = UNKNOWN, initial]: Value[]): Value {
  const known = eachOf(run, list, 80);
  const elements = known?.length ? known : [elementOf(list)];
  let total = initial ?? (known?.length ? elements.shift() : UNKNOWN) ?? UNKNOWN;
  for (const [index, item] of elements.entries()) {
    total = run.call(step, [total, item, known ? scalarValue(index) : UNKNOWN]);
  }
  return total;
}

export function joinList(run: Run, list: Value, separator: string | undefined): Value {
  const { items } = list;
  const isKnown = items?.length && separator !== undefined && run.budget.mayFollow(items.length * 4);
  if (!isKnown) return unknown(labelsOf(list));
  return withLabels(joinTexts(list.exact && !list.others ? items : [...items, UNKNOWN], separator), list.labels);
}

function reverse(run: Run, list: Value, items: Value[]): Value {
  if (!run.budget.mayFollow(items.length)) return unknown(labelsOf(list));
  const reversed = withLabels(listValue(items.toReversed(), list.exact), list.labels);
  return items.length > 1 && items[0]?.text?.length === 1 ? decoded(run, reversed, "reversal") : reversed;
}

function grow(list: Value, items: Value[], added: Value[], isCertain: boolean): Value {
  list.held = union(list.held, labelsOfAll(added));
  list.exact &&= isCertain && items.length < LONGEST_GROWN;
  if (items.length < (isCertain ? LONGEST_GROWN : SHORT_LIST)) for (const item of added) items.push(item);
  return UNKNOWN;
}

const spread = (values: Value[]): Value[] => values.flatMap((value) => value.items?.slice(0, 1000) ?? [value]);

/** `isCertain` is false in code that may not run, or may run many times. */
export function callListMethod(
  run: Run,
  list: Value,
  name: string,
  args: Value[],
  isCertain: boolean,
): Value | undefined {
  const items = list.items ?? [];
  const [first = UNKNOWN, second] = args;
  switch (name) {
    case "push":
    case "append":
    case "add":
      return grow(list, items, args, isCertain);
    case "extend":
      return grow(list, items, spread(args), isCertain && first.exact);
    case "unshift":
    case "insert":
    case "splice":
      return grow(list, items, args, false);
    case "shift":
    case "pop": {
      if (!list.exact || !isCertain || items.length > 5000) return elementOf(list);
      return (name === "shift" || constantNumber(first) === 0 ? items.shift() : items.pop()) ?? NOTHING;
    }
    case "join":
      return joinList(run, list, args.length === 0 ? "," : first.exact ? first.text : undefined);
    case "concat":
      if (items.length > 1000) return undefined;
      return listValue([...items, ...spread(args)], list.exact && args.every((arg) => arg.exact));
    case "reverse":
    case "toReversed":
      return reverse(run, list, items);
    case "slice": {
      const isKnown = args.every((arg) => arg === NOTHING || constantNumber(arg) !== undefined);
      if (!isKnown || !run.budget.mayFold(items.length)) return listValue([elementOf(list)], false);
      return withLabels(listValue(items.slice(constantNumber(first), constantNumber(second)), list.exact), list.labels);
    }
    case "map":
    case "flatMap":
    case "forEach":
      return mapList(run, list, first);
    case "filter":
    case "sort":
    case "flat":
      if (first.callable) mapList(run, list, first);
      return list;
    case "find":
      mapList(run, list, first);
      return elementOf(list);
    case "some":
    case "every":
      mapList(run, list, first);
      return UNKNOWN;
    case "reduce":
      return reduce(run, list, args);
    case "at":
      return run.member(list, first);
    default:
      return undefined;
  }
}
