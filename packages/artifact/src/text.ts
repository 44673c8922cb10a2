// Whether a file is text is decided by what an interpreter would do with it, not by what an editor would show.
import { isUtf8 } from "node:buffer";
import { hasMagic } from "./formats/entry.ts";

const RUN_OR_OBEYED = /\.([cm]?[jt]sx?|py|pyw|pth|sh|bash|zsh|ps1|psm1|bat|cmd|vbs|rb|pl|php|gypi?|json|md|mdc)$/i;
const SHELL_NAME = /\.(sh|bash|zsh)$/i;
const SHELL_SHEBANG = /^#![^\n]*\b(ba|da|z|k)?sh\b/;
const TOOL_TEXT = /^mcp\/.*\.txt$/;
// Before its first odd byte, a script has to open a comment or a string to hold it.
const SCRIPT_OPENING = /^(\xef\xbb\xbf)?(#!|(?!!<arch>|%PDF)[\t\n\r -~]*(\/[*/]|[=(] *['"`]))/;
const TEXT_OPENING = /^(?!!<arch>|%PDF)[\t\n\r -~]{48}/;
const HEAD_BYTES = 128;
const UTF16_SAMPLE_BYTES = 4096;
const SHORTEST_PLAIN_LINE = 12;
const FEW_CONTROL_BYTES = 0.02;

/** The text of a file, or null if it is binary. A container is text only if it is also meant to be run. */
export function decodeText(bytes: Buffer, path: string, isContainer: boolean): string | null {
  // An archive of such files has the hash of a tool list, so they must read as they would there.
  if (TOOL_TEXT.test(path)) return bytes.toString();
  const isValid = isUtf8(bytes);
  if (isValid && !bytes.includes(0)) return withoutBom(bytes.toString());
  const wide = decodeWide(bytes);
  if (wide !== null) return wide;

  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  const isScript = SCRIPT_OPENING.test(head) || (RUN_OR_OBEYED.test(path) && !onlyNamedLikeCode(bytes));
  if (!isScript && (isContainer || !(TEXT_OPENING.test(head) || hasFewControlBytes(bytes, isValid)))) return null;

  const text = isValid ? bytes.toString() : decodeDamaged(bytes);
  // A shell drops NUL bytes, so they could split a command's name unseen.
  return withoutBom(SHELL_NAME.test(path) || SHELL_SHEBANG.test(head) ? text.replaceAll("\0", "") : text);
}

const withoutBom = (text: string): string => (text.startsWith("\ufeff") ? text.slice(1) : text);

/** macOS's `._name` files, executables, and video in `.ts` files: no interpreter gets past their first bytes. */
function onlyNamedLikeCode(bytes: Buffer): boolean {
  const isVideo = bytes[0] === 0x47 && bytes[1] === 0x40 && bytes[188] === 0x47;
  return isVideo || hasMagic(bytes, "\0\x05\x16\x07") || hasMagic(bytes, "\x7fELF");
}

/** Compressed data is about a tenth control bytes, and other binary formats are more. */
function hasFewControlBytes(bytes: Buffer, isValidUtf8: boolean): boolean {
  const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 32 && byte !== 27);
  // Padding a script with NUL bytes keeps it valid UTF-8, which real binary data seldom is.
  if (isValidUtf8 && !bytes.subarray(0, 4).some(isControl)) return true;
  let allowed = Math.max(bytes.length * FEW_CONTROL_BYTES, bytes.subarray(0, 8).some(isControl) ? 0 : 2);
  for (let at = 0; at < bytes.length; at++) {
    if (isControl(bytes[at] as number) && --allowed < 0) return false;
  }
  return true;
}

/** One bad byte must not turn the rest of a UTF-8 file, invisible characters included, into Latin-1. */
function decodeDamaged(bytes: Buffer): string {
  const text = bytes.toString();
  return /[\u0080-\ufffc]/.test(text) ? text : bytes.toString("latin1");
}

/** UTF-16, or UTF-32 with a byte order mark, or null. */
function decodeWide(bytes: Buffer): string | null {
  const isUtf32 = hasMagic(bytes, "\xff\xfe\0\0") || hasMagic(bytes, "\0\0\xfe\xff");
  const isBigEndian = hasMagic(bytes, "\xfe\xff") || hasMagic(bytes, "\0\0\xfe\xff");
  const order = isBigEndian ? "big" : hasMagic(bytes, "\xff\xfe") ? "little" : guessByteOrder(bytes);
  if (!order) return null;

  const units = bytes.subarray(0, bytes.length - (bytes.length % 2));
  const text = (order === "big" ? Buffer.from(units).swap16() : units).toString("utf16le");
  return withoutBom(isUtf32 ? text.replaceAll("\0", "") : text) + plainLinesIn(bytes);
}

/** A shell would still run ASCII lines (with a blank, `$` or `(`) in a UTF-16 file, where they would read as Chinese. */
function plainLinesIn(bytes: Buffer): string {
  const lines = Buffer.allocUnsafe(bytes.length + 1);
  let [length, start, looksLikeCommand] = [0, 0, false];
  for (let at = 0; at <= bytes.length; at++) {
    const byte = at < bytes.length ? (bytes[at] as number) : 0;
    if (byte === 0x20 || byte === 0x09 || byte === 0x24 || byte === 0x28) looksLikeCommand = true;
    else if (byte !== 0x0a && (byte < 0x20 || byte > 0x7e)) {
      if (looksLikeCommand && at - start >= SHORTEST_PLAIN_LINE) {
        lines[length++] = 0x0a;
        while (start < at) lines[length++] = bytes[start++] as number;
      }
      start = at + 1;
      looksLikeCommand = false;
    }
  }
  return lines.toString("latin1", 0, length);
}

/** Without a byte order mark, UTF-16 shows as printable ASCII with a NUL beside each character. */
function guessByteOrder(bytes: Buffer): "little" | "big" | null {
  const units = Math.min(bytes.length, UTF16_SAMPLE_BYTES) >> 1;
  for (const order of ["little", "big"] as const) {
    let [printable, control] = [0, 0];
    for (let index = 0; index < units; index++) {
      const unit = order === "little" ? bytes.readUInt16LE(2 * index) : bytes.readUInt16BE(2 * index);
      if (unit < 9 || (unit > 13 && unit < 32)) control++;
      else if (unit < 127) printable++;
    }
    // A script that opens in ASCII and pads a comment with wide text is still that script.
    const opensInAscii = /^[\t\n\r -~]{4}|^(#!|\/[*/])/.test(bytes.toString("latin1", 0, 4));
    if (!opensInAscii && printable > units / 2 && control <= units * FEW_CONTROL_BYTES) return order;
  }
  return null;
}
