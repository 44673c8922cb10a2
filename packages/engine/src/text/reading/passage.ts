export interface Line {
  text: string;
  /** The line of the file. Every line of one JSON string has the same. */
  line: number;
  /** Set where one document's texts stand in several files, as a server's source may have them. */
  file?: string;
}

/** How a passage is kept from a person who reviews the file. */
export type Hiding = "comment" | "markup" | "offscreen" | "invisible" | "encoded";

/** Where in a tool's JSON a string stands. */
export interface Field {
  /** `value` is a default, a constant, an example or a member of an enum. */
  kind: "name" | "prose" | "value";
  /** The input parameter to which it belongs. */
  parameter?: string;
}

/** Lines that are read as one run of sentences: a paragraph, a list item, a line of code. */
export interface Passage {
  lines: Line[];
  /** An `item` (of a list, a table or a block quotation) and `code` take their sense from their `lead`. */
  form: "prose" | "item" | "code";
  /** The text that introduces it, such as "Never do this:". */
  lead?: string;
  heading?: string;
  /** The heading of the section that holds that one. */
  outerHeading?: string;
  hiding?: Hiding;
  field?: Field;
  /** True for a command that runs without being asked for. */
  automatic?: boolean;
  /** The whole fenced block or hook that it is a line of, for the code engine. */
  block?: { language: string; text: string; line: number };
}

export interface Span {
  start: number;
  end: number;
}

export const isWithin = (span: Span, zone: Span): boolean => span.start >= zone.start && span.start < zone.end;

export const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

export function* linesOf(text: string, lineAt: (index: number) => number, file?: string): Generator<Line> {
  let index = 0;
  for (let start = 0; start <= text.length; index++) {
    const found = text.indexOf("\n", start);
    const end = found === -1 ? text.length : found;
    yield { text: text.slice(start, text[end - 1] === "\r" ? end - 1 : end), line: lineAt(index), file };
    start = end + 1;
  }
}
