import { LIMITS, tooLarge } from "@cupel/contract";

/** The largest argument, and room for the message around it. */
export const MESSAGE_BYTES = LIMITS.lockfileBytes + 65_536;

const MOST_VALUES = 250_000;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Anyone may send a message, and parsing millions of tiny values would hold up every other request. */
export function assertFewValues(bytes: Uint8Array): void {
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > MOST_VALUES) {
      throw tooLarge(
        `The message holds over ${MOST_VALUES} JSON values. Give a lockfile or a tool list as one string.`,
      );
    }
  }
}
