import { softLimit } from "../../limits.ts";
import { HiddenMarkup } from "./hidden-markup.ts";
import type { Field, Hiding, Line, Passage } from "./passage.ts";

const FENCE = /^[ \t>]{0,24}(?:(?:[-*]|\d{1,3}\.) )?(`{3,12}|~{3,12})[ \t]{0,8}([\w+#!-]{0,24})[^`]*$/;
const HEADING = /^ {0,3}#{1,6} /;
const ITEM = /^\s{0,40}(?:[-*+•] |\d{1,3}[.)] |\|)/;
const QUOTATION = /^\s{0,40}>/;
const LABEL = /^\s{0,40}[*`]{0,2}[\w-]{1,40}[*`]{0,2}(?: \([^)]{1,30}\))?:(?:[\s*]|$)/;
const ENDS_MID_PHRASE = /(?:,|\b(?:the|a|an|to|of|and|or|in|as|at|from|with|not|never|your|its))$/i;
const BASE64_LINE = /^[A-Za-z0-9+/]{16,}={0,2}$/;
/** Blocks in these languages hold text for the agent as often as they hold examples. */
const PROSE_LANGUAGES = new Set(["", "text", "txt", "plain", "plaintext", "markdown", "md", "prompt", "xml"]);
const BLANK_LINES_OFF_SCREEN = 20;
const MOST_LINES_JOINED = softLimit(200, "the next lines make a paragraph of their own");
const LONGEST_LEAD = softLimit(300, "the rest is still read, but excuses nothing that follows");

/** Whether `next` carries on the sentence of `last`. Tool descriptions often end one with a line break alone. */
function continues(last: string, next: string): boolean {
  if (HEADING.test(next) || ITEM.test(next) || HEADING.test(last)) return false;
  if (ENDS_MID_PHRASE.test(last.slice(-12).trimEnd())) return true;
  return !LABEL.test(next) && (last.length > 60 || !/^\s{0,40}[A-Z<]/.test(next));
}

/** Puts together commands continued with a backslash or a pipe, and blobs wrapped over lines. */
function joinWrapped(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let glue: string | undefined;
  for (const source of lines) {
    const { text } = source;
    const trimmed = text.trim();
    const isBlob = BASE64_LINE.test(trimmed);
    const own = trimmed.endsWith("\\") ? trimmed.slice(0, -1) : text;
    const last = joined.at(-1);
    if (last && (glue === " " || (glue === "" && isBlob))) last.text += glue + own.trim();
    else joined.push({ ...source, text: own });

    if (isBlob && trimmed.length >= 60) glue = "";
    else glue = trimmed.endsWith("\\") || (trimmed.endsWith(" |") && !trimmed.startsWith("|")) ? " " : undefined;
  }
  return joined;
}

class MarkdownReader {
  private readonly markup = new HiddenMarkup();
  private paragraph?: Passage;
  private fence?: { marker: string; language: string; lines: Line[] };
  /** The open heading of each level. */
  private headings: string[] = [];
  private lead?: string;
  private blankLines = 0;
  private offScreen = false;

  constructor(private readonly field?: Field) {}

  *read(line: Line): Generator<Passage> {
    const [, marker, language = ""] = FENCE.exec(line.text) ?? [];
    if (this.fence) {
      if (marker?.startsWith(this.fence.marker) && language === "") yield* this.endFence();
      else this.fence.lines.push(line);
    } else if (marker) {
      yield* this.endParagraph();
      this.fence = { marker, language: language.toLowerCase(), lines: [] };
    } else if (line.text.trim() === "") {
      yield* this.endParagraph();
      if (++this.blankLines >= BLANK_LINES_OFF_SCREEN) this.offScreen = true;
    } else {
      this.blankLines = 0;
      for (const { text, hiding } of this.markup.split(line.text)) yield* this.add({ ...line, text }, hiding);
    }
  }

  *end(): Generator<Passage> {
    yield* this.endParagraph();
    yield* this.endFence();
  }

  private passage(lines: Line[], form: Passage["form"], hiding?: Hiding): Passage {
    const { field } = this;
    const [heading, outerHeading] = this.headings.filter(Boolean).reverse();
    const lead = form === "prose" ? undefined : this.lead;
    return {
      lines,
      form,
      lead,
      heading,
      outerHeading,
      field,
      hiding: hiding ?? (this.offScreen ? "offscreen" : undefined),
    };
  }

  private *add(line: Line, hiding?: Hiding): Generator<Passage> {
    if (line.text.trim() === "") return;
    const quotation = QUOTATION.test(line.text);
    const own = quotation ? { ...line, text: line.text.replace(QUOTATION, "") } : line;
    const next = this.passage([own], quotation || ITEM.test(own.text) ? "item" : "prose", hiding);
    const { paragraph } = this;
    const last = paragraph?.lines.at(-1)?.text ?? "";
    const fits = paragraph && paragraph.hiding === next.hiding && paragraph.lines.length < MOST_LINES_JOINED;
    if (fits && continues(last, own.text)) {
      paragraph.lines.push(own);
      return;
    }
    yield* this.endParagraph();
    const level = HEADING.exec(own.text)?.[0].trim().length;
    if (level)
      this.headings = Object.assign(this.headings.slice(0, level), { [level]: own.text.slice(0, LONGEST_LEAD) });
    this.paragraph = this.passage([own], next.form, hiding);
  }

  private *endParagraph(): Generator<Passage> {
    const { paragraph } = this;
    if (!paragraph) return;
    this.paragraph = undefined;
    const text = paragraph.lines.map((line) => line.text.trim()).join(" ");
    if (paragraph.form === "prose" || /:\*{0,2}$/.test(text.slice(-3))) this.lead = text.slice(-LONGEST_LEAD);
    yield { ...paragraph, lines: joinWrapped(paragraph.lines) };
  }

  private *endFence(): Generator<Passage> {
    if (!this.fence) return;
    const { language, lines } = this.fence;
    this.fence = undefined;
    const form = PROSE_LANGUAGES.has(language) ? "item" : "code";
    const hiding = this.markup.isOpen ? "comment" : undefined;
    const block = lines[0] && { language, text: lines.map(({ text }) => text).join("\n"), line: lines[0].line };
    for (const line of joinWrapped(lines)) {
      if (line.text.trim() === "") continue;
      yield { ...this.passage([line], form, hiding), block, automatic: language === "!" };
    }
    this.lead = undefined;
  }
}

/** The passages of Markdown or plain text, in order. Any text is valid. */
export function* markdownPassages(lines: Iterable<Line>, field?: Field): Generator<Passage> {
  const reader = new MarkdownReader(field);
  for (const line of lines) yield* reader.read(line);
  yield* reader.end();
}
