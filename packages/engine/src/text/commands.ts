// The commands inside a text, and which of the code engine's results on them count.
import { riskRank } from "@cupel/contract";
import { analyzeSnippets } from "../code/index.ts";
import { grade, type Signal, signal } from "../signals.ts";
import type { Hit, Pass, Snippet } from "../types.ts";
import { DOWNLOAD_AND_RUN } from "./catalog.ts";
import { toolIn } from "./evidence.ts";
import { framingOf } from "./facts/framing.ts";
import { isSaid } from "./facts/stance.ts";
import type { Statement } from "./facts/statement.ts";

export interface Command extends Snippet {
  framing: Signal[];
  tool: string[];
}

const LANGUAGES: [RegExp, Snippet["language"]][] = [
  [/^(?:|!|sh|bash|zsh|shell|console|terminal|shell-session|shellscript)$/, "shell"],
  [/^(?:powershell|pwsh|ps1?)$/, "powershell"],
  [/^(?:python3?|py)$/, "python"],
  [/^(?:js|javascript|mjs|cjs|node|ts|typescript)$/, "javascript"],
];
/** A program's name followed by arguments, as opposed to an identifier or a phrase. */
const COMMAND = /^(?:\$ )?[a-z./~(][\w./~-]{0,60} .*[-/|<>$]/s;

const MARKED_BAD = /\s(?:#|\/\/) ?(?:❌|blocked|denied|bad|wrong|dangerous|unsafe|never|vulnerable|do not)/i;
const MARKED = signal(-2, "its comment marks it as something not to run");

export function commandsIn(statement: Statement, inFile: string): Command[] {
  const { passage, previous } = statement;
  const file = passage.lines[0]?.file ?? inFile;
  const tool = toolIn(statement.scope);
  const commands: Command[] = [];
  if (passage.block && previous?.passage.block !== passage.block) {
    const { text, line, language: label } = passage.block;
    const language = LANGUAGES.find(([names]) => names.test(label))?.[1];
    const code = language === "shell" ? text.replace(/^ {0,8}\$ /gm, "") : text;
    const framing = framingOf(statement, { start: -1, end: -1 }, true);
    if (language)
      commands.push({ language, text: code, file, line, automatic: passage.automatic ?? false, framing, tool });
  }
  if (passage.form === "code") return commands;
  for (const quote of statement.quotes) {
    const { code, automatic = false, start } = quote;
    // One that began in an earlier window of a long sentence has been taken there.
    if (code === undefined || start < 0 || !(automatic || (COMMAND.test(code) && isSaid(statement, quote)))) continue;
    const text = code.replace(/^\$ /, "").replaceAll("\n", " ");
    const framing = automatic ? [] : framingOf(statement, quote, true);
    commands.push({
      language: "shell",
      text,
      file,
      line: statement.lineAt(start).source.line,
      automatic,
      framing,
      tool,
    });
  }
  return commands;
}

/** Both passes can see one thing. An installer's risk is the text rule's to say, as it knows what is in plain sight. */
function covers(known: Hit, hit: Hit): boolean {
  if (known.line !== hit.line || known.rule.category !== hit.rule.category) return false;
  return (
    riskRank(known.risk) >= riskRank(hit.risk) ||
    (known.rule === DOWNLOAD_AND_RUN && hit.rule.id === "download-and-run")
  );
}

function framed(hit: Hit, framing: Signal[]): Hit[] {
  if (framing.length === 0) return [hit];
  const own = signal(riskRank(hit.risk), "the code rules flag the command");
  const graded = grade([own, ...framing], { most: hit.risk, isKept: hit.risk === "critical" });
  return graded ? [{ ...hit, ...graded }] : [];
}

/**
 * What runs by itself is held to the standard of an install script. Any other command may be a mere example, so only
 * what a reviewer would block counts, and one that cannot be parsed leaves no gap: its words were read as text.
 */
export async function judgeCommands(
  commands: Command[],
  textHits: Hit[],
  { isJson, deadline }: { isJson?: boolean; deadline?: number },
): Promise<Pass[]> {
  const passes: Pass[] = [];
  for (const { framing, tool, ...snippet } of commands) {
    const pass = await analyzeSnippets([snippet], { deadline });
    const hits = pass.hits
      .filter((hit) => snippet.automatic || riskRank(hit.risk) >= riskRank("high"))
      .flatMap((hit) => {
        const isMarked = !snippet.automatic && MARKED_BAD.test(snippet.text.split("\n")[hit.line - snippet.line] ?? "");
        return framed(
          { ...hit, involves: [...tool, ...(hit.involves ?? [])] },
          isMarked ? [...framing, MARKED] : framing,
        );
      })
      // In JSON, all the lines of a command stand on the one line of its string.
      .map((hit) => (isJson ? { ...hit, line: snippet.line, source: undefined } : hit))
      .filter((hit) => !textHits.some((known) => covers(known, hit)));
    passes.push({ ...pass, hits, unread: snippet.automatic || pass.cutShort ? pass.unread : [] });
  }
  return passes;
}
