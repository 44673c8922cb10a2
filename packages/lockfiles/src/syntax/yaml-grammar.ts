// The part of YAML that pnpm and yarn write, in which no line can change the meaning of another:
// no anchors, tags, escapes, tabs or trailing comments, and no quote or bracket left open.

const NEVER = String.raw`\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff`;
const FIRST = String.raw`[^${NEVER} \-?:,[\]{}#&*!|>'"%@\x60]`;

const plain = (excluded: string): string => {
  const run = `[^${NEVER}:#${excluded}]*`;
  return `${FIRST}${run}(?:(?::(?![ \\n${excluded}])|(?<! )#)${run})*(?<! )`;
};

const QUOTED = String.raw`'[^'${NEVER}]*(?:''[^'${NEVER}]*)*'|"[^"\\${NEVER}]*"`;
const SCALAR = `(?:${plain("")}|${QUOTED})`;
const FLOW_SCALAR = `(?:${plain(String.raw`,[\]{}`)}|${QUOTED})`;
const FLOW_PAIR = `(?!<)${FLOW_SCALAR}: ${FLOW_SCALAR}`;
const FLOW = String.raw`\{(?:${FLOW_PAIR}(?:, ${FLOW_PAIR})*)?\}|\[(?:${FLOW_SCALAR}(?:, ${FLOW_SCALAR})*)?\]`;

const WORD = String.raw`\w[\w@/.()+-]*`;
const USUAL_VALUE = String.raw`${WORD}|\{\}|\{integrity: \w[\w+/=-]*\}`;

const sticky = (source: string): RegExp => new RegExp(source, "y");

export const GRAMMAR = {
  /** The commonest kinds of `pair`. It repeats no group, so it is safe on a line of any length. */
  usualPair: sticky(`(?:${WORD}|'@${WORD}'):(?: (?:${USUAL_VALUE}))?\\n`),
  /** `key:` or `key: value`, to the end of the line. */
  pair: sticky(`(?!<)${SCALAR}:(?: (?:${SCALAR}|${FLOW}))?\\n`),
  /** `key: |-`, before the lines of a literal. */
  literal: sticky(`(?!<)${SCALAR}: \\|-?\\n`),
  /** A value alone, after `- ` or `: `. */
  value: sticky(`(?:${SCALAR}|${FLOW})\\n`),
  /** A key alone, after `? `. */
  longKey: sticky(`(?!<)${SCALAR}\\n`),
  comment: sticky(`#[^${NEVER}]*\\n`),
  quoted: sticky(QUOTED),
};

/** By the line that opens a top-level section, the shape of the entries in it that need not be outlined until they are opened. */
export type Folds = ReadonlyMap<string, RegExp>;

const USUAL_SCALAR = String.raw`(?:[\w^~][\w^~.*|<>=+ -]*(?<! )|'[ -&(-~]*')`;

/** Pieces of such shapes. Each takes less than `GRAMMAR` does. */
export const USUAL = {
  word: WORD,
  key: `(?:${WORD}|'@${WORD}')`,
  scalar: USUAL_SCALAR,
  flow: String.raw`\{\w+: ${USUAL_SCALAR}(?:, \w+: ${USUAL_SCALAR}){0,4}\}|\[${WORD}(?:, ${WORD}){0,9}\]`,
  /** A whole entry: the next line that is not blank starts another, or a section. */
  entry: (shape: string): RegExp => sticky(String.raw`${shape}\n{0,9}(?=(?:  )?[\w'])`),
};

/** Where the sticky pattern's match at `at` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The text of a scalar that the grammar accepted. */
export function unquote(text: string, start: number, end: number): string {
  const quote = text[start];
  if (quote !== "'" && quote !== '"') return text.slice(start, end);
  const inner = text.slice(start + 1, end - 1);
  return quote === "'" && inner.includes("''") ? inner.replaceAll("''", "'") : inner;
}
