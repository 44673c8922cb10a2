import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The library goes by a byte order mark. Release 0.1.0 also took these without one, and that has to keep working. */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? "utf-16be" : "utf-16le";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** `\n` line ends and no byte order mark. */
export function plainText(text: string): string {
  const bare = text.startsWith("\uFEFF") ? text.replace(/^\uFEFF+/, "") : text;
  return bare.includes("\r") ? bare.replace(/\r\n?/g, "\n") : bare;
}

/** The text of a file of the user's own. An artifact's text is hostile, and `@cupel/artifact` reads that. */
export const decodeText = (bytes: Uint8Array): string => plainText(legacyHookDecode(bytes, unmarkedEncoding(bytes)));
