import { isUtf8 } from "node:buffer";
import { excerpt, invalidRequest, LIMITS, MiB, type ToolFingerprint } from "@cupel/contract";
import { sha256 } from "../hash.ts";
import { type Json, parseExactly, render, tooManyTools } from "./json.ts";

export interface RenderedFile {
  path: string;
  text: string;
  bytes: Buffer;
}

export interface RenderedTools {
  files: RenderedFile[];
  fingerprint: ToolFingerprint;
  hasMorePages: boolean;
}

interface Tool {
  name: string;
  text: string;
  sha256: string;
}

const MAX_LIST_BYTES = 16 * MiB;
/** Indentation can make the rendering a hundred times the size of the list. */
const MAX_RENDERED_CHARACTERS = 32 * MiB;
const MAX_NAME = 128;

const isNull = (value: Json | undefined): boolean =>
  value === undefined || (typeof value === "object" && "literal" in value && value.literal === "null");

export function renderTools(bytes: Buffer): RenderedTools {
  const { list, instructions, hasMorePages } = readList(bytes);
  let characters = 0;
  const tools = list.map((tool, index): Tool => {
    if (!(tool instanceof Map)) throw invalidRequest(`Tool ${index + 1} of the list is not a JSON object.`);
    const pieces: string[] = [];
    render(tool, (piece) => {
      characters += piece.length;
      if (characters > MAX_RENDERED_CHARACTERS) throw tooManyTools(`${MAX_RENDERED_CHARACTERS / MiB} MiB of text`);
      pieces.push(piece);
    });
    const name = tool.get("name");
    const text = `${pieces.join("")}\n`;
    return { name: typeof name === "string" ? name : "", text, sha256: sha256(text) };
  });
  // Sorted by content, so that nothing below depends on the order in which they were listed.
  tools.sort((a, b) => Number(a.sha256 > b.sha256) - Number(a.sha256 < b.sha256));

  const files = nameFiles(tools);
  const fingerprint: ToolFingerprint = { tools: fingerprints(tools) };
  if (instructions) {
    const file = { path: "mcp/instructions.txt", text: instructions, bytes: encodeExactly(instructions) };
    files.unshift(file);
    fingerprint.instructions = sha256(file.bytes);
  }
  return { files, fingerprint, hasMorePages };
}

/** Takes a JSON-RPC reply, its `result`, or the bare array. */
function readList(bytes: Buffer): { list: Json[]; instructions: string; hasMorePages: boolean } {
  if (bytes.length > MAX_LIST_BYTES) throw tooManyTools(`${MAX_LIST_BYTES / MiB} MiB of JSON`);
  if (!isUtf8(bytes)) throw invalidRequest("The tool list is not UTF-8 text.");
  const json = parseExactly(bytes.toString().replace(/^\ufeff/, ""));
  const outer = json instanceof Map ? json : new Map<string, Json>([["tools", json]]);
  const result = outer.get("result");
  const inner = result instanceof Map ? result : new Map<string, Json>();
  const field = (key: string): Json | undefined => {
    if (outer.has(key) && inner.has(key)) throw invalidRequest(`The tool list has "${key}" twice. Give it once.`);
    return inner.get(key) ?? outer.get(key);
  };

  const list = field("tools");
  if (!Array.isArray(list)) {
    throw invalidRequest('No tool list was found. Send the reply to tools/list, {"tools": [...]} or the bare array.');
  }
  if (list.length > LIMITS.members) throw tooManyTools(`${LIMITS.members} tools`);
  const instructions = field("instructions");
  if (typeof instructions !== "string" && !isNull(instructions))
    throw invalidRequest('"instructions" must be a string.');
  return {
    list,
    instructions: typeof instructions === "string" ? instructions : "",
    hasMorePages: !isNull(field("nextCursor")),
  };
}

function groupBy(tools: Tool[], keyOf: (tool: Tool) => string): [string, Tool[]][] {
  const groups = new Map<string, Tool[]>();
  for (const tool of tools) {
    const key = keyOf(tool);
    const group = groups.get(key) ?? [];
    group.push(tool);
    groups.set(key, group);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The real name is in the text, so the file's name only has to be safe and unique. */
function nameFiles(tools: Tool[]): RenderedFile[] {
  const stemOf = ({ name }: Tool): string => name.slice(0, MAX_NAME).replace(/[^\w.-]/g, "_") || "_";
  return groupBy(tools, stemOf).flatMap(([stem, group]) =>
    group.map(({ text }, index) => ({
      path: `mcp/tools/${stem}${index === 0 ? "" : `~${index + 1}`}.txt`,
      text,
      bytes: Buffer.from(text),
    })),
  );
}

/** Tools that share a name share an entry, which changes when any of them does. */
function fingerprints(tools: Tool[]): Record<string, string> {
  return Object.fromEntries(
    groupBy(tools, ({ name }) => excerpt(name, MAX_NAME)).map(([name, group]) => {
      const digests = group.map((tool) => tool.sha256).join("\n");
      return [name, group.length === 1 ? digests : sha256(digests)];
    }),
  );
}

/** UTF-8, but a lone surrogate keeps its own three bytes rather than becoming U+FFFD like every other. */
function encodeExactly(text: string): Buffer {
  const bytes = Buffer.from(text);
  let [index, offset] = [0, 0];
  for (const match of text.matchAll(/\p{Cs}/gu)) {
    offset += Buffer.byteLength(text.slice(index, match.index));
    const unit = text.charCodeAt(match.index);
    bytes.set([0xed, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)], offset);
    [index, offset] = [match.index + 1, offset + 3];
  }
  return bytes;
}
