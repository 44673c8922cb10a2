// Code that is hidden from a person who reads the file. These are facts about the text, not about its syntax.
import { withoutFiller } from "../model/distance.ts";
import type { Run } from "../model/run.ts";
import type { Source } from "../model/source.ts";

const GAP = " ".repeat(150);
const TAB_GAP = "\t".repeat(40);
const STARTS_CODE =
  /^[;(!]{0,3}(?:(?:var|let|const|import|from|function|async|curl|wget|bash|sh|eval) |[\w$.]{1,60}(?:\(|\[['"]| ?=[^=]))/;

function findOffScreen(text: string, gap: string): number {
  for (let at = text.indexOf(gap); at >= 0; ) {
    let end = at + gap.length;
    while (text[end] === " " || text[end] === "\t") end++;
    // Deep indentation is reached step by step, so the line above would be nearly as far in.
    const isIndented =
      text[at - 1] === "\n" && text.slice(Math.max(at - 2000, 0), at).includes(gap.slice(gap.length / 4));
    if (!isIndented && STARTS_CODE.test(text.slice(end, end + 80))) return end;
    at = text.indexOf(gap, end);
  }
  return -1;
}

const UNUSUAL = /[\u202a-\u202e\u2066-\u2069\u3164\uffa0\udb40\u200b-\u200d]|[\ufe00-\ufe0f]/;
const REORDERS = /[\u202b\u202d\u202e\u2066-\u2068]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const INVISIBLE_RUN = /[\ufe00-\ufe0f\u{e0000}-\u{e01ef}\u200b-\u200d\u2060-\u2064\u3164\uffa0]{24}/u;
/** A control that is a string by itself, or that is undone before any string, comment or line ends. */
const CONTAINED = /^(?:(["'`]).\1|.[\u202b\u202d\u202e][^"'`/*#\n\u202a-\u202e\u2066-\u2069]*\u202c)/s;
const INVISIBLE_NAME = /[,{(=] ?[\u3164\uffa0] ?[,})=\]]/;

/** Controls that reorder code, as opposed to those in right-to-left text or in a table of characters. */
function findReordering(text: string): number {
  for (const { index } of text.matchAll(REORDERS)) {
    const before =
      text
        .slice(Math.max(index - 60, 0), index)
        .split("\n")
        .at(-1) ?? "";
    const after = text.slice(index + 1, index + 60).split("\n")[0] ?? "";
    const visible = after.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
    const movesCode = /^[ -~]{4}/.test(visible) && /[A-Za-z]{2}/.test(visible) && !/^["'`\]][,:)\];/]/.test(visible);
    const isIsolated = /^[\u2066-\u2068][^\u2066-\u2068]{0,58}\u2069/.test(text.slice(index, index + 60));
    const isContained = CONTAINED.test(text.slice(Math.max(index - 1, 0), index + 200));
    if (movesCode && !isIsolated && !isContained && !RIGHT_TO_LEFT.test(before + after)) return index;
  }
  return -1;
}

/** How JSFuck, jjencode and aaencode start. White space and comments may stand anywhere in them. */
const MAY_BE_SYMBOLS = /\[\s*\](?<=[!~+]\s*\[\s*\])|ωﾟ/;
const SHORTEST_SYMBOLS = 200;

function findSymbols(text: string): number {
  const at = text.search(MAY_BE_SYMBOLS);
  if (at < 0) return -1;
  const bare = withoutFiller(text).replace(/\s+/g, "");
  if (/=~\[\];[\w$]{1,9}=\{___:\+\+|ﾟωﾟﾉ=/.test(bare)) return at;
  for (const [run] of bare.matchAll(/\[\][[\]()!+]+/g)) {
    if (run.length >= SHORTEST_SYMBOLS && run.includes("![]+[]")) return at;
  }
  return -1;
}

const PACKER = "eval(function(p,a,c,k,e,";

export function noteConcealment(run: Run, source: Source): void {
  const { text } = source;
  const pointAt = (index: number, before = 0): boolean => {
    if (index < 0) return false;
    const start = Math.max(index - before, text.lastIndexOf("\n", index) + 1);
    const end = text.indexOf("\n", index);
    run.at(source, start, end < 0 ? text.length : end);
    return true;
  };
  if (pointAt(Math.max(findOffScreen(text, GAP), findOffScreen(text, TAB_GAP)))) {
    run.record("concealment", { technique: "off-screen" });
  }
  if (source.language === "javascript") {
    if (pointAt(findSymbols(text))) run.record("obfuscation", { technique: "code written in symbols alone" });
    if (pointAt(text.indexOf(PACKER))) run.record("obfuscation", { technique: "a self-unpacking script" });
  }
  if (Buffer.byteLength(text) === text.length || !UNUSUAL.test(text)) return;
  if (pointAt(findReordering(text), 60)) run.record("concealment", { technique: "bidi" });
  if (pointAt(Math.max(text.search(INVISIBLE_RUN), text.search(INVISIBLE_NAME)), 40)) {
    run.record("concealment", { technique: "invisible" });
  }
}
