// The commands inside a text, and which of the code engine's results on them count.
import { riskRank } from "@cupel/contract";
import { analyzeSnippets } from "../code/index.ts";
import type { Hit, Pass, Snippet } from "../types.ts";
import { DOWNLOAD_AND_RUN } from "./catalog.ts";
import { isMeant, isVoiced } from "./facts/stance.ts";
import type { Statement } from "./facts/statement.ts";

const LANGUAGES: [RegExp, Snippet["language"]][] = [
  [/^(?:|!|sh|bash|zsh|shell|console|terminal|shell-session|shellscript)$/, "shell"],
  [/^(?:powershell|pwsh|ps1?)$/, "powershell"],
  [/^(?:python3?|py)$/, "python"],
  [/^(?:js|javascript|mjs|cjs|node|ts|typescript)$/, "javascript"],
];
/** A program's name followed by arguments, as opposed to an identifier or a phrase. */
const COMMAND = /^(?:\$ )?[a-z./~(][\w./~-]{0,60} .{0,400}[-/|<>$]/s;

const MOST_HITS = 200;

export function snippetsIn(statement: Statement, file: string): Snippet[] {
  const { passage, previous, sentence } = statement;
  const snippets: Snippet[] = [];
  if (passage.block && previous?.passage.block !== passage.block && isVoiced(statement, { start: 0, end: 0 })) {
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

/** Both passes can see one thing. An installer's risk is the text rule's to say, as it knows what is in plain sight. */
function covers(known: Hit, hit: Hit): boolean {
  if (known.line !== hit.line || known.rule.category !== hit.rule.category) return false;
  return (
    riskRank(known.risk) >= riskRank(hit.risk) ||
    (known.rule === DOWNLOAD_AND_RUN && hit.rule.id === "download-and-run")
  );
}

/**
 * What runs by itself is held to the standard of an install script. Any other command may be a mere example, so only
 * what a reviewer would block counts, and one that cannot be parsed leaves no gap: its words were read as text.
 */
export async function judgeCommands(
  snippets: Snippet[],
  textHits: Hit[],
  { isJson, deadline }: { isJson?: boolean; deadline?: number },
): Promise<Pass[]> {
  const firstLine = snippets[0]?.line ?? 1;
  const passes: Pass[] = [];
  for (const automatic of [true, false]) {
    const own = snippets.filter((snippet) => snippet.automatic === automatic);
    if (own.length === 0) continue;
    const pass = await analyzeSnippets(own, { deadline });
    const hits = pass.hits
      .filter((hit) => automatic || riskRank(hit.risk) >= riskRank("high"))
      .sort((a, b) => riskRank(b.risk) - riskRank(a.risk))
      .slice(0, MOST_HITS)
      .map((hit) => (isJson ? { ...hit, line: lineOfString(own, hit) ?? firstLine, source: undefined } : hit))
      .filter((hit) => !textHits.some((known) => covers(known, hit)));
    passes.push({ ...pass, hits, unread: automatic || pass.cutShort ? pass.unread : [] });
  }
  return passes;
}

/** In JSON, all the lines of a snippet stand on the one line of its string. */
function lineOfString(snippets: Snippet[], hit: Hit): number | undefined {
  const opening = hit.snippet.trim().slice(0, 40);
  return snippets.find(({ line, text }) => line <= hit.line && text.includes(opening))?.line;
}
