// The three surfaces that programs are written against, as the built product shows them and as they were committed.
import { readFileSync, writeFileSync } from "node:fs";
import { startSystem } from "@cupel/testing/system";
import { commandBreaks, type McpTool, type OpenApi, openApiBreaks, toolBreaks } from "./breaks.ts";
import { type CommandLine, readCommandLine } from "./command-line.ts";

export interface Surfaces {
  openapi: OpenApi;
  "mcp-tools": McpTool[];
  "command-line": CommandLine;
}

const NAMES = ["openapi", "mcp-tools", "command-line"] as const;

const fileOf = (name: keyof Surfaces): URL => new URL(`../fixtures/${name}.json`, import.meta.url);

export async function builtSurfaces(): Promise<Surfaces> {
  const system = await startSystem({ services: ["gateway"], env: { CUPEL_BASE_URL: "https://cupel.example.com" } });
  try {
    const list = { jsonrpc: "2.0", id: 1, method: "tools/list" };
    return {
      openapi: (await system.get<OpenApi>("/openapi.json")).body,
      "mcp-tools": (await system.post<{ result: { tools: McpTool[] } }>("/mcp", list)).body.result.tools,
      "command-line": await readCommandLine(async (words) => (await system.cupel([...words, "--help"])).stdout),
    };
  } finally {
    await system.close();
  }
}

export const readSnapshots = (): Surfaces =>
  Object.assign({}, ...NAMES.map((name) => ({ [name]: JSON.parse(readFileSync(fileOf(name), "utf8")) })));

export function writeSnapshots(surfaces: Surfaces): void {
  for (const name of NAMES) writeFileSync(fileOf(name), `${JSON.stringify(surfaces[name], null, 2)}\n`);
}

export const breaksBetween = (before: Surfaces, after: Surfaces): string[] => [
  ...openApiBreaks(before.openapi, after.openapi),
  ...toolBreaks(before["mcp-tools"], after["mcp-tools"]),
  ...commandBreaks(before["command-line"], after["command-line"]),
];
