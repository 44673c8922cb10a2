import type { Language } from "../model/source.ts";

// ELF, Mach-O in its four forms, a universal binary, WebAssembly, and a static library.
const NATIVE_MAGIC = new Set([
  0x7f454c46, 0xfeedface, 0xfeedfacf, 0xcefaedfe, 0xcffaedfe, 0xcafebabe, 0x0061736d, 0x213c6172,
]);

export function isNative(bytes: Uint8Array): boolean {
  const [a = 0, b = 0, c = 0, d = 0] = [bytes[0], bytes[1], bytes[2], bytes[3]];
  const isForWindows = a === 0x4d && b === 0x5a;
  if (!isForWindows && !NATIVE_MAGIC.has(((a << 24) | (b << 16) | (c << 8) | d) >>> 0)) return false;
  // Text can start with "MZ" or "!<ar" too.
  if (a === 0x21) return Buffer.from(bytes.subarray(0, 8)).toString("latin1") === "!<arch>\n";
  return !isForWindows || bytes.subarray(0, 64).includes(0);
}

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.(?:[cm]?[jt]s|[jt]sx)$/i, "javascript"],
  [/\.pyw?$/i, "python"],
  [/\.(?:(?:ba|z|k)?sh|command)$/i, "shell"],
  [/\.(?:psm?1|bat|cmd)$/i, "powershell"],
];

const BY_INTERPRETER: [RegExp, Language][] = [
  [/\b(?:node|nodejs|bun|deno|tsx|ts-node|zx)\b/, "javascript"],
  [/\b(?:python|uv run)/, "python"],
  [/\b(?:ba|z|da|k|a)?sh\b/, "shell"],
  [/\bpwsh\b/, "powershell"],
];

export const languageOfName = (path: string): Language | undefined =>
  BY_EXTENSION.find(([pattern]) => pattern.test(path))?.[1];

export function languageOfShebang(text: string): Language | undefined {
  const line = /^#!.*/.exec(text.slice(0, 200))?.[0];
  return line ? BY_INTERPRETER.find(([pattern]) => pattern.test(line))?.[1] : undefined;
}

export const languageOfFile = (path: string, text: string): Language | undefined =>
  languageOfShebang(text) ?? languageOfName(path);

export const OTHER_LANGUAGE = "in a language that the rules do not read";

const OTHER_EXTENSION = /\.(?:rb|pl|pm|php|lua|vbs|hta|applescript|scpt|go|rs|java|kt|cs|swift|c|cc|cpp)$/i;
const OTHER_OPENING =
  /^(?:#!.{0,80}\b(?:perl|ruby|php|lua|osascript)|<\?php|package \w+;?\r?\n|#include [<"]|using System)/;

export const isOtherLanguage = (path: string, head: string): boolean =>
  OTHER_EXTENSION.test(path) || OTHER_OPENING.test(head);
