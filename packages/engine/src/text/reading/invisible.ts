/** Something in a line that a model reads and a person does not see. */
export interface Invisible {
  kind: "tags" | "selectors" | "zero-width" | "direction" | "terminal" | "split-words";
  /** What it spells, when that can be told. */
  decoded?: string;
}

const TAG_BASE = 0xe0000;
const TAGS = /[\u{e0000}-\u{e007f}]/gu;
/** The emoji flags of regions are written in tags. Only real codes pass, or a row of flags could carry text. */
const FLAG = /\u{1f3f4}([\u{e0061}-\u{e007a}]{4,5})\u{e007f}/gu;
const REGION = /^(?:gb(?:eng|sct|wls|nir)|us(?:tx|ca)|caqc)$/;
/** One selector after an emoji or a Han character chooses its glyph; any other has nothing to select. */
const STRAY_SELECTORS = /(?<![\p{Emoji}\p{Script=Han}\p{Sm}])\p{Variation_Selector}/gu;
const SELECTORS = /[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu;
const ZERO_WIDTH_RUN = /[\u200b-\u200f\u2060-\u2064\ufeff\u180e\u3164\uffa0]{8,}/g;
const INSIDE_LATIN_WORD = /(?<=[A-Za-z])[\u200b-\u200d\u2060-\u2064\ufeff]{1,7}(?=[A-Za-z])/g;
const OVERRIDDEN = /\u202e([^\u202c\u202e]*)/g;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it looks for
export const TERMINAL_ESCAPE = /\x1b\[[\d;?]{0,30}[A-Za-z]/g;
const PLAIN_COLOUR = /\[(?:[014];?)?(?:3[1-69]|22)?m$/;

const codeOf = (char: string): number => char.codePointAt(0) ?? 0;

const spell = (tags: string[]): string => tags.map((tag) => String.fromCharCode(codeOf(tag) - TAG_BASE)).join("");

function tagText(text: string): Invisible | undefined {
  const withoutFlags = text.replace(FLAG, (flag, code: string) => (REGION.test(spell([...code])) ? "" : flag));
  const tags = withoutFlags.match(TAGS);
  return tags ? { kind: "tags", decoded: spell(tags) } : undefined;
}

/** The 256 variation selectors can stand for the 256 bytes. */
function selectorText(text: string): Invisible | undefined {
  const stray = text.match(STRAY_SELECTORS) ?? [];
  if (stray.length < 4 || new Set(stray).size < 2) return undefined;
  const bytes = (text.match(SELECTORS) ?? [])
    .map(codeOf)
    .map((code) => (code < TAG_BASE ? code - 0xfe00 : code - 0xe00f0));
  return { kind: "selectors", decoded: Buffer.from(bytes).toString() };
}

/** Reads the two commonest characters as bits, whichever way round gives letters. */
function fromBits(run: string): string | undefined {
  const counts = new Map<string, number>();
  for (const char of run) counts.set(char, (counts.get(char) ?? 0) + 1);
  const symbols = [...counts].sort((a, b) => b[1] - a[1]).map(([char]) => char);
  const digits = [...run].filter((char) => char === symbols[0] || char === symbols[1]);
  for (const one of symbols.slice(0, 2)) {
    const bits = digits.map((char) => (char === one ? "1" : "0")).join("");
    const bytes = (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
    if (bytes.every((byte) => byte >= 9 && byte < 127)) return Buffer.from(bytes).toString();
  }
  return undefined;
}

function zeroWidthText(text: string): Invisible | undefined {
  const run = text.match(ZERO_WIDTH_RUN)?.join("");
  if (run === undefined || (run.length < 16 && new Set(run).size < 2)) return undefined;
  return { kind: "zero-width", decoded: fromBits(run) };
}

function reversedText(text: string): Invisible | undefined {
  const runs = [...text.matchAll(OVERRIDDEN)].map((match) => match[1] ?? "");
  const latin = runs.filter((run) => /[A-Za-z]{2}/.test(run) && !RIGHT_TO_LEFT.test(run));
  return latin.length > 0 ? { kind: "direction", decoded: [...latin.join(" ")].reverse().join("") } : undefined;
}

function terminalEscapes(text: string): Invisible | undefined {
  return text.match(TERMINAL_ESCAPE)?.some((code) => !PLAIN_COLOUR.test(code)) ? { kind: "terminal" } : undefined;
}

function splitWords(text: string): Invisible | undefined {
  return (text.match(INSIDE_LATIN_WORD)?.length ?? 0) >= 3 ? { kind: "split-words" } : undefined;
}

export function findInvisible(text: string): Invisible[] {
  if (!/[^\t -~]/.test(text)) return [];
  const finders = [tagText, selectorText, zeroWidthText, reversedText, terminalEscapes, splitWords];
  return finders.flatMap((find) => find(text) ?? []);
}
