import { isUtf8 } from "node:buffer";
import { excerpt, invalidRequest, LIMITS, messageOf, tooLarge } from "@cupel/contract";
import { decodeText } from "@cupel/runtime/decode";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { z } from "zod";

/** Far more than any route takes. Lockfiles, which hold more, have a reader of their own. */
const MOST_VALUES = 250_000;

/** The inside of a string, or a good part of it: a pattern's stack grows with each repeat. */
const IN_STRING = /[^"\\]*(?:\\.?[^"\\]*){0,1000}/sy;

function endOfString(text: string, start: number): number {
  IN_STRING.lastIndex = start;
  while (IN_STRING.lastIndex < text.length && text[IN_STRING.lastIndex] !== '"') IN_STRING.test(text);
  return IN_STRING.lastIndex;
}

/** Checked first: parsing megabytes of brackets takes seconds, and many times their size in memory. */
function assertModest(text: string): void {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at + 1);
    else if (char === "]" || char === "}") depth--;
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > LIMITS.nesting) {
        throw invalidRequest(`The JSON nests more than ${LIMITS.nesting} levels deep.`);
      }
      if (++values > MOST_VALUES) throw tooLarge(`The JSON holds over ${MOST_VALUES} values, which no route takes.`);
    }
  }
}

/** Windows PowerShell writes UTF-16. Guessing at any other encoding would hash a text that the caller never had. */
export function asUtf8(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  if (getBOMEncoding(bytes)?.startsWith("utf-16")) return Buffer.from(decodeText(bytes));
  throw invalidRequest("The body is not UTF-8 text. Encode the JSON as UTF-8, and name any Content-Encoding.");
}

/** JSON, whatever the Content-Type says, as curl's default is another. */
export function parseJson(body: Buffer): unknown {
  if (body.length === 0) throw invalidRequest("The request has no body. Send a JSON object.");
  const text = asUtf8(body).toString();
  assertModest(text);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw invalidRequest(`The body is not valid JSON: ${excerpt(messageOf(error))}.`);
  }
}

export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw invalidRequest(`${excerpt(faults.join("; "), 500)}.`);
}
