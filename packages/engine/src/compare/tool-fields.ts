import { createHash } from "node:crypto";
import { type Member, nestsTooDeep } from "@cupel/contract";
import { displayLimit, softLimit } from "../limits.ts";
import type { ToolFields } from "./types.ts";

const TOOL_FILE = /^mcp\/tools\/(.+)\.txt$/s;
/** Deep enough for `inputSchema.properties.<name>.description`. */
const DEPTH = 4;
const MOST_FIELDS = softLimit(400, "fields are folded into their parents, whose digests cover them");
const LONGEST_KEY = displayLimit(100);
const DIGEST_LENGTH = displayLimit(32);
const WHOLE_TOOL = "(whole tool)";

type Field = [path: string, digest: string];

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, DIGEST_LENGTH);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Odd keys are quoted, so that the key "a.b" and the key "b" inside "a" get different paths. */
function step(key: string): string {
  if (key.length > LONGEST_KEY) return JSON.stringify(`${key.slice(0, LONGEST_KEY)}…${digest(key)}`);
  return /^[\w$-]+$/.test(key) ? key : JSON.stringify(key);
}

function flatten(value: unknown, path: string, depth: number): Field[] {
  const entries = isObject(value) && depth > 0 ? Object.entries(value) : [];
  if (entries.length === 0) return [[path || WHOLE_TOOL, digest(JSON.stringify(value))]];
  return entries.flatMap(([key, item]) => flatten(item, path ? `${path}.${step(key)}` : step(key), depth - 1));
}

function parseTool(text: string | null): Record<string, unknown> | undefined {
  try {
    const tool: unknown = JSON.parse(text ?? "");
    return isObject(tool) && !nestsTooDeep(tool) ? tool : undefined;
  } catch {
    return undefined;
  }
}

function fieldsOf(tool: Record<string, unknown>): Field[] {
  for (let depth = DEPTH; ; depth--) {
    const fields = flatten(tool, "", depth);
    if (fields.length <= MOST_FIELDS) return fields;
  }
}

/** A digest for each field of each MCP tool, or undefined when the members hold no tool set. */
export function toolFields(members: Member[]): ToolFields | undefined {
  const digestsByTool = new Map<string, Map<string, string[]>>();
  let instructions: string | undefined;
  for (const member of members) {
    if (member.role !== "member") continue;
    if (member.path === "mcp/instructions.txt") instructions = member.sha256;
    const fileName = TOOL_FILE.exec(member.path)?.[1];
    if (fileName === undefined) continue;

    const tool = parseTool(member.text);
    const name = typeof tool?.name === "string" ? tool.name : fileName;
    const fields: Field[] = tool ? fieldsOf(tool) : [[WHOLE_TOOL, member.sha256]];
    // Tools that share a name are folded into one entry, in which any of them changing shows.
    const digests = digestsByTool.get(name) ?? new Map<string, string[]>();
    digestsByTool.set(name, digests);
    for (const [path, value] of fields) {
      if (!digests.get(path)?.push(value)) digests.set(path, [value]);
    }
  }
  if (digestsByTool.size === 0 && instructions === undefined) return undefined;

  const tools = [...digestsByTool].map(([name, digests]) => ({
    name,
    fields: [...digests].map(([path, values]): Field => [path, digest(values.sort().join())]),
  }));
  return instructions === undefined ? { tools } : { tools, instructions };
}
