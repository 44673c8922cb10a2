// What a report and `compare` get to know of the tools that a source declares.
import { createHash } from "node:crypto";
import { excerpt, plural } from "@cupel/contract";
import { byText } from "./evidence.ts";
import { displayLimit } from "./limits.ts";
import type { Analysis, DeclaredServer, SourceText, SourceTool } from "./types.ts";

const LONGEST_NAME = displayLimit(128);
const MOST_LISTED = displayLimit(5000);

const sorted = (texts: SourceText[]): string[] => texts.map(({ text }) => text).sort(byText);
const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Names and texts only, in a fixed order, so that moving or rebuilding the code changes nothing. */
function fieldsOf({ descriptions, parameters }: SourceTool): [path: string, digest: string][] {
  const named = parameters.filter(({ name, texts, values }) => name || texts.length + values.length > 0);
  const fields = named.map(({ name, texts, values }): [string, string] => [
    name ? `parameters.${name}` : "parameters",
    digestOf([sorted(texts), sorted(values)]),
  ]);
  return [["description", digestOf(sorted(descriptions))], ...fields.sort(([a], [b]) => byText(a, b))];
}

function noteOn({ tools, gaps }: DeclaredServer, isCalledServer: boolean): string | undefined {
  const [first] = gaps;
  const where = first && `${excerpt(first)}${gaps.length > 1 ? ` and ${plural(gaps.length - 1, "other file")}` : ""}`;
  const instead = "Scan the running server's tools/list reply as mcp_tools to check them all.";
  if (tools.length > MOST_LISTED)
    return `Only ${MOST_LISTED} of its ${tools.length} tools are listed. All were judged.`;
  if (where && tools.length > 0)
    return `Tools are registered in ${where} with names or texts that are only known when it runs, so this list may be inexact. ${instead}`;
  if (where) return `It registers MCP tools in ${where}, but they could not be worked out. ${instead}`;
  if (isCalledServer && tools.length === 0)
    return `It calls itself an MCP server, but no tools were found in its source; a dependency or a remote server may declare them. ${instead}`;
  return undefined;
}

type Declared = Pick<Analysis, "declaredTools" | "declaredToolsNote" | "toolFields">;

export function describeServer(server: DeclaredServer, isCalledServer: boolean): Declared {
  const note = noteOn(server, isCalledServer);
  const all = server.tools.toSorted((a, b) => byText(a.name, b.name));
  const tools = all.slice(0, MOST_LISTED).map((tool) => ({ ...tool, fields: fieldsOf(tool) }));
  const instructions = server.instructions.length > 0 ? digestOf(sorted(server.instructions)) : undefined;
  return {
    ...(note && { declaredToolsNote: note }),
    ...(tools.length > 0 && {
      declaredTools: tools.map(({ name, file, line, fields }) => ({
        name: excerpt(name, LONGEST_NAME),
        file,
        line,
        digest: digestOf([name, fields]),
      })),
    }),
    ...((tools.length > 0 || instructions) && {
      toolFields: { tools: tools.map(({ name, fields }) => ({ name, fields })), instructions },
    }),
  };
}
