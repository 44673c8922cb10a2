// Tar headers, decoded as npm decodes them, with a note wherever another extractor would decode them otherwise.
import { hasMagic } from "./entry.ts";

export const BLOCK = 512;

export type Doubt = (why: string) => void;

export interface TarHeader {
  name: string;
  flag: string;
  size: number;
  linkname: string;
}

type Field = readonly [offset: number, length: number];
const SIZE: Field = [124, 12];
const CHECKSUM: Field = [148, 8];
const CHECKSUM_FOR_NPM: Field = [148, 12];
// Mode, owner, group, size and time; then ustar's device numbers; then the times that share the prefix's room.
const BASIC_NUMBERS: Field[] = [[100, 8], [108, 8], [116, 8], SIZE, [136, 12]];
const USTAR_NUMBERS: Field[] = [...BASIC_NUMBERS, [329, 8], [337, 8]];
const ALL_NUMBERS: Field[] = [...USTAR_NUMBERS, [476, 12], [488, 12]];

const ascii = (block: Buffer, [offset, length]: Field): string => block.toString("latin1", offset, offset + length);

/** npm drops a NUL and the rest of its line only, where others drop all that follows. */
export function terminated(text: string, doubt: Doubt): string {
  const value = text.replace(/\0.*/, "");
  const end = text.indexOf("\0");
  if (end !== -1 && value.length !== end) doubt("a name goes on after its terminator");
  return value;
}

/** Octal, or base 256 when the first bit is set. NaN for a base-256 number that npm refuses. */
function numberAt(block: Buffer, field: Field): number {
  const [offset, length] = field;
  const marker = block[offset] ?? 0;
  if (marker < 0x80)
    return Number.parseInt(block.toString("utf8", offset, offset + length).replace(/\0.*/, ""), 8) || 0;
  if (marker !== 0x80 && marker !== 0xff) return Number.NaN;
  const digits = BigInt(`0x${block.toString("hex", offset + 1, offset + length)}`);
  const value = Number(marker === 0xff ? digits - 256n ** BigInt(length - 1) : digits);
  return Number.isSafeInteger(value) ? value : Number.NaN;
}

function sumOf(block: Buffer): number {
  let sum = 8 * 0x20;
  for (let at = 0; at < 148; at++) sum += block[at] as number;
  for (let at = 156; at < BLOCK; at++) sum += block[at] as number;
  return sum;
}

const hasPlainChecksum = (block: Buffer): boolean => /^ *[0-7]+[ \0]+$/.test(ascii(block, CHECKSUM));

export const hasTarChecksum = (block: Buffer): boolean =>
  block.length >= BLOCK && hasPlainChecksum(block) && sumOf(block) === numberAt(block, CHECKSUM);

/** Null for a block that npm passes over. */
export function decodeHeader(block: Buffer, doubt: Doubt): TarHeader | null {
  if (sumOf(block) !== numberAt(block, CHECKSUM_FOR_NPM)) return null;
  if (!hasPlainChecksum(block)) doubt("a checksum is not a plain number");
  const isUstar = hasMagic(block, "ustar\x0000", 257);
  const hasLongPrefix = block[475] !== 0;
  const ustarNumbers = hasLongPrefix ? USTAR_NUMBERS : ALL_NUMBERS;
  for (const field of isUstar ? ustarNumbers : BASIC_NUMBERS) {
    if ((block[field[0]] ?? 0) >= 0x80 && Number.isNaN(numberAt(block, field))) return null;
  }

  const text = (offset: number, length: number): string =>
    terminated(block.toString("utf8", offset, offset + length), doubt);
  const flag = String.fromCharCode(block[156] ?? 0);
  const linkname = text(157, 100);
  const isLink = flag === "1" || flag === "2";
  if (isLink ? linkname === "" : linkname !== "" && flag !== "x" && flag !== "g") return null;

  let name = text(0, 100);
  if (isUstar) {
    const prefix = text(345, hasLongPrefix ? 155 : 130);
    if (prefix === "" && hasLongPrefix) doubt("a name prefix goes on after its terminator");
    if (prefix !== "" || hasLongPrefix) name = `${prefix}/${name}`;
  } else if (block[345] !== 0) doubt("a header that is not ustar has a name prefix");

  const size = numberAt(block, SIZE);
  const isPlainSize = block[SIZE[0]] === 0x80 || /^ *[0-7]*[ \0]*$/.test(ascii(block, SIZE));
  if (!isPlainSize) doubt("a size is not a plain number");
  return { name, flag, size: Math.max(size, 0), linkname };
}
