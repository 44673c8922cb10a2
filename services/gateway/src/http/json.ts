import { isUtf8 } from "node:buffer";
import { excerpt, invalidRequest, LIMITS, messageOf, tooLarge } from "@cupel/contract";
import { decodeText } from "@cupel/runtime/decode";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { z } from "zod";

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
/** Far more than any route takes. Lockfiles, which hold more, have a reader of their own. */
const MOST_VALUES = 250_000;

/** Checked on the bytes: parsing megabytes of brackets takes seconds, and many times their size in memory. */
function assertModest(bytes: Buffer): void {
  let [depth, values] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) at += Number(bytes[at] === BACKSLASH);
    } else if (byte === 0x5d || byte === 0x7d) depth--;
    else if (byte === 0x5b || byte === 0x7b || byte === COMMA) {
      if (byte !== COMMA && ++depth > LIMITS.nesting) {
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
  const bytes = asUtf8(body);
  assertModest(bytes);
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ""));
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
