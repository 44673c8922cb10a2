/** A key or a string value of a JSON text. */
export interface JsonString {
  text: string;
  line: number;
  isKey: boolean;
  /** The keys and indexes that lead to it; only the first two dozen and the last few when it is deeper. */
  path: (string | number)[];
}

const HEAD_OF_PATH = 24;
const TAIL_OF_PATH = 4;

export function isJson(text: string): boolean {
  // An exception costs more than reading a short text does.
  if (!/^\s*[[{n]/.test(text)) return false;
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** Every string of valid JSON with its line, which `JSON.parse` does not give. A repeated key is kept too. */
export function* jsonStrings(json: string): Generator<JsonString> {
  const path: (string | number)[] = [];
  let line = 1;
  let isKey = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    const last = path.at(-1);
    if (char === "\n") line++;
    else if (char === "{" || char === "[") {
      isKey = char === "{";
      path.push(isKey ? "" : 0);
    } else if (char === "}" || char === "]") path.pop();
    else if (char === ",") {
      isKey = typeof last === "string";
      if (typeof last === "number") path[path.length - 1] = last + 1;
    } else if (char === '"') {
      const end = endOfString(json, at);
      const text: string = JSON.parse(json.slice(at, end));
      if (isKey) path[path.length - 1] = text;
      const tail = path.slice(Math.max(HEAD_OF_PATH, path.length - TAIL_OF_PATH));
      yield { text, line, isKey, path: [...path.slice(0, HEAD_OF_PATH), ...tail] };
      isKey = false;
      at = end - 1;
    }
  }
}
