// The parser recurses natively, and running out of stack there would end the process.
import { hardLimit } from "../../limits.ts";

const NESTING = hardLimit(2500, "nested too deeply");

const [PLAIN, OPENER, CLOSER, QUOTE, BACKSLASH] = [0, 1, 2, 3, 4];
const [NEWLINE, BACKTICK] = [10, 96];

const SCRATCH = Buffer.allocUnsafeSlow(1 << 22);

const KINDS = new Uint8Array(256);
for (const [chars, kind] of [
  ["([{", OPENER],
  [")]}", CLOSER],
  ["\"'`", QUOTE],
  ["\\", BACKSLASH],
] as const) {
  for (const char of chars) KINDS[char.charCodeAt(0)] = kind;
}

/** The index of the byte that ends the string which opens at `start`. */
function endOfString(bytes: Uint8Array, start: number): number {
  const quote = bytes[start];
  let index = start + 1;
  for (; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    if (byte === quote || (byte === NEWLINE && quote !== BACKTICK)) break;
    if (KINDS[byte] === BACKSLASH) index++;
  }
  return index;
}

/** Goes over bytes, which is several times as fast as going over a string's characters. */
export function checkNesting(text: string): void {
  const bytes = text.length * 3 > SCRATCH.length ? Buffer.from(text) : SCRATCH.subarray(0, SCRATCH.write(text));
  const { length } = bytes;
  let depth = 0;
  let deepest = 0;
  for (let index = 0; index < length; index++) {
    const kind = KINDS[bytes[index] as number];
    if (kind === PLAIN) continue;
    if (kind === OPENER && ++depth > deepest) deepest = depth;
    if (kind === CLOSER && depth > 0) depth--;
    else if (kind === QUOTE) index = endOfString(bytes, index);
    else if (kind === BACKSLASH) index++;
  }
  NESTING.enforce(deepest);
}
