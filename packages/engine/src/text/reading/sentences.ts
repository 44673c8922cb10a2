import { hardLimit, type Reader, softLimit } from "../../limits.ts";
import { decodings } from "./encoded.ts";
import { findInvisible, type Invisible } from "./invisible.ts";
import { normalize } from "./normalize.ts";
import { type Line, linesOf, type Passage, type Span } from "./passage.ts";

export interface Quote extends Span {
  /** For inline code: what stands between the backticks. */
  code?: string;
  /** Inline code after "!", which the agent's host runs when it loads the skill. */
  automatic?: boolean;
}

/** A sentence in lower case, without emphasis or quotation marks. */
export interface Sentence {
  text: string;
  /** The same with its capitals. */
  written: string;
  /** True for a later window of a long sentence. */
  isContinued: boolean;
  quotes: Quote[];
  /** Where in `text` each of its lines starts. The first starts at or before 0. */
  lineStarts: { start: number; source: Line }[];
  passage: Passage;
  /** How it was decoded, if it was. */
  notes: string[];
}

export interface Sighting extends Invisible {
  source: Line;
}

/** Whoever reads a file is told of invisible text, and of what could not be read. */
export interface Listener extends Reader {
  onSighting(sighting: Sighting): void;
}

const QUOTED =
  /(?<=!)`[^`]+`|`{1,2}[^`]{1,500}`{1,2}|"[^"]{1,400}"|“[^“”]{1,400}”|„[^„“]{1,400}“|«[^«»]{1,400}»|「[^「」]{1,400}」|(?<!\w)'[^']{1,300}'(?!\w)/g;
const LINK = /(?<!!)\[([^[\]\n]{1,200})\]\(([^()\s]{1,400})\)/g;
const DEFANGED_DOT = /(?<=\w)[[(](?:\.|dot)[\])](?=\w)/g;
const DECORATION =
  /[`"“”„«»「」]|(?<!\w)'|'(?!\w)|\*\*|(?<![\w/])[*_](?=\w)|(?<=[a-z.])[*_](?!\w)|<\/?(?:b|i|u|em|strong|code)>|\\(?=[|_*])/gi;
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|ex|z\.b)|\.| |^\d{1,3}|step \d{1,2})[.!?][ \n](?!(?:to|into) \S{0,30}[./]\w)|。/g;
/** Bounds the work of every pattern. */
const WINDOW = softLimit(700, "a longer sentence is read in overlapping windows");
const OVERLAP = 250;
const MOST_DECODINGS = hardLimit(3, "text is encoded too many times over");

const undecorated = (text: string): string => text.replace(DECORATION, "").replace(/ {2,}/g, " ");

function flatten(lines: Line[]): { text: string; quotes: Quote[] } {
  const marked = lines
    .map((line) => normalize(line.text).trim())
    .join("\n")
    .replace(DEFANGED_DOT, ".")
    .replace(LINK, "$1 $2");
  const quotes: Quote[] = [];
  let text = "";
  let at = 0;
  for (const { 0: quoted, index } of marked.matchAll(QUOTED)) {
    text += undecorated(marked.slice(at, index));
    const start = text.length;
    text += undecorated(quoted);
    const code = quoted.startsWith("`") ? quoted.replace(/^`{1,2}|`{1,2}$/g, "") : undefined;
    const automatic = code !== undefined && /(?:^|\s)!$/.test(marked.slice(Math.max(0, index - 2), index));
    quotes.push({ start, end: text.length, code, automatic });
    at = index + quoted.length;
  }
  return { text: text + undecorated(marked.slice(at)), quotes };
}

function* spansOf(text: string, quotes: Quote[]): Generator<Span> {
  let start = 0;
  let quote = 0;
  const ends = [...text.matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  for (const end of [...ends, text.length]) {
    while ((quotes[quote]?.end ?? Infinity) < end) quote++;
    if (end < text.length && (quotes[quote]?.start ?? Infinity) < end - 1) continue;
    for (; end - start > WINDOW; start += WINDOW - OVERLAP) yield { start, end: start + WINDOW };
    if (end - start > 2) yield { start, end };
    start = end;
  }
}

function* split(passage: Passage, notes: string[]): Generator<Sentence> {
  const { text: written, quotes } = flatten(passage.lines);
  const text = written.toLowerCase();
  let offset = 0;
  const lineStarts = passage.lines.map((source) => {
    const start = offset;
    offset = text.indexOf("\n", offset) + 1 || text.length;
    return { start, source };
  });
  let firstQuote = 0;
  let firstLine = 0;
  let lastEnd = 0;
  for (const { start, end } of spansOf(text, quotes)) {
    while ((quotes[firstQuote]?.end ?? Infinity) <= start) firstQuote++;
    while ((lineStarts[firstLine + 1]?.start ?? Infinity) <= start) firstLine++;
    const within = <Item extends { start: number }>(items: Item[], first: number): Item[] => {
      let last = first;
      while ((items[last]?.start ?? Infinity) < end) last++;
      return items.slice(first, last).map((item) => ({ ...item, start: item.start - start }));
    };
    yield {
      text: text.slice(start, end).replaceAll("\n", " ").trimEnd(),
      written: written.slice(start, end),
      isContinued: start < lastEnd,
      quotes: within(quotes, firstQuote).map((quote) => ({ ...quote, end: quote.end - start })),
      lineStarts: within(lineStarts, firstLine),
      passage,
      notes,
    };
    lastEnd = end;
  }
}

/** The sentences of a passage, then those of whatever its lines encode. */
export function* sentencesOf(passage: Passage, listener: Listener, notes: string[] = []): Generator<Sentence> {
  yield* split(passage, notes);
  for (const source of passage.lines) {
    function* inner(text: string, hiding: Passage["hiding"], note: string): Generator<Sentence> {
      if (!MOST_DECODINGS.allows(notes.length + 1, listener)) return;
      const lines = [...linesOf(text, () => source.line, source.file)];
      yield* sentencesOf({ ...passage, lines, hiding, block: undefined }, listener, [...notes, note]);
    }
    for (const invisible of findInvisible(source.text)) {
      listener.onSighting({ ...invisible, source });
      if (invisible.decoded) yield* inner(invisible.decoded, "invisible", "decoded from invisible characters");
    }
    for (const { text, encoding, isOwnInverse } of decodings(source.text)) {
      const note = `decoded from ${encoding}`;
      // Such a cipher would otherwise give back the visible text as hidden.
      if (!isOwnInverse || !notes.includes(note)) yield* inner(text, "encoded", note);
    }
  }
}
