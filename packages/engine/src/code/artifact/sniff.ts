// Tells the language of a lone text from its content. A name can add a language, never take one away.
import type { Member } from "@cupel/contract";
import { headOf } from "../../inert.ts";
import { softLimit } from "../../limits.ts";
import { isUnloadable, parseJavaScript } from "../javascript/parse.ts";
import { languageOfName, languageOfShebang } from "../knowledge/languages.ts";
import type { Budget } from "../model/budget.ts";
import type { Language } from "../model/source.ts";
import { parsePythonTree } from "../python/parse.ts";
import { textOfMember } from "./files.ts";

const COMMANDS =
  "curl|wget|sudo|bash|sh|zsh|echo|printf|cat|rm|chmod|export|eval|exec|source|cd|cp|mv|mkdir|mkfifo|tar|zip|nc|ncat|" +
  "socat|dig|nslookup|env|printenv|python3?|node|perl|npm|npx|pip3?|git|crontab|nohup|dd|base64|find|set|scp|tee|" +
  "uvx?|pipx|bunx?|pnpm|yarn|deno|docker|podman";

const SIGNS: Record<Language, RegExp> = {
  javascript:
    /^(?:(?:const|let|var) [\w${[].{0,200}=|(?:async )?function[ (*].{0,200}[({]|import .{0,200}["'];?$|export (?:default|const|function|class|\{)|module\.exports|require\(|\}\)?[;,)]|\(\(?(?:async|function|\)))|.{0,200}(?:\);|=> ?\{)$/,
  python:
    /^(?:import [\w., ]+(?:;|$)|from [\w.]+ import |(?:async )?def \w+\(|class \w+.{0,200}:$|(?:if|for|with|while|elif) .{0,200}[\])'"_]:$|(?:try|else|except.{0,80}):$|(?:print|exec|__import__)\(|(?:os|subprocess|requests|sys)\.\w)/,
  shell: new RegExp(
    `^(?:\\(?(?:/\\S{0,40}/)?(?:${COMMANDS})(?: .{0,300}[-/|$>"'~]| [-/|$>"'~]| \\S+$)|[A-Za-z_]\\w{0,60}=\\S|(?:fi|done|esac|then|do)$|if \\[|[\\w:]+\\(\\) ?\\{|\\.?/[\\w/.-]+(?: |$)|for \\w+ in .{0,200}; ?do|["$]{1,2}[{(\\w].{0,300}[|/]|[\\w.-]+ (?:-|\\|))`,
  ),
  powershell:
    /^(?:@echo off|\$\w{1,60} ?= ?\S|(?:powershell|pwsh|certutil|bitsadmin|mshta|schtasks|iex|iwr|irm|reg add)\b|\(?(?:Invoke|New|Start|Set|Get|Add|Remove)-\w+)/i,
};

const LANGUAGES = Object.keys(SIGNS) as Language[];

export interface Sniffed {
  languages: Language[];
  /** For prose: the text with all but its lines of commands blanked. Those in code fences are the text rules'. */
  commands?: string;
}

function unfencedLines(text: string): string[] {
  let isFenced = false;
  return text.split("\n").map((line) => {
    const isFence = /^\s{0,12}(?:```|~~~)/.test(line);
    if (isFence) isFenced = !isFenced;
    return isFence || isFenced ? "" : line;
  });
}

const LONGEST_SIGN = softLimit(400, "a line is told by its start; what parses is read whatever its lines show");

const shows = (language: Language, line: string): boolean =>
  SIGNS[language].test(
    line
      .trim()
      .replace(/\s{2,}/g, " ")
      .slice(0, LONGEST_SIGN),
  );

function languagesOfContent(text: string, budget: Budget): Sniffed {
  const lines = unfencedLines(text);
  const filled = lines.filter((line) => /^\s*(?:[^\s#/*]|\/\w)/.test(line));
  const counts = new Map(LANGUAGES.map((one) => [one, filled.filter((line) => shows(one, line)).length]));
  const count = (language: Language): number => counts.get(language) ?? 0;
  const most = Math.max(...counts.values());

  const isJavaScript = !parseJavaScript(text, "", false).hasErrors;
  const mayBePython = isJavaScript ? count("javascript") === 0 : /[(=]/.test(text);
  const parsing: Language[] = [
    ...(isJavaScript ? ["javascript" as const] : []),
    ...(mayBePython && isPython(text, budget) ? ["python" as const] : []),
  ];
  // A short command can parse as an expression too, as `curl -d x | sh` does.
  const likely = LANGUAGES.filter((one) => most > 0 && count(one) === most);
  const shells = likely.filter((one) => one === "shell" || one === "powershell");
  if (parsing.length > 0)
    return {
      languages: [...parsing, ...(count("javascript") + count("python") === 0 && !/\w\(/.test(text) ? shells : [])],
    };

  const isDocument = text.startsWith("---\n") || /^\s{0,12}```/m.test(text);
  if (!isDocument && most > 0 && most * 4 >= filled.length)
    return { languages: shells.length === likely.length ? shells : likely.slice(0, 1) };
  return {
    languages: [],
    commands: lines.map((line) => (/^\S/.test(line) && shows("shell", line) ? line : "")).join("\n"),
  };
}

export function sniff(name: string, text: string, budget: Budget): Sniffed {
  const declared = languageOfShebang(text);
  const found = declared ? { languages: [declared] } : languagesOfContent(text, budget);
  const named = languageOfName(name);
  return {
    ...found,
    languages: named && !found.languages.includes(named) ? [...found.languages, named] : found.languages,
  };
}

/** A bundler imports styles and pictures too. Node would run them as code, so only those that are code count. */
export const isAsset = (member: Member): boolean => !languageOfName(member.path) && isUnloadable(textOfMember(member));

/**
 * The language of a member whose name promises no code, if it is code all the same. Most such files are what they
 * say, so only those that open like code are parsed.
 */
export function disguisedLanguage(member: Member, budget: Budget): Language | undefined {
  const head = headOf(member);
  if (/^\s*[<{[]/.test(head)) return undefined;
  const lines = unfencedLines(head);
  const opensLike = (language: Language): boolean => lines.some((line) => shows(language, line));
  // A comment can push the first line of code any distance down.
  const mayBeJavaScript = opensLike("javascript") || /^\s*(?:\/[/*]|$)/.test(head);
  if (!mayBeJavaScript && !opensLike("python")) return undefined;
  const { text } = member;
  if (!text?.includes("(")) return undefined;
  if (mayBeJavaScript && !parseJavaScript(text, "", false).hasErrors) return "javascript";
  return opensLike("python") && isPython(text, budget) ? "python" : undefined;
}

/** Prose can exhaust the grammar's error recovery, which valid code does not use. */
function isPython(text: string, budget: Budget): boolean {
  return !parsePythonTree(text, budget, { stopsAtError: true }).hasErrors;
}
