// Settings in JSON, TOML or YAML. They hold secrets, so no message quotes them.
import { isRecord } from "@cupel/contract/record";
import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { isNode, parseDocument } from "yaml";

export class ConfigError extends Error {}

export type Path = (string | number)[];

export interface Document {
  root: Record<string, unknown>;
  lineOf(path: Path): number | undefined;
}

type Parsed = Omit<Document, "root"> & { root: unknown };

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

function readJson(text: string): Parsed {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    throw new ConfigError(`It is not JSON: ${printParseErrorCode(error.error)} at line ${lineAt(text, error.offset)}.`);
  }
  return {
    root: tree ? getNodeValue(tree) : {},
    lineOf(path) {
      const node = tree && findNodeAtLocation(tree, path);
      return node && lineAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
    },
  };
}

function readToml(text: string): Parsed {
  const lines = text.split("\n").map((line) => line.split(/[#=]/, 1)[0]?.replace(/[\s"']/g, ""));
  try {
    return {
      root: parseToml(text, { integersAsBigInt: "asNeeded" }),
      lineOf(path) {
        const key = path.join(".").replace(/\s/g, "");
        return lines.findIndex((line) => line === key || line === `[${key}]`) + 1 || undefined;
      },
    };
  } catch (error) {
    throw error instanceof TomlError ? new ConfigError(`It is not TOML: see line ${error.line}.`) : error;
  }
}

function readYaml(text: string): Parsed {
  const document = parseDocument(text, { uniqueKeys: false, merge: true, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new ConfigError(`It is not YAML: see line ${lineAt(text, error.pos[0])}.`);
  try {
    const root: unknown = document.toJS() ?? {};
    // An alias can make a value hold itself.
    JSON.stringify(root);
    return {
      root,
      lineOf(path) {
        const node = document.getIn(path, true);
        return isNode(node) && node.range ? lineAt(text, node.range[0]) : undefined;
      },
    };
  } catch {
    throw new ConfigError("Its YAML aliases cannot be resolved.");
  }
}

/** Throws a `ConfigError` for one that cannot be read. */
export function readDocument(text: string, fileName: string): Document {
  const read = /\.toml$/i.test(fileName) ? readToml : /\.ya?ml$/i.test(fileName) ? readYaml : readJson;
  try {
    const { root, lineOf } = read(text);
    if (isRecord(root)) return { root, lineOf };
  } catch (error) {
    throw error instanceof RangeError ? new ConfigError("It nests too deeply.") : error;
  }
  throw new ConfigError("It is not an object.");
}

export interface Found {
  value: unknown;
  path: Path;
}

export function childrenOf({ value, path }: Found): Found[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return entries.map(([key, child]) => ({ value: child, path: [...path, key] }));
}

/** The values at a path such as `agent/*\/prompt`, where `*` is any key or index. */
export function valuesAt(root: unknown, pattern: string): Found[] {
  const step = (found: Found[], key: string): Found[] =>
    found.flatMap(childrenOf).filter(({ path }) => key === "*" || path.at(-1) === key);
  return pattern.split("/").reduce(step, [{ value: root, path: [] }]);
}

/** One text, or those of a list. */
export const textsIn = (value: unknown): string[] =>
  [value].flat().filter((item): item is string => typeof item === "string");
