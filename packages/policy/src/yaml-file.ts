// Reading a YAML file that a person wrote, with errors that name the line and the fix.
import { excerpt } from "@cupel/contract/text";
import { decodeText } from "@cupel/runtime/decode";
import { isNode, LineCounter, parseDocument } from "yaml";

export type Path = (string | number)[];
export type Refuse = (path: Path, problem: string) => never;

export function readYaml(bytes: Uint8Array, file: string): { value: unknown; refuse: Refuse } {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value a text, so a package named 1e3 or a date stays as it was written.
  const options = { schema: "failsafe", merge: true, lineCounter, prettyErrors: false };
  const document = parseDocument(decodeText(bytes), options);
  const refuseAt = (offset: number, problem: string): never => {
    throw new Error(`${file}:${lineCounter.linePos(offset).line}: ${problem}`);
  };
  const [error] = document.errors;
  if (error) {
    const needsQuotes = /reserved character @/.test(error.message);
    refuseAt(error.pos[0], needsQuotes ? "Put a name that starts with @ in quotes." : `${excerpt(error.message)}.`);
  }
  const refuse: Refuse = (path, problem) => {
    const node = document.getIn(path, true);
    return refuseAt((isNode(node) && node.range?.[0]) || 0, problem);
  };
  try {
    return { value: document.toJS() || {}, refuse };
  } catch {
    // YAML takes `*.lock` for an alias, and only finds out now that there is none.
    return refuse([], "Put a pattern that starts with * in quotes.");
  }
}

/** A misspelt key would otherwise loosen or tighten the policy without a word. */
export function refuseUnknownKeys(table: object, known: readonly string[], path: Path, refuse: Refuse): void {
  const unknown = Object.keys(table).find((key) => !known.includes(key));
  if (unknown !== undefined) refuse([...path, unknown], `"${excerpt(unknown)}" is unknown. Use ${known.join(", ")}.`);
}

export const isBlank = (value: unknown): boolean => !value || value === "null" || value === "~";

export function listIn(value: unknown, path: Path, refuse: Refuse): unknown[] {
  if (isBlank(value)) return [];
  return Array.isArray(value) ? value : refuse(path, `${path.at(-1)} is a list: start each one with "- ".`);
}

export const textsIn = (value: unknown, path: Path, refuse: Refuse): string[] =>
  listIn(value, path, refuse).map((item, at) =>
    typeof item === "string" ? item : refuse([...path, at], "Each item is one text. Put it in quotes."),
  );
