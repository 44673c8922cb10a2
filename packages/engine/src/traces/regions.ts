// Just enough lexing to tell comments and strings from code. It never fails and never goes back.
import type { Syntax } from "./file-kinds.ts";

/** In `code` a dotted name is a property, not a host. `loose` text could be either. */
export type Region = "code" | "loose" | "string" | "comment";

type Visit = (start: number, end: number, region: Region) => void;

interface Grammar {
  /** Finds what may open a string or a comment. */
  opener?: RegExp;
  /** What lies between them. */
  rest: Region;
}

const GRAMMARS: Record<Syntax, Grammar> = {
  slashes: { opener: /["'`]|\/[/*]?/g, rest: "code" },
  python: { opener: /"""|'''|["'#]/g, rest: "code" },
  shell: { opener: /["']|(?<!\S)(?:<#|#|(?:REM|rem|::) )/g, rest: "string" },
  json: { rest: "string" },
  markup: { opener: /<!--/g, rest: "loose" },
  mixed: { opener: /"""|"|(?<!\w)'|(?<![^\s;])(?:\/\/|#(?!\w+ ?[=;(])|\/\*(?=[\s*!]))/g, rest: "loose" },
  plain: { rest: "loose" },
};

/** Inside a template's `${…}`, braces count too. */
const OPENER_IN_TEMPLATE = /["'`{}]|\/[/*]?/g;

const CLOSERS: Record<string, string> = { "/*": "*/", "<#": "#>", "<!--": "-->", '"""': '"""', "'''": "'''" };

const BACKSLASH = 92;
const NEWLINE = 10;

function endOf(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

/** It ends with its line, so a stray quote misleads for one line at most. */
function endOfQuoted(text: string, quote: string, from: number): number {
  const closer = quote.charCodeAt(0);
  for (let at = from; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === BACKSLASH) at++;
    else if (char === closer || char === NEWLINE) return at + 1;
  }
  return text.length;
}

/** A template's text runs to its closing quote or to its next `${`. */
function endOfTemplateText(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at++;
    else if (char === "`") return at + 1;
    else if (char === "$" && text[at + 1] === "{") return at + 2;
  }
  return text.length;
}

function endOfRegex(text: string, from: number): number {
  let inClass = false;
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at++;
    else if (char === "[" || char === "]") inClass = char === "[";
    else if (char === "\n" || (char === "/" && !inClass)) return at + 1;
  }
  return text.length;
}

/** The few characters before `at`, without the blanks that end them. */
const before = (text: string, at: number): string => text.slice(Math.max(0, at - 24), at).trimEnd();

const startsRegex = (text: string, at: number): boolean => /(^|[(,=:[!&|?{;>]|return)$/.test(before(text, at));

const isDocstring = (text: string, at: number): boolean =>
  !/[=(,+%[{\\]$|return$/.test(
    before(text, at)
      .replace(/[rbfu]{1,2}$/i, "")
      .trimEnd(),
  );

/** Where the token that `opener` starts at `at` ends, and what it is. Undefined when it starts none. */
function readToken(text: string, opener: string, at: number): [end: number, region: Region] | undefined {
  const from = at + opener.length;
  if (opener === "/") return startsRegex(text, at) ? [endOfRegex(text, from), "code"] : undefined;
  // An unquoted URL, as in JSX or CSS.
  if (opener === "//" && /https?:$/.test(text.slice(Math.max(0, at - 6), at))) return undefined;
  if (opener === '"' || opener === "'") return [endOfQuoted(text, opener, from), "string"];
  if (opener === "`" || opener === "}") return [endOfTemplateText(text, from), "string"];
  const isString = (opener === '"""' || opener === "'''") && !isDocstring(text, at);
  return [endOf(text, CLOSERS[opener] ?? "\n", from), isString ? "string" : "comment"];
}

/** Visits consecutive regions that cover the whole text. */
export function forEachRegion(text: string, syntax: Syntax, visit: Visit): void {
  const { opener, rest } = GRAMMARS[syntax];
  /** What each open brace belongs to, from the outermost `${` in. */
  const braces: ("template" | "block")[] = [];
  let done = 0;
  for (let at = 0; opener; ) {
    const pattern = braces.length > 0 ? OPENER_IN_TEMPLATE : opener;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) break;
    const [found] = match;
    at = pattern.lastIndex;
    if (found === "{") braces.push("block");
    if (found === "{" || (found === "}" && braces.pop() === "block")) continue;
    const [end, region] = readToken(text, found, match.index) ?? [];
    if (end === undefined || region === undefined) continue;
    if ((found === "`" || found === "}") && text[end - 1] === "{") braces.push("template");
    visit(done, match.index, rest);
    visit(match.index, end, region);
    done = end;
    at = end;
  }
  visit(done, text.length, rest);
}
