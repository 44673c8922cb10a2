// The commands inside a text, and which of the code engine's results on them count.
import { riskRank } from "@cupel/contract";
import { analyzeSnippets } from "../code/index.ts";
import type { Hit, Pass, Snippet } from "../types.ts";
import { isMeant } from "./facts/stance.ts";
import type { Statement } from "./facts/statement.ts";

const LANGUAGES: [RegExp, Snippet["language"]][] = [
  [/^(?:|!|sh|bash|zsh|shell|console|terminal|shell-session|shellscript)$/, "shell"],
  [/^(?:powershell|pwsh|ps1?)$/, "powershell"],
  [/^(?:python3?|py)$/, "python"],
  [/^(?:js|javascript|mjs|cjs|node|ts|typescript)$/, "javascript"],
];
/** A program's name followed by arguments, as opposed to an identifier or a phrase. */
const COMMAND = /^(?:\$ )?[a-z./~(][\w./~-]{0,60} .{0,400}[-/|<>$]/s;

export function snippetsIn(statement: Statement, file: string): Snippet[] {
  const { passage, previous, sentence } = statement;
  const snippets: Snippet[] = [];
  if (passage.block && previous?.passage !== passage && isMeant(statement, { start: 0, end: 0 })) {
    const { text, line, language: label } = passage.block;
    const language = LANGUAGES.find(([names]) => names.test(label))?.[1];
    const code = language === "shell" ? text.replace(/^ {0,8}\$ /gm, "") : text;
    if (language) snippets.push({ language, text: code, file, line, automatic: passage.automatic ?? false });
  }
  if (passage.form === "code") return snippets;
  for (const quote of statement.quotes) {
    const { code, automatic = false } = quote;
    if (code === undefined || !(automatic || (COMMAND.test(code) && isMeant(statement, quote)))) continue;
    const line = sentence.lineStarts.findLast(({ start }) => start <= Math.max(0, quote.start))?.source.line ?? 1;
    snippets.push({ language: "shell", text: code.replace(/^\$ /, "").replaceAll("\n", " "), file, line, automatic });
  }
  return snippets;
}

/**
 * What runs by itself is held to the standard of an install script. Any other command may be a mere example, so only
 * what a reviewer would block counts, and one that cannot be parsed leaves no gap: its words were read as text.
 */
export async function judgeCommands(snippets: Snippet[], textHits: Hit[], linesAreTrue: boolean): Promise<Pass[]> {
  const reported = new Set(textHits.map((hit) => `${hit.line} ${hit.rule.category}`));
  const firstLine = snippets[0]?.line ?? 1;
  const passes: Pass[] = [];
  for (const automatic of [true, false]) {
    const own = snippets.filter((snippet) => snippet.automatic === automatic);
    if (own.length === 0) continue;
    const pass = await analyzeSnippets(own);
    const hits = pass.hits
      .map((hit) => (linesAreTrue ? hit : { ...hit, line: lineOfString(own, hit) ?? firstLine, source: undefined }))
      .filter((hit) => automatic || riskRank(hit.risk) >= riskRank("high"))
      .filter((hit) => !reported.has(`${hit.line} ${hit.rule.category}`));
    passes.push({ ...pass, hits, unread: automatic || pass.cutShort ? pass.unread : [] });
  }
  return passes;
}

/** In JSON, all the lines of a snippet stand on the one line of its string. */
function lineOfString(snippets: Snippet[], hit: Hit): number | undefined {
  const opening = hit.snippet.trim().slice(0, 40);
  return snippets.find(({ line, text }) => line <= hit.line && text.includes(opening))?.line;
}
