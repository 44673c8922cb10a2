import { displayLimit } from "../../limits.ts";
import type { Place } from "../../types.ts";

export type Language = "javascript" | "python" | "shell" | "powershell";

/** When code runs, earliest first: earlier is graver. */
export const PHASES = ["install", "import", "called"] as const;
export type Phase = (typeof PHASES)[number];

export const isEarlier = (a: Phase, b: Phase): boolean => a !== b && (a === "install" || b === "called");

/** A text being analyzed: a file, a snippet, or a layer of code that other code holds in a string. */
export interface Source {
  file: string;
  text: string;
  language: Language;
  /** The line of `file` on which `text` starts. */
  line: number;
  /** Set for a layer, whose own lines do not exist in the file. */
  holder?: Site;
  /** How a layer was hidden, such as "base64". */
  encoding?: string;
}

export interface Span {
  start: number;
  end: number;
}

export interface Site extends Span {
  source: Source;
}

/** A test that decides whether some code runs, and the tests before it. */
export interface Condition {
  source: Source;
  span: Span;
  outer: Condition | undefined;
}

const lineStarts = new WeakMap<Source, number[]>();

function startsOf(source: Source): number[] {
  let starts = lineStarts.get(source);
  if (!starts) {
    starts = [0];
    for (let at = source.text.indexOf("\n"); at >= 0; at = source.text.indexOf("\n", at + 1)) starts.push(at + 1);
    lineStarts.set(source, starts);
  }
  return starts;
}

function lineOf({ source, start }: Site): number {
  if (source.holder) return lineOf(source.holder);
  const starts = startsOf(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= start) low = middle;
    else high = middle - 1;
  }
  return source.line + low;
}

const LONGEST_QUOTE = displayLimit(1000);

export const placeOf = (site: Site): Place => ({
  file: site.source.file,
  line: lineOf(site),
  snippet: site.source.text.slice(site.start, Math.min(site.end, site.start + LONGEST_QUOTE)),
});
