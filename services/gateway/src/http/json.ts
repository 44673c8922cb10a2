import { isUtf8 } from "node:buffer";
import { excerpt, invalidRequest, LIMITS, messageOf } from "@cupel/contract";
import { decodeText } from "@cupel/runtime/decode";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { z } from "zod";

const [QUOTE, BACKSLASH] = [0x22, 0x5c];

/** Checked on the bytes, since parsing megabytes of brackets would hold up every other request. */
function nestsTooDeep(bytes: Buffer): boolean {
  let depth = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE)
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) at += Number(bytes[at] === BACKSLASH);
    else if (byte === 0x5d || byte === 0x7d) depth--;
    else if ((byte === 0x5b || byte === 0x7b) && ++depth > LIMITS.nesting) return true;
  }
  return false;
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
  if (nestsTooDeep(bytes)) throw invalidRequest(`The JSON nests more than ${LIMITS.nesting} levels deep.`);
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
