import { softLimit } from "../../limits.ts";
import { concatLists } from "../library/lists.ts";
import { joinPaths } from "../library/paths.ts";
import { format } from "../library/strings.ts";
import { union } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import {
  concat,
  constantNumber,
  constantText,
  joinCuts,
  labelsOf,
  scalarValue,
  UNKNOWN,
  unknown,
  type Value,
  withCut,
} from "../model/value.ts";

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["//", (a, b) => Math.floor(a / b)],
  ["%", (a, b) => a % b],
  ["**", (a, b) => a ** b],
  ["^", (a, b) => a ^ b],
  ["&", (a, b) => a & b],
  ["|", (a, b) => a | b],
  ["<<", (a, b) => a << b],
  [">>", (a, b) => a >> b],
  [">>>", (a, b) => a >>> b],
]);

const LONGEST_COMPARED = softLimit(256, "both outcomes are read");

type Comparable = string | number;

const COMPARISONS = new Map<string, ((a: Comparable, b: Comparable) => boolean) | null>([
  ["<", (a, b) => a < b],
  [">", (a, b) => a > b],
  ["<=", (a, b) => a <= b],
  [">=", (a, b) => a >= b],
  ["==", (a, b) => a === b],
  ["===", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
  ["!==", (a, b) => a !== b],
  ["in", null],
  ["instanceof", null],
]);

export function truthOf(value: Value): boolean | undefined {
  if (!value.exact || value.others || value.items) return undefined;
  return Boolean(value.scalar ?? value.text);
}

function compare(operator: string, left: Value, right: Value): Value {
  const comparison = COMPARISONS.get(operator);
  const a = constantNumber(left) ?? constantText(left);
  const b = constantNumber(right) ?? constantText(right);
  if (!comparison || a === undefined || b === undefined || typeof a !== typeof b) return UNKNOWN;
  return typeof a === "string" && a.length > LONGEST_COMPARED ? UNKNOWN : scalarValue(comparison(a, b));
}

function pythonOperator(run: Run, operator: string, left: Value, right: Value): Value | undefined {
  if (operator === "%" && left.text !== undefined)
    return format(run, left, right.items ?? [right], /%(?:\((\w{1,60})\))?[sdr]/g);
  if (operator === "/" && (left.text ?? right.text) !== undefined) return joinPaths([left, right]);
  if (operator !== "+" || !left.items) return undefined;
  return concatLists(run, left, [right.items ? right : unknown(labelsOf(right))]);
}

export function applyOperator(run: Run, operator: string, left: Value, right: Value, isPython: boolean): Value {
  const result = operate(run, operator, left, right, isPython);
  return (left.cut || right.cut) && operator === "+" && result.text === undefined
    ? withCut(result, joinCuts(left.cut, right.cut))
    : result;
}

function operate(run: Run, operator: string, left: Value, right: Value, isPython: boolean): Value {
  const isPlain = left.text === undefined && right.text === undefined && !left.items && !(left.exact && right.exact);
  if (isPlain && labelsOf(left).length === 0 && labelsOf(right).length === 0) return UNKNOWN;
  const arithmetic = ARITHMETIC.get(operator);
  if (!arithmetic) return compare(operator, left, right);
  const a = constantNumber(left);
  const b = constantNumber(right);
  if (a !== undefined && b !== undefined) {
    const isFloorModulo = isPython && operator === "%";
    return scalarValue(isFloorModulo ? ((a % b) + b) % b : arithmetic(a, b), union(left.labels, right.labels));
  }
  const special = isPython ? pythonOperator(run, operator, left, right) : undefined;
  if (special) return special;
  if (operator === "+" && (left.text !== undefined || right.text !== undefined)) return concat(left, right);
  return unknown(union(labelsOf(left), labelsOf(right)));
}
