// JSON.parse rounds numbers and drops repeated keys, and either would let two tool sets share a hash.
import { excerpt, invalidRequest, LIMITS, messageOf, unscannable } from "@cupel/contract";

/** A number, `true`, `false` or `null`, in its one spelling. */
export interface Literal {
  literal: string;
}
export type Json = string | Literal | Json[] | Map<string, Json>;

const MAX_VALUES = 1_000_000;

export const tooManyTools = (what: string): Error =>
  unscannable("tools_too_large", `The tool list holds more than ${what}. Check fewer tools at a time.`);

export function parseExactly(text: string): Json {
  try {
    JSON.parse(text);
  } catch (error) {
    throw invalidRequest(`The tool list is not JSON: ${excerpt(messageOf(error))}. Send the reply to tools/list.`);
  }
  return new Reader(text).value(0);
}

/** Reads text that is known to be valid JSON. */
class Reader {
  private at = 0;
  private values = 0;
  private readonly separators = /[\s,:]*/y;
  private readonly literal = /[^\s,\]}]+/y;

  constructor(private readonly text: string) {}

  value(depth: number): Json {
    if (++this.values > MAX_VALUES) throw tooManyTools(`${MAX_VALUES} values`);
    const first = this.peek();
    if (first === '"') return this.string();
    if (first !== "[" && first !== "{") {
      const literal = this.take(this.literal);
      return { literal: /^[a-z]/.test(literal) ? literal : spellNumber(literal) };
    }
    if (depth === LIMITS.nesting) throw invalidRequest(`The tool list nests deeper than ${LIMITS.nesting} levels.`);
    this.at++;
    const value = first === "[" ? this.items(depth + 1) : this.fields(depth + 1);
    this.at++;
    return value;
  }

  private items(depth: number): Json[] {
    const items: Json[] = [];
    while (this.peek() !== "]") items.push(this.value(depth));
    return items;
  }

  private fields(depth: number): Map<string, Json> {
    const fields = new Map<string, Json>();
    while (this.peek() !== "}") {
      const key = this.string();
      if (fields.has(key)) {
        throw invalidRequest(`The tool list repeats the key "${excerpt(key)}" in one object. Give each key once.`);
      }
      fields.set(key, this.value(depth));
    }
    return fields;
  }

  private string(): string {
    const start = this.at++;
    while (this.text[this.at] !== '"') this.at += this.text[this.at] === "\\" ? 2 : 1;
    return JSON.parse(this.text.slice(start, ++this.at)) as string;
  }

  private peek(): string | undefined {
    this.take(this.separators);
    return this.text[this.at];
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.text)?.[0] ?? "";
    this.at += taken.length;
    return taken;
  }
}

/** JavaScript's spelling where that keeps the value (`1.0` is `1`); else the exact digits and exponent. */
function spellNumber(source: string): string {
  const number = Number(source);
  if (String(number) === source) return source;
  const exact = exactForm(source);
  return Number.isFinite(number) && exactForm(String(number)) === exact ? String(number) : exact;
}

function exactForm(source: string): string {
  const [, sign, whole = "", fraction = "", exponent = "0"] = /^(-?)(\d+)\.?(\d*)(?:e(.+))?$/i.exec(source) ?? [];
  if (exponent.length > 15) throw invalidRequest("A number in the tool list has an exponent of more than 15 digits.");
  const digits = (whole + fraction).replace(/^0+/, "");
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return end === 0 ? "0" : `${sign}${digits.slice(0, end)}e${Number(exponent) - fraction.length + digits.length - end}`;
}

/** Writes JSON as `JSON.stringify(value, null, 2)` does, but with keys sorted by code unit. */
export function render(value: Json, write: (text: string) => void, newline = "\n"): void {
  if (typeof value === "string") write(JSON.stringify(value));
  else if ("literal" in value) write(value.literal);
  else {
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    const rows: [label: string, item: Json][] = Array.isArray(value)
      ? value.map((item) => ["", item])
      : [...value].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [`${JSON.stringify(key)}: `, item]);
    const inner = `${newline}  `;
    rows.forEach(([label, item], index) => {
      write(`${index === 0 ? open : ","}${inner}${label}`);
      render(item, write, inner);
    });
    write(rows.length === 0 ? `${open}${close}` : `${newline}${close}`);
  }
}
