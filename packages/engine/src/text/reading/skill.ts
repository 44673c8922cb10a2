import type { AgentDocument } from "./document.ts";
import { type FrontMatter, splitFrontMatter } from "./front-matter.ts";
import { jsonStrings } from "./json-strings.ts";
import { markdownPassages } from "./markdown.ts";
import { normalize } from "./normalize.ts";
import { type Line, linesOf, type Passage } from "./passage.ts";

const LONGEST_PURPOSE = 600;

function* hookPassages(hooks: Line[]): Generator<Passage> {
  for (const { text, line } of hooks) {
    const lines = [...linesOf(text, (index) => line + index)];
    yield { lines, form: "code", automatic: true, block: { language: "sh", text, line } };
  }
}

function* passagesOf(frontMatter: FrontMatter | undefined, body: Line[]): Generator<Passage> {
  yield* hookPassages(frontMatter?.hooks ?? []);
  yield* markdownPassages(frontMatter?.lines ?? []);
  yield* markdownPassages(body);
}

/** A skill, an agent instruction file or a server's instructions. */
export function proseDocument(text: string, author: AgentDocument["author"]): AgentDocument {
  const lines = [...linesOf(text, (index) => index + 1)];
  const { frontMatter, body } = author === "skill" ? splitFrontMatter(lines) : { frontMatter: undefined, body: lines };
  const opening = frontMatter?.purpose ?? body.find((line) => line.text.trim() !== "")?.text.split(". ")[0] ?? "";
  return {
    author,
    purpose: normalize(opening.slice(0, LONGEST_PURPOSE)).toLowerCase(),
    parameters: new Set(),
    frontMatter,
    passages: passagesOf(frontMatter, body),
  };
}

/** An agent's JSON settings, of which the hooks run by themselves and the switches can lift permission checks. */
export function settingsDocument(json: string): AgentDocument {
  const hooks: Line[] = [];
  const switches: Passage[] = [];
  for (const { text, line, isKey, path } of jsonStrings(json)) {
    if (isKey) continue;
    const key = path.at(-1);
    if (key === "command" && path.includes("hooks")) hooks.push({ text, line });
    if (key === "defaultMode") switches.push({ lines: [{ text: `${key}: ${text}`, line }], form: "code" });
  }
  return { author: "skill", purpose: "", parameters: new Set(), passages: [...hookPassages(hooks), ...switches] };
}
