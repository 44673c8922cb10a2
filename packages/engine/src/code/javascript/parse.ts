import { type Node, type ParserOptions, parseSync, rawTransferSupported } from "oxc-parser";
import { Unreadable } from "../model/budget.ts";
import { isTooDeep } from "./nesting.ts";

export interface Parsed {
  body: readonly Node[];
  hasErrors: boolean;
}

type Dialect = NonNullable<ParserOptions["lang"]>;

const MOST_REPAIRS = 8;
const LONGEST_REPAIRED = 200_000;

function dialectsOf(path: string): Dialect[] {
  if (/\.d\.[cm]?ts$/.test(path)) return ["dts", "ts"];
  return /\.[cm]?ts$/.test(path) ? ["ts", "tsx", "jsx"] : path.endsWith(".tsx") ? ["tsx"] : ["jsx", "tsx", "ts"];
}

/** The offset of the error that stopped the parser, or the tree. Errors that it gets past do not matter to us. */
function attempt(text: string, lang: Dialect, sourceType: ParserOptions["sourceType"]): readonly Node[] | number {
  const rawTransfer = rawTransferSupported();
  const options = { lang, sourceType, astType: "js" as const, preserveParens: false, rawTransfer };
  const { program, errors } = parseSync("source", text, lang === "jsx" ? options : { ...options, astType: "ts" });
  const isFatal = errors.length > 0 && program.body.length === 0;
  return isFatal ? (errors.at(-1)?.labels[0]?.start ?? 0) : program.body;
}

/** Blanks the line of each error in turn, keeping every offset, so that the rest can still be read. */
function repair(whole: string, lang: Dialect, firstError: number): readonly Node[] {
  let text = whole;
  let error = firstError;
  for (let round = 0; round < MOST_REPAIRS && text.length < LONGEST_REPAIRED; round++) {
    const last = Math.min(error, text.trimEnd().length - 1);
    const start = text.lastIndexOf("\n", last) + 1;
    const end = text.indexOf("\n", last + 1) < 0 ? text.length : text.indexOf("\n", last + 1);
    text = text.slice(0, start) + " ".repeat(Math.max(end - start, 0)) + text.slice(end);
    const result = attempt(text, lang, "unambiguous");
    if (typeof result !== "number") return result;
    error = result;
  }
  return [];
}

export function parseJavaScript(text: string, path: string, shouldRepair = true): Parsed {
  if (isTooDeep(text)) throw new Unreadable("nested too deeply");
  const dialects = dialectsOf(path);
  let furthest = { lang: dialects[0] ?? "jsx", error: -1 };
  for (const lang of dialects) {
    const result = attempt(text, lang, "unambiguous");
    if (typeof result !== "number") return { body: result, hasErrors: false };
    if (result > furthest.error) furthest = { lang, error: result };
  }
  const asModule = attempt(text, furthest.lang, "module");
  if (typeof asModule !== "number") return { body: asModule, hasErrors: false };
  return { body: shouldRepair ? repair(text, furthest.lang, furthest.error) : [], hasErrors: true };
}
