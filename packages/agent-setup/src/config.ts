// A config holds secrets. Values of `env` and `headers` are never kept, and no message quotes the file.

import { isRecord } from "@cupel/contract/record";
import { decodeText } from "@cupel/runtime/decode";
import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { resolveServer } from "./launch/index.ts";
import type { Launch } from "./launch/launch.ts";

export interface ConfiguredServer {
  name: string;
  /** The project that a `~/.claude.json` entry is for. */
  project?: string;
  line?: number;
  launch: Launch;
}

export class ConfigError extends Error {}

interface Document {
  root: unknown;
  lineOf(path: string[]): number | undefined;
}

const ROOT_KEYS = [["mcpServers"], ["servers"], ["mcp_servers"], ["mcp", "servers"]];
const MOST_SERVERS = 1000;

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

function readJson(text: string): Document {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    throw new ConfigError(`It is not JSON: ${printParseErrorCode(error.error)} at line ${lineAt(text, error.offset)}.`);
  }
  return {
    root: tree ? getNodeValue(tree) : {},
    lineOf(path) {
      const property = tree && findNodeAtLocation(tree, path)?.parent;
      return property && lineAt(text, property.offset);
    },
  };
}

function readToml(text: string): Document {
  const headings = text.split("\n").map((line) => line.split("#", 1)[0]?.replace(/[\s"']/g, ""));
  try {
    return {
      root: parseToml(text, { integersAsBigInt: "asNeeded" }),
      lineOf: (path) => headings.indexOf(`[${path.join(".").replace(/\s/g, "")}]`) + 1 || undefined,
    };
  } catch (error) {
    throw error instanceof TomlError ? new ConfigError(`It is not TOML: see line ${error.line}.`) : error;
  }
}

function tableAt(root: unknown, path: string[]): Record<string, unknown> {
  const value = path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), root) ?? {};
  if (isRecord(value)) return value;
  if (Array.isArray(value) && value.length === 0) return {};
  throw new ConfigError(`Its "${path.at(-1)}" is not a table of servers by name.`);
}

interface Entry extends Pick<ConfiguredServer, "name" | "project"> {
  entry: unknown;
  /** The keys around it. */
  path: string[];
}

function entriesIn({ root }: Document): Entry[] {
  if (!isRecord(root)) throw new ConfigError("It is not an object.");
  const projects = isRecord(root.projects) ? Object.keys(root.projects) : [];
  const tables = [
    ...ROOT_KEYS.map((path) => ({ path, project: undefined })),
    ...projects.map((project) => ({ path: ["projects", project, "mcpServers"], project })),
  ];
  let entries = tables.flatMap(({ path, project }) =>
    Object.entries(tableAt(root, path)).map(([name, entry]) => ({ name, entry, project, path })),
  );
  // Claude Code also takes servers that stand at the top of .mcp.json, with no key around them.
  if (entries.length === 0) {
    entries = Object.entries(root)
      .filter(([, entry]) => isRecord(entry) && ("command" in entry || "url" in entry))
      .map(([name, entry]) => ({ name, entry, project: undefined, path: [] }));
  }
  if (entries.length > MOST_SERVERS) throw new ConfigError(`It lists more than ${MOST_SERVERS} servers.`);
  return entries;
}

function serversIn(document: Document): ConfiguredServer[] {
  return entriesIn(document).map(({ name, entry, project, path }) => ({
    name,
    project,
    line: document.lineOf([...path, name]),
    launch: resolveServer(entry),
  }));
}

const readDocument = (bytes: Uint8Array, fileName: string): Document =>
  (fileName.toLowerCase().endsWith(".toml") ? readToml : readJson)(decodeText(bytes));

/** The servers in any client's config. Throws a `ConfigError` for one that cannot be read. */
export function readConfig(bytes: Uint8Array, fileName: string): ConfiguredServer[] {
  try {
    return serversIn(readDocument(bytes, fileName));
  } catch (error) {
    throw error instanceof RangeError ? new ConfigError("It nests too deeply.") : error;
  }
}

/** Whether a file of any kind lists MCP servers. Other programs have `servers` too, so its name or a key must say MCP. */
export function isMcpConfig(bytes: Uint8Array, fileName: string): boolean {
  try {
    return entriesIn(readDocument(bytes, fileName)).some(({ path }) => /mcp/i.test([fileName, ...path].join()));
  } catch (error) {
    if (error instanceof ConfigError || error instanceof RangeError) return false;
    throw error;
  }
}
