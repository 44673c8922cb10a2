import { softLimit } from "../../limits.ts";
import { decode, encodingIn } from "../model/decode.ts";
import { narrow, union } from "../model/labels.ts";
import { KEYWORDS } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  type Cut,
  concat,
  constantNumber,
  constantText,
  copyOf,
  dropping,
  HOLE,
  joinCuts,
  joinTexts,
  labelsOf,
  labelsOfAll,
  listValue,
  mapText,
  NOTHING,
  notFollowed,
  patternValue,
  scalarValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withCut,
  withLabels,
} from "../model/value.ts";
import { joinList, toList } from "./lists.ts";

const LARGEST_REPLACED = softLimit(1 << 22, "the result is cut");
const LONGEST_SEARCHED = softLimit(256, "the index is cut");

/** Fills each match of `slots` with the next value, or with the one that the match names. */
export function format(run: Run, pattern: Value, values: Value[], slots: RegExp): Value {
  const text = pattern.text ?? HOLE;
  if (!run.budget.mayFollow(text.length)) return notFollowed(pattern, listValue(values));
  const keywords = values.find((value) => value.proto === KEYWORDS) ?? values[0];
  let result = textValue("", pattern.labels);
  let from = 0;
  let next = 0;
  for (const { 0: slot, 1: name, index } of text.matchAll(slots)) {
    const given = name ? (keywords?.props?.get(name) ?? values[Number(name)]) : values[next++];
    const value = given && /[.[]/.test(slot) && name ? unknown(labelsOf(given)) : given;
    result = concat(concat(result, patternValue(text.slice(from, index))), value ?? UNKNOWN);
    from = index + slot.length;
  }
  return withLabels(concat(result, patternValue(text.slice(from))), labelsOfAll(values));
}

export function splitText(run: Run, value: Value, separator: string | undefined): Value {
  const { text } = value;
  const vague = unknown(narrow(labelsOf(value)));
  if (text === undefined || separator === undefined) return vague;
  if (!run.budget.mayFold(text.length * 4)) return dropping(vague, value);
  return listValue(text.split(separator).map((part) => patternValue(part, value.labels)));
}

/** The analyzed code's pattern is only ever run when it has no repetition, and so cannot take long. */
function plainPattern(value: Value, isGlobal: boolean): RegExp | string | undefined {
  if (!value.ref?.startsWith("/")) return constantText(value);
  const end = value.ref.lastIndexOf("/");
  const source = value.ref.slice(1, end);
  if (/[*+?{(]/.test(source.replace(/\\.|\[[^\]]*\]/g, ""))) return undefined;
  try {
    return new RegExp(source, isGlobal ? "g" : value.ref.slice(end + 1));
  } catch {
    return undefined;
  }
}

function replace(run: Run, value: Value, [target = UNKNOWN, by = UNKNOWN]: Value[], isGlobal: boolean): Value {
  const pattern = plainPattern(target, isGlobal);
  const length = value.text?.length ?? 0;
  const growth = length * ((by.text?.length ?? 0) + 1);
  if (pattern === undefined || growth > LARGEST_REPLACED || !run.budget.mayFollow(length)) {
    const inserted = by.callable ? run.call(by, [unknown(value.labels)]) : by;
    const vague = withLabels(concat(value, UNKNOWN), labelsOf(inserted));
    return pattern === undefined ? vague : dropping(vague, value);
  }
  let labels = labelsOf(by);
  let cut: Cut | undefined;
  const substitute = (match: string): string => {
    const inserted = !by.callable ? by : run.budget.mayFold(40) ? run.call(by, [textValue(match)]) : notFollowed(value);
    cut = joinCuts(cut, inserted.cut);
    labels = union(labels, inserted.labels);
    return inserted.text ?? HOLE;
  };
  const isEvery = isGlobal && typeof pattern === "string";
  const replaced = mapText(value, (text) =>
    isEvery ? text.replaceAll(pattern, substitute) : text.replace(pattern, substitute),
  );
  return withLabels(withCut(replaced, cut), labels);
}

function foldConstant(value: Value, text: string, name: string, args: Value[]): Value | undefined {
  const [from, to] = args.map(constantNumber);
  const isNumeric = args.every((arg) => arg === NOTHING || constantNumber(arg) !== undefined);
  if (name === "indexOf" || name === "index" || name === "find") {
    const sought = constantText(args[0]);
    if (sought === undefined) return UNKNOWN;
    return text.length > LONGEST_SEARCHED ? notFollowed(value) : scalarValue(text.indexOf(sought));
  }
  if (!isNumeric) return undefined;
  switch (name) {
    case "slice":
      return textValue(text.slice(from, to), value.labels);
    case "substring":
      return textValue(text.substring(from ?? 0, to), value.labels);
    case "substr":
      return textValue(text.slice(from).slice(0, to), value.labels);
    case "charAt":
    case "at":
      return textValue(text.at(from ?? 0) ?? "", value.labels);
    case "charCodeAt":
    case "codePointAt":
      return scalarValue(text.charCodeAt(from ?? 0), value.labels);
    default:
      return undefined;
  }
}

function toText(value: Value): Value {
  if (!value.isBytes) return value;
  const text = copyOf(value);
  text.isBytes = false;
  return text;
}

function rewrite(run: Run, value: Value, change: (text: string) => string): Value {
  return run.budget.mayFollow((value.text?.length ?? 0) / 4) ? mapText(value, change) : notFollowed(value);
}

export function callTextMethod(
  run: Run,
  value: Value,
  name: string,
  args: Value[],
  isPython: boolean,
): Value | undefined {
  const [first] = args;
  switch (name) {
    case "toString":
    case "encode":
      return encodingIn(run, first) ? unknown(labelsOf(value)) : toText(value);
    case "decode": {
      const encoding = encodingIn(run, first);
      return encoding ? decode(run, value, encoding) : toText(value);
    }
    case "valueOf":
    case "normalize":
    case "read":
    case "text":
      return value;
    case "trim":
    case "trimEnd":
    case "strip":
    case "rstrip":
      return rewrite(run, value, (text) => text.trim());
    case "toLowerCase":
    case "lower":
      return rewrite(run, value, (text) => text.toLowerCase());
    case "toUpperCase":
    case "upper":
      return rewrite(run, value, (text) => text.toUpperCase());
    case "concat":
      return joinTexts([value, ...args], "");
    case "split":
      return splitText(run, value, first ? constantText(first) : " ");
    case "join":
      return joinList(run, toList(run, first ?? UNKNOWN), constantText(value));
    case "format":
      return format(run, value, args, /\{(\w{0,40})(?:[.[][\w.[\]]{1,60}|![rsa])?(?::[^{}\s]{0,20})?\}/g);
    case "replace":
    case "replaceAll":
      return replace(run, value, args, isPython || name === "replaceAll");
    case "reverse":
      return decode(run, value, "reversal");
    default: {
      const text = constantText(value);
      return text === undefined ? undefined : foldConstant(value, text, name, args);
    }
  }
}
