// The MCP servers in any client's settings.
import { isRecord } from "@cupel/contract/record";
import { decodeText } from "@cupel/runtime/decode";
import { ConfigError, childrenOf, type Document, type Found, readDocument, valuesAt } from "./documents.ts";

export interface ServerEntry extends Found {
  name: string;
  /** The project that a `~/.claude.json` entry is for. */
  project?: string;
}

const TABLES = [
  ...["mcpServers", "servers", "mcp_servers", "mcp-servers", "context_servers", "projects/*/mcpServers"],
  ...["mcp/servers", "mcp.servers", "amp.mcpServers", "settings/mcp/servers", "settings/mcp.servers"],
  "experimental/modelContextProtocolServers",
];
const MOST_SERVERS = 1000;

const looksLikeServer = ({ value }: Found): boolean => isRecord(value) && ("command" in value || "url" in value);

/** A list holds entries with a `name`, tables of one entry, or the names of servers that are set up elsewhere. */
function entriesOfList(list: Found): ServerEntry[] {
  return childrenOf(list).flatMap((item): ServerEntry[] => {
    const { value, path } = item;
    if (typeof value === "string") return [];
    const inner = childrenOf(item);
    const isTable = inner.length > 0 && inner.every(looksLikeServer);
    if (isTable) return inner.map((entry) => ({ ...entry, name: String(entry.path.at(-1)) }));
    return [{ ...item, name: isRecord(value) && typeof value.name === "string" ? value.name : `${path.at(-1)}` }];
  });
}

function entriesOf(table: Found): ServerEntry[] {
  const { value, path } = table;
  if (Array.isArray(value)) return entriesOfList(table);
  // A plugin's manifest may give the path of a file instead.
  if (!isRecord(value) && value !== null && typeof value !== "string") {
    throw new ConfigError(`Its "${path.at(-1)}" is not a table of servers by name.`);
  }
  const project = path[0] === "projects" ? String(path[1]) : undefined;
  return childrenOf(table).map((entry) => ({ ...entry, name: String(entry.path.at(-1)), project }));
}

/** `mayBeBare`: servers may stand at the top of the file, with no key around them, as in `.mcp.json`. */
export function serversIn({ root }: Document, mayBeBare: boolean): ServerEntry[] {
  const loose = (pattern: string): ServerEntry[] =>
    valuesAt(root, pattern)
      .filter(looksLikeServer)
      .map((entry) => ({ ...entry, name: String(entry.path.at(-1)) }));
  const listed = [...TABLES.flatMap((pattern) => valuesAt(root, pattern)).flatMap(entriesOf), ...loose("mcp/*")];
  const entries = listed.length === 0 && mayBeBare ? loose("*") : listed;
  if (entries.length > MOST_SERVERS) throw new ConfigError(`It lists more than ${MOST_SERVERS} servers.`);
  return entries;
}

/** Whether a file of any kind lists MCP servers. Other programs have `servers` too, so its name or a key must say MCP. */
export function isMcpConfig(bytes: Uint8Array, fileName: string): boolean {
  try {
    const entries = serversIn(readDocument(decodeText(bytes), fileName), true);
    return entries.some(({ path }) => /mcp|context_servers/i.test([fileName, ...path.slice(0, -1)].join()));
  } catch (error) {
    if (error instanceof ConfigError) return false;
    throw error;
  }
}
