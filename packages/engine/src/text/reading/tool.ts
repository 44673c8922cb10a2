import { softLimit } from "../../limits.ts";
import type { SourceText, SourceTool } from "../../types.ts";
import type { AgentDocument } from "./document.ts";
import { type JsonString, jsonStrings } from "./json-strings.ts";
import { markdownPassages } from "./markdown.ts";
import { normalize, wordsOf } from "./normalize.ts";
import { type Field, linesOf, type Passage } from "./passage.ts";

const INPUT_SCHEMAS = new Set<unknown>(["inputSchema", "input_schema", "parameters"]);
const VALUE_KEYS = new Set<unknown>(["default", "const", "enum", "examples", "example"]);
/** Keys and values of the schema language itself, which say nothing to an agent. */
const SCHEMA_WORDS = new Set(
  `name title description type properties required items default enum inputSchema outputSchema annotations
  additionalProperties anyOf $schema string number integer boolean object array null`.split(/\s+/),
);

const LONGEST_NAME = softLimit(200, "the rest is read, but does not count as the name or the stated job");

type ToolString = JsonString & { file?: string };

function fieldOf({ path, isKey }: JsonString): Field {
  const owner = path.lastIndexOf("properties", -2);
  const isInput = owner !== -1 && path.some((key) => INPUT_SCHEMAS.has(key));
  const parameter = isInput
    ? String(path[owner + 1])
        .slice(0, LONGEST_NAME)
        .toLowerCase()
    : undefined;
  if (isKey) return { kind: "name", parameter: owner === path.length - 2 ? parameter : undefined };
  if (path.at(-1) === "name" || path.at(-2) === "required") return { kind: "name" };
  return {
    kind: path.slice(owner === -1 ? 0 : owner + 2).some((key) => VALUE_KEYS.has(key)) ? "value" : "prose",
    parameter,
  };
}

function* passagesOf(strings: ToolString[]): Generator<Passage> {
  for (const string of strings) {
    if (SCHEMA_WORDS.has(string.text)) continue;
    const field = fieldOf(string);
    const text = field.kind === "name" ? wordsOf(string.text) : string.text;
    yield* markdownPassages(
      linesOf(text, () => string.line, string.file),
      field,
    );
  }
}

function toolOf(strings: ToolString[]): AgentDocument {
  const isOwn = ({ path, isKey }: JsonString, key: string): boolean =>
    !isKey && path.at(-1) === key && !path.some((step) => INPUT_SCHEMAS.has(step) || step === "outputSchema");
  const name = strings.find((string) => isOwn(string, "name"))?.text ?? "";
  const descriptions = strings.filter((string) => isOwn(string, "description"));
  const opening =
    (descriptions[0]?.text ?? "")
      .trim()
      .slice(0, LONGEST_NAME)
      .split(/\.\s|\n|。/)[0] ?? "";
  const first = new Set(descriptions);
  return {
    author: "server",
    name: name.slice(0, LONGEST_NAME).toLowerCase(),
    purpose: normalize(`${wordsOf(name.slice(0, LONGEST_NAME))}: ${opening}`).toLowerCase(),
    text: strings.map(({ text }) => text).join("\n"),
    parameters: new Set(strings.flatMap((string) => fieldOf(string).parameter ?? [])),
    passages: passagesOf([...descriptions, ...strings.filter((string) => !first.has(string))]),
  };
}

/** The one tool of a rendered `mcp/tools/` file. */
export const toolDocument = (json: string): AgentDocument => toolOf([...jsonStrings(json)]);

/** A tool found in source code, as the strings that it would advertise. */
export function declaredDocument({ name, file, line, descriptions, parameters }: SourceTool): AgentDocument {
  const at = (texts: SourceText[], ...path: string[]): ToolString[] =>
    texts.map((text) => ({ ...text, path, isKey: false }));
  return toolOf([
    ...at([{ text: name, file, line }], "name"),
    ...at(descriptions, "description"),
    ...parameters.flatMap(({ name: key, texts, values }) => {
      const path = ["inputSchema", "properties", key];
      const place = texts[0] ?? { file, line };
      return [
        { ...place, text: key, path, isKey: true },
        ...at(texts, ...path, "description"),
        ...at(values, ...path, "enum"),
      ];
    }),
  ]);
}

/** Which tool of a pasted list a string belongs to; -1 for the rest, such as the server's instructions. */
function toolIndex({ path }: JsonString): number {
  const index = [path[0], path[0] === "tools" && path[1], path[1] === "tools" && path[2]].find(Number.isInteger);
  return typeof index === "number" ? index : -1;
}

/** The tools of a pasted reply, array or single tool. None when the JSON is something else. */
export function toolListDocuments(json: string): AgentDocument[] {
  const tools = new Map<number, JsonString[]>();
  let isToolList = false;
  for (const string of jsonStrings(json)) {
    const index = toolIndex(string);
    if (!tools.get(index)?.push(string)) tools.set(index, [string]);
    if (string.isKey) isToolList ||= INPUT_SCHEMAS.has(string.text) || (index >= 0 && string.text === "description");
  }
  return isToolList ? [...tools.values()].map(toolOf) : [];
}
