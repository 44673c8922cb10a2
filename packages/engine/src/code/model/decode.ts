import { brotliDecompressSync, inflateRawSync, unzipSync } from "node:zlib";
import { softLimit } from "../../limits.ts";
import { namesCutFrom } from "./cuts.ts";
import { decoded } from "./effects.ts";
import { union, without } from "./labels.ts";
import type { Run } from "./run.ts";
import { constantText, dropping, labelsOf, textValue, UNKNOWN, unknown, type Value } from "./value.ts";

const LARGEST_INFLATED = softLimit(4 << 20, "the result is unknown, and still counts as decoded");

const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");

function inflate(text: string): string {
  for (const method of [unzipSync, inflateRawSync, brotliDecompressSync]) {
    try {
      return method(bytesOf(text), { maxOutputLength: LARGEST_INFLATED }).toString("latin1");
    } catch (error) {
      if (error instanceof RangeError) throw error;
      // Another of the formats may fit.
    }
  }
  throw new Error("not compressed");
}

function base32(text: string): string {
  const bytes: number[] = [];
  let bits = 0;
  let pending = 0;
  for (const char of text.toUpperCase()) {
    const digit = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(char);
    if (digit < 0) continue;
    pending = ((pending << 5) | digit) & 0xffff;
    bits += 5;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push((pending >> bits) & 0xff);
  }
  return Buffer.from(bytes).toString("latin1");
}

const rot13 = (text: string): string =>
  text.replace(/[a-z]/gi, (char) => String.fromCharCode(char.charCodeAt(0) + (char.toLowerCase() < "n" ? 13 : -13)));

const DECODERS = new Map<string, (text: string) => string>([
  ["base64", (text) => Buffer.from(text, "base64").toString("latin1")],
  ["base32", base32],
  ["hex", (text) => Buffer.from(text.replace(/\s/g, ""), "hex").toString("latin1")],
  ["compression", inflate],
  ["rot13", rot13],
  ["reversal", (text) => [...text].reverse().join("")],
  ["percent escapes", (text) => unescape(text)],
]);

/** The name that we use for an encoding that the analyzed code names, if it hides anything. */
function encodingNamed(name: string | undefined): string | undefined {
  const plain = name?.toLowerCase().replace(/[-_]|url|codec/g, "");
  if (plain === "zlib" || plain === "zip") return "compression";
  return plain === "base64" || plain === "hex" || plain === "rot13" ? plain : undefined;
}

/** The encoding that an argument names, or would have named had no limit cut it. */
export const encodingIn = (run: Run, name = UNKNOWN): string | undefined =>
  [name, ...namesCutFrom(run, name)].map((one) => encodingNamed(constantText(one))).find(Boolean);

/** Decodes a constant. Anything else, a cipher included, gives an unknown that is still marked as decoded. */
export function decode(run: Run, value: Value, encoding: string): Value {
  run.effects++;
  const text = constantText(value);
  const decoder = DECODERS.get(encoding);
  const labels = without(labelsOf(value), "version");
  let isCut = false;
  if (text !== undefined && decoder) {
    try {
      if (!run.budget.mayFollow(text.length)) throw new RangeError("out of budget");
      const plain = decoder(text);
      run.budget.mayFollow(plain.length);
      return decoded(run, textValue(plain, labels), encoding);
    } catch (error) {
      // Unless it was too large, it would fail at run time too.
      isCut = error instanceof RangeError;
    }
  }
  const isOfInput = value.text === undefined && !labels.some((label) => label.kind === "decoded" && !label.isOfInput);
  const result = unknown(union(labels, [{ ...run.label("decoded", encoding), isOfInput }]));
  return isCut ? dropping(result, value) : result;
}

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|(0?[0-7]{1,3})|([\s\S]))/g;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\n": "", "\\": "\\", "'": "'", '"': '"' };

/** Backslash escapes as Python, printf and `$'…'` read them. */
export const unescapeText = (text: string): string =>
  text.replace(ESCAPE, (whole, byte?: string, unit?: string, octal?: string, char?: string) => {
    if (char !== undefined) return CONTROLS[char] ?? whole;
    return String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? unit ?? "", 16));
  });

/** True when a literal spells most of its ordinary letters as escapes, which only serves to hide them. */
export function isEscapedToHide(raw: string): boolean {
  if (raw.length < 16 || !raw.includes("\\")) return false;
  const letters = raw.match(/\\(?:(?:x|u00)[4-7][\da-f]|1[0-7]{2})/gi)?.length ?? 0;
  return letters >= 4 && letters * 8 >= raw.length;
}
