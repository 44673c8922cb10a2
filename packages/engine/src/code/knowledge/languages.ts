import type { Language } from "../model/source.ts";

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.(?:[cm]?[jt]s|[jt]sx)$/i, "javascript"],
  [/\.pyw?$/i, "python"],
  [/\.(?:(?:ba|z|k)?sh|command|envrc|bashrc|zshrc)$|\.husky\/[\w-]+$/i, "shell"],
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
  const line = /^#!.*/.exec(text)?.[0];
  return line ? BY_INTERPRETER.find(([pattern]) => pattern.test(line))?.[1] : undefined;
}

export const languageOfFile = (path: string, text: string): Language | undefined =>
  languageOfShebang(text) ?? languageOfName(path);

export const OTHER_LANGUAGE = "in a language that the rules do not read";

const OTHER_EXTENSION =
  /\.(?:rb|pl|pm|php|lua|vbs|hta|applescript|scpt|go|rs|java|kt|cs|swift|c|cc|cpp|r|jl|exs?|tcl|awk|fish|nu|coffee|ipynb)$/i;
const OTHER_OPENING = /^(?:<\?php|package \w+;?\r?\n|#include [<"]|using System)/;

/** Only the usual ones. What is of no known kind at all is unread too, by the ledger. */
export const isOtherLanguage = (path: string, head: string): boolean =>
  OTHER_EXTENSION.test(path) || OTHER_OPENING.test(head) || (/^#! ?\//.test(head) && !languageOfShebang(head));
