import { softLimit } from "../../limits.ts";
import { decoded } from "../model/effects.ts";
import { type Labels, union } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import {
  constantNumber,
  cutOf,
  dropping,
  either,
  elementOf,
  joinCuts,
  joinTexts,
  labelsOf,
  labelsOfAll,
  listValue,
  NOTHING,
  notFollowed,
  scalarValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withCut,
  withLabels,
} from "../model/value.ts";

const SHORT_LIST = softLimit(40, "the rest is followed only if that has effects, and is otherwise cut");
const LONGEST_GROWN = softLimit(100_000, "the list is cut");
const LONGEST_SHIFTED = softLimit(5000, "the element is cut");

/** Each field of an object, made into an item. Nothing if they are not all known. */
function listFields(object: Value, itemOf: (name: string, value: Value) => Value): Value | undefined {
  const { props } = object;
  if (!props?.size || object.labels.length > 0) return undefined;
  if (props.size > SHORT_LIST) return notFollowed(object);
  return listValue([...props].map(([name, value]) => itemOf(name, value)));
}

export function keysOf(object: Value): Value {
  const names: Labels = object.labels
    .filter(({ kind }) => kind === "environment")
    .map((label) => ({ ...label, kind: "environment-names", whole: label }));
  const keys = listFields(object, (name) => textValue(name));
  return keys?.cut
    ? withCut(
        UNKNOWN,
        cutOf([], () => listValue([...(object.props?.keys() ?? [])].map((name) => textValue(name)))),
      )
    : (keys ?? unknown(names));
}

export const valuesOf = (object: Value): Value => listFields(object, (_, value) => value) ?? unknown(labelsOf(object));

export const entriesOf = (object: Value): Value =>
  listFields(object, (name, value) => listValue([textValue(name), value])) ?? unknown(labelsOf(object));

/** A list as it is, or a known text as the list of its characters. */
export function toList(run: Run, source: Value): Value {
  if (source.items) return source;
  const { text } = source;
  if (!source.exact || text === undefined) return unknown(labelsOf(source));
  if (!run.budget.mayFold(text.length * 8)) return notFollowed(source);
  return listValue(Array.from({ length: text.length }, (_, index) => run.member(source, scalarValue(index))));
}

/** `index` is missing for an element that stands for several. */
type Visit = (element: Value, index?: number) => void;

/** Runs a body of `cost` on each element, or else on one that stands for them all. True in the first case. */
export function visitEach(run: Run, source: Value, cost: number, visit: Visit): boolean {
  const { budget } = run;
  const list = source.text === undefined ? source : toList(run, source);
  const { items } = list;
  const first = items?.[0];
  if (!items || !first || !list.exact || list.others) {
    visit(elementOf(list));
    return false;
  }
  // The body may add to the list.
  const { length } = items;
  const visitFrom = (start: number): true => {
    for (const [index, item] of items.slice(start, length).entries()) {
      visit(withLabels(withCut(item, list.cut), list.labels), start + index);
    }
    return true;
  };
  const total = (length - 1) * cost;
  // A short list of paths or names is worth following even when there is nothing left for constants.
  const isOfTexts = length <= SHORT_LIST && first.text !== undefined && first.text.length > 1;
  if (budget.mayFoldAll(total / 2) || (isOfTexts && budget.mayFollowAll(total * 8))) return visitFrom(0);
  // So is a list of any length, if the body does something with its elements.
  if (first.scalar === undefined && budget.mayFollow(cost)) {
    const { effects } = run;
    visit(withLabels(first, list.labels), 0);
    if (run.effects !== effects && budget.mayFollowAll(total)) return visitFrom(1);
  }
  visit(dropping(elementOf(list), list));
  return false;
}

const COST_OF_A_CALLBACK = 80;

export function mapList(run: Run, list: Value, change: Value, arity = 3): Value {
  const mapped: Value[] = [];
  const isExact = visitEach(run, list, COST_OF_A_CALLBACK, (item, index) => {
    const isAlone = index === undefined || change.ref || arity === 1;
    mapped.push(run.call(change, isAlone ? [item] : [item, scalarValue(index), list]));
  });
  return listValue(mapped, isExact);
}

function reduce(run: Run, list: Value, [step = UNKNOWN, initial]: Value[]): Value {
  let total = initial;
  visitEach(run, list, COST_OF_A_CALLBACK, (item, index) => {
    if (index === 0 && !total) total = item;
    else total = run.call(step, [total ?? UNKNOWN, item, index === undefined ? UNKNOWN : scalarValue(index)]);
  });
  return total ?? UNKNOWN;
}

export function joinList(run: Run, list: Value, separator: string | undefined): Value {
  const { items } = list;
  if (!items?.length || separator === undefined) return unknown(labelsOf(list));
  if (!run.budget.mayFollow(items.length * 4)) return notFollowed(list);
  return withLabels(joinTexts(list.exact && !list.others ? items : [...items, UNKNOWN], separator), list.labels);
}

function reverse(run: Run, list: Value, items: Value[]): Value {
  if (!run.budget.mayFollow(items.length)) return notFollowed(list);
  const reversed = withLabels(listValue(items.toReversed(), list.exact), list.labels);
  return items.length > 1 && items[0]?.text?.length === 1 ? decoded(run, reversed, "reversal") : reversed;
}

function grow(list: Value, items: Value[], added: Value[], isCertain: boolean): Value {
  list.held = union(list.held, labelsOfAll(added));
  list.exact &&= isCertain && items.length < LONGEST_GROWN;
  if (items.length < (isCertain ? LONGEST_GROWN : SHORT_LIST)) for (const item of added) items.push(item);
  else if (added.some(({ text }) => text)) list.cut = joinCuts(list.cut, cutOf(added));
  return UNKNOWN;
}

const spread = (run: Run, values: Value[]): Value[] =>
  values.flatMap((value) =>
    !value.items ? [value] : run.budget.mayFollow(value.items.length) ? value.items : [notFollowed(value)],
  );

/** The items of a list and of `more`, which may be lists too. */
export function concatLists(run: Run, list: Value, more: Value[]): Value {
  const items = spread(run, [list, ...more]);
  return listValue(items, list.exact && more.every((arg) => arg.exact) && items.every(({ cut }) => !cut));
}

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
      return grow(list, items, spread(run, args), isCertain && first.exact);
    case "unshift":
    case "insert":
      return grow(list, items, args, false);
    case "splice":
      grow(list, items, args.slice(2), false);
      return listValue([elementOf(list)], false);
    case "shift":
    case "pop": {
      const isFirst = name === "shift" || constantNumber(first) === 0;
      if (list.exact && isCertain && items.length <= LONGEST_SHIFTED)
        return (isFirst ? items.shift() : items.pop()) ?? NOTHING;
      return either(elementOf(list), items.at(isFirst ? 0 : -1) ?? NOTHING);
    }
    case "join":
      return joinList(run, list, args.length === 0 ? "," : first.exact ? first.text : undefined);
    case "concat":
      return concatLists(run, list, args);
    case "reverse":
    case "toReversed":
      return reverse(run, list, items);
    case "slice": {
      const isKnown = args.every((arg) => arg === NOTHING || constantNumber(arg) !== undefined);
      if (!isKnown) return listValue([elementOf(list)], false);
      if (!run.budget.mayFold(items.length)) return listValue([dropping(elementOf(list), list)], false);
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
