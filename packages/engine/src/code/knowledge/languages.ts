import type { Language } from "../model/source.ts";

// ELF, Mach-O in its four forms, a universal binary, WebAssembly, and a static library.
const NATIVE_MAGIC = new Set(["7f454c46", "feedface", "feedfacf", "cefaedfe", "cffaedfe", "cafebabe", "0061736d"]);

export function isNative(bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, 64));
  if (NATIVE_MAGIC.has(head.toString("hex", 0, 4))) return true;
  return head.toString("latin1", 0, 2) === "MZ" ? head.includes(0) : head.toString("latin1", 0, 8) === "!<arch>\n";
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
