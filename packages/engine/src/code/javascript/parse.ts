import { compileFunction } from "node:vm";
import { type Node, type ParserOptions, parseSync, rawTransferSupported } from "oxc-parser";
import { softLimit } from "../../limits.ts";
import { parseFlow } from "./flow.ts";
import { checkNesting } from "./nesting.ts";
import { fillPlaceholders } from "./placeholders.ts";

export interface Parsed {
  body: readonly Node[];
  hasErrors: boolean;
}

type Dialect = NonNullable<ParserOptions["lang"]>;

/** In characters parsed, over all rounds. */
const MOST_REPAIR_WORK = softLimit(2_000_000, "the file is unread in any case; the lines before its error are judged");
const MOST_REPAIRS = softLimit(40, "the same");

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

function blankLineAt(text: string, offset: number): string {
  const last = Math.min(offset, text.trimEnd().length - 1);
  const start = text.lastIndexOf("\n", last) + 1;
  const end = text.indexOf("\n", last + 1) < 0 ? text.length : text.indexOf("\n", last + 1);
  return text.slice(0, start) + " ".repeat(Math.max(end - start, 0)) + text.slice(end);
}

/** Blanks the line of each error in turn, keeping every offset, so that the rest can still be read. */
function repair(whole: string, lang: Dialect, firstError: number): readonly Node[] {
  let text = whole;
  let error = firstError;
  for (let round = 0; round < MOST_REPAIRS && round * text.length < MOST_REPAIR_WORK; round++) {
    text = blankLineAt(text, error);
    const result = attempt(text, lang, "unambiguous");
    if (typeof result !== "number") return result;
    error = result;
  }
  // A line that starts with a word at the margin is most likely a statement of the top level.
  let margin = 0;
  for (const { index } of whole.slice(0, firstError).matchAll(/\n\w/g)) margin = index;
  const before = attempt(whole.slice(0, margin), lang, "unambiguous");
  return typeof before === "number" ? [] : before;
}

/** V8 takes a few old forms that the standard does not. This compiles the text, and runs none of it. */
function compilesInNode(text: string): boolean {
  try {
    compileFunction(text.replace(/^#!/, "//"));
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

/** Flow and templates. Either could read a plain script's code as a type or a slot, so Node must refuse it first. */
function parseBuildInput(text: string, lang: Dialect): readonly Node[] | undefined {
  if (compilesInNode(text)) return undefined;
  const filled = fillPlaceholders(text);
  const result = parseFlow(text) ?? (filled === text ? undefined : attempt(filled, lang, "unambiguous"));
  return typeof result === "number" ? undefined : result;
}

/** `isFile` when the text is known to be code: it may then be Flow or a template, and is read past its errors. */
export function parseJavaScript(text: string, path: string, isFile = true): Parsed {
  checkNesting(text);
  const dialects = dialectsOf(path);
  let furthest = { lang: dialects[0] ?? "jsx", error: -1 };
  for (const lang of dialects) {
    const result = attempt(text, lang, "unambiguous");
    if (typeof result !== "number") return { body: result, hasErrors: false };
    if (result > furthest.error) furthest = { lang, error: result };
  }
  const asModule = attempt(text, furthest.lang, "module");
  if (typeof asModule !== "number") return { body: asModule, hasErrors: false };
  if (!isFile) return { body: [], hasErrors: true };
  const built = parseBuildInput(text, furthest.lang);
  return built
    ? { body: built, hasErrors: false }
    : { body: repair(text, furthest.lang, furthest.error), hasErrors: true };
}

/** No runtime would run any of it: neither our parser nor Node's own takes it. */
export const isUnloadable = (text: string): boolean =>
  parseJavaScript(text, "", false).hasErrors && !compilesInNode(text);
