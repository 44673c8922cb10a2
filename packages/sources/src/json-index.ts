// Finds the members of a JSON object without building them. A packument can hold thousands of manifests in tens of
// megabytes, of which a scan needs two; parsing it whole costs several times its size in memory. And an MCP server's
// tools must be passed on as written, which `JSON.parse` cannot do for large numbers or repeated keys.

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = [0x7b, 0x7d, 0x5b, 0x5d];
const SPACE = 0x20;

export interface JsonIndex {
  /** The text of each member's value. Of two members with one name the last counts, as in `JSON.parse`. */
  members: Map<string, Buffer>;
  /** The same for the object under the name that was asked for. */
  inner: Map<string, Buffer>;
}

const broken = () => new SyntaxError("Not a JSON object.");

function skipSpace(bytes: Buffer, start: number): number {
  let at = start;
  while ((bytes[at] ?? Number.NaN) <= SPACE) at++;
  return at;
}

function endOfString(bytes: Buffer, start: number): number {
  for (let at = start + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  throw broken();
}

/** Where the comma or brace after a value is. */
function endOfValue(bytes: Buffer, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = endOfString(bytes, at) - 1;
    else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) depth++;
    else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      if (depth-- === 0) return at;
    } else if (byte === COMMA && depth === 0) return at;
  }
  throw broken();
}

/** Calls `visit` at the start of each value; it returns where that value ends. Returns where the object ends. */
function walkObject(bytes: Buffer, start: number, visit: (name: string, valueStart: number) => number): number {
  if (bytes[start] !== OPEN_BRACE) throw broken();
  let at = skipSpace(bytes, start + 1);
  if (bytes[at] === CLOSE_BRACE) return at + 1;
  while (bytes[at] === QUOTE) {
    const nameEnd = endOfString(bytes, at);
    const colon = skipSpace(bytes, nameEnd);
    if (bytes[colon] !== COLON) break;
    at = skipSpace(bytes, visit(JSON.parse(bytes.toString("utf8", at, nameEnd)), skipSpace(bytes, colon + 1)));
    if (bytes[at] === CLOSE_BRACE) return at + 1;
    if (bytes[at] !== COMMA) break;
    at = skipSpace(bytes, at + 1);
  }
  throw broken();
}

/** One pass over `bytes`. Throws a `SyntaxError` unless they hold one whole object; values are not checked. */
export function indexJson(bytes: Buffer, innerName: string): JsonIndex {
  const index: JsonIndex = { members: new Map(), inner: new Map() };
  const record = (into: Map<string, Buffer>, name: string, start: number): number => {
    const end = endOfValue(bytes, start);
    into.set(name, bytes.subarray(start, end));
    return end;
  };
  const end = walkObject(bytes, skipSpace(bytes, 0), (name, start) => {
    if (name === innerName) index.inner.clear();
    if (name !== innerName || bytes[start] !== OPEN_BRACE) return record(index.members, name, start);
    return walkObject(bytes, start, (innerKey, innerStart) => record(index.inner, innerKey, innerStart));
  });
  if (skipSpace(bytes, end) !== bytes.length) throw broken();
  return index;
}
