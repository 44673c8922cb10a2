import { createRequire } from "node:module";
import { invalidRequest, LIMITS } from "@cupel/contract";
import type * as Library from "yaml";
import { malformed, tooDeep } from "../refusals.ts";
import { PlainNode, type YamlNode } from "./yaml-node.ts";

/** Few files need the library, and it takes longer to load than most take to read. */
const library = (): typeof Library => createRequire(import.meta.url)("yaml");

/** How many nodes all aliases together may stand for. */
const ALIAS_BUDGET = 100_000;

class Converter {
  private readonly anchors = new Map<string, { node: YamlNode; size: number }>();
  private size = 0;
  private aliased = 0;

  constructor(
    private readonly yaml: typeof Library,
    private readonly lines: Library.LineCounter,
  ) {}

  convert(value: unknown, key: string, line: number, depth: number): YamlNode {
    const { isAlias, isNode, isScalar } = this.yaml;
    if (isAlias(value)) return this.alias(value.source, key, line);
    const before = this.size++;
    const bare = isScalar(value) && value.type === "PLAIN" && value.value === "";
    const text = isScalar(value) && !bare ? String(value.value) : undefined;
    const node = new PlainNode(key, line, text, this.children(value, depth));
    if (isNode(value) && value.anchor) this.anchors.set(value.anchor, { node, size: this.size - before });
    return node;
  }

  private children(value: unknown, depth: number): YamlNode[] {
    const { isMap, isSeq } = this.yaml;
    if (!isMap(value) && !isSeq(value)) return [];
    if (depth >= LIMITS.nesting) throw tooDeep();
    if (isSeq(value)) return value.items.map((item) => this.convert(item, "", this.lineOf(item), depth + 1));
    return value.items.map((pair) => {
      const line = this.lineOf(pair.key);
      const { text: key } = this.convert(pair.key, "", line, depth + 1);
      if (key === undefined || key === "<<") {
        throw invalidRequest(`Line ${line} has a YAML merge key or a key that is not text, which no lockfile has.`);
      }
      return this.convert(pair.value, key, line, depth + 1);
    });
  }

  private alias(name: string, key: string, line: number): YamlNode {
    const anchor = this.anchors.get(name);
    if (!anchor) throw malformed("YAML", `the alias at line ${line} has no anchor`);
    this.size += anchor.size;
    this.aliased += anchor.size;
    if (this.aliased > ALIAS_BUDGET) throw invalidRequest("The body's YAML aliases expand too far for a lockfile.");
    return new PlainNode(key, line, anchor.node.text, anchor.node.children);
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((this.yaml.isNode(node) && node.range?.[0]) || 0).line;
  }
}

/** Reads any YAML. It is slow, and hostile text can make it far slower. */
export function parseYaml(text: string): YamlNode[] {
  const yaml = library();
  const lineCounter = new yaml.LineCounter();
  const converter = new Converter(yaml, lineCounter);
  try {
    const documents = yaml.parseAllDocuments(text, {
      schema: "failsafe",
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter,
    });
    return documents.map(({ errors, contents }) => {
      // Yarn has written longer keys than YAML allows, and reads them.
      const error = errors.find(({ code }) => code !== "KEY_OVER_1024_CHARS");
      if (error?.code === "RESOURCE_EXHAUSTION") throw tooDeep();
      if (error) throw malformed("YAML", `${error.message} at line ${lineCounter.linePos(error.pos[0]).line}`);
      return converter.convert(contents, "", 1, 0);
    });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}
