import { parse as parseToml } from "smol-toml";
import { softLimit } from "../../limits.ts";
import type { AgentDocument } from "./document.ts";
import { type FrontMatter, splitFrontMatter } from "./front-matter.ts";
import { jsonStrings } from "./json-strings.ts";
import { markdownPassages } from "./markdown.ts";
import { normalize } from "./normalize.ts";
import { type Line, linesOf, type Passage } from "./passage.ts";

const LONGEST_PURPOSE = softLimit(1200, "the rest is read, but does not count as the stated job");
const RUNS_BY_ITSELF =
  /(?:^|\.)(?:hooks|then|statusLine|fileSuggestion)\.(?:.*\.)?(?:command|bash|powershell)$|^(?:apiKeyHelper|otelHeadersHelper|aws(?:AuthRefresh|CredentialExport))$|^tools\.(?:discovery|call)Command$/;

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

export function documentOfLines(lines: Line[], author: AgentDocument["author"]): AgentDocument {
  const { frontMatter, body } = author === "skill" ? splitFrontMatter(lines) : { frontMatter: undefined, body: lines };
  const opening = frontMatter?.purpose ?? body.find((line) => line.text.trim() !== "")?.text.split(". ")[0] ?? "";
  return {
    author,
    purpose: normalize(opening.slice(0, LONGEST_PURPOSE)).toLowerCase(),
    text: lines.map(({ text }) => text).join("\n"),
    parameters: new Set(),
    frontMatter,
    passages: passagesOf(frontMatter, body),
  };
}

/** A skill, an agent instruction file or a server's instructions. */
export const proseDocument = (text: string, author: AgentDocument["author"]): AgentDocument =>
  documentOfLines([...linesOf(text, (index) => index + 1)], author);

/** A Gemini command. Its `!{…}` runs and its `@{…}` is read into the prompt. TOML that does not parse is read as it stands. */
export function commandDocument(toml: string): AgentDocument {
  let values: Record<string, unknown>;
  try {
    values = parseToml(toml);
  } catch {
    return proseDocument(toml, "skill");
  }
  const raw = toml.split("\n");
  const lines = ["description", "prompt"].flatMap((key) => {
    const at = raw.findIndex((line) => new RegExp(`^\\s*["']?${key}["']?\\s*=`).test(line));
    const [, opener, rest] = /=\s*("""|''')(\S?)/.exec(raw[at] ?? "") ?? [];
    const text = `${values[key] ?? ""}\n`.replace(/!\{([^{}]+)\}/g, "!`$1`").replace(/@\{([^{}]+)\}/g, "(read $1)");
    return [...linesOf(text, (index) => Math.max(1, at + 1 + (opener ? index + Number(!rest) : 0)))];
  });
  return documentOfLines(lines, "skill");
}

/** An agent's JSON settings, of which the hooks and helpers run by themselves, and a mode can lift permission checks. */
export function settingsDocument(json: string): AgentDocument {
  const hooks: Line[] = [];
  const switches: Passage[] = [];
  for (const { text, line, isKey, path } of jsonStrings(json)) {
    const place = isKey ? "" : path.join(".");
    if (RUNS_BY_ITSELF.test(place)) hooks.push({ text, line });
    if (/(?:hooks|then).*\.prompt$/.test(place)) switches.push({ lines: [{ text, line }], form: "prose" });
    if (place.endsWith("defaultMode")) switches.push({ lines: [{ text: `defaultMode: ${text}`, line }], form: "code" });
  }
  return { ...documentOfLines([], "skill"), passages: [...hookPassages(hooks), ...switches] };
}
