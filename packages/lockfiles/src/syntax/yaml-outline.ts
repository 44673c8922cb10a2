import { GRAMMAR, matchEnd, unquote } from "./yaml-grammar.ts";
import { PlainNode, type YamlNode } from "./yaml-node.ts";

/** Where a scanned text's nodes lie. Nodes are numbered in the order of the text, so a subtree is a range. */
export class Outline {
  /** -1 for a document and for an item of a list. */
  readonly keyStarts: number[] = [];
  readonly lines: number[] = [];
  /** The number of the first node after this one's subtree. */
  readonly ends: number[] = [];
  /** For the few nodes whose value does not follow `key: `: where it starts, or a literal's text. */
  readonly values = new Map<number, number | string>();

  constructor(readonly text: string) {}

  add(keyStart: number, line: number): number {
    this.keyStarts.push(keyStart);
    this.lines.push(line);
    return this.ends.push(this.ends.length + 1) - 1;
  }
}

function flowChildren(text: string, open: number, line: number): YamlNode[] {
  const children: YamlNode[] = [];
  for (let at = open + 1; text[at] !== "}" && text[at] !== "]"; ) {
    let key = "";
    let end = matchEnd(GRAMMAR.flowScalar, text, at);
    if (text[open] === "{") {
      key = unquote(text, at, end);
      at = end + ": ".length;
      end = matchEnd(GRAMMAR.flowScalar, text, at);
    }
    children.push(new PlainNode(key, line, unquote(text, at, end)));
    at = text[end] === "," ? end + ", ".length : end;
  }
  return children;
}

/** A node that takes its value out of the text only when asked, as most of a lockfile is never looked at. */
export class OutlineNode implements YamlNode {
  readonly key: string;
  private readonly keyEnd: number;

  constructor(
    private readonly outline: Outline,
    private readonly index: number,
  ) {
    const start = outline.keyStarts[index] ?? -1;
    this.keyEnd = start < 0 ? -1 : matchEnd(GRAMMAR.scalar, outline.text, start);
    this.key = start < 0 ? "" : unquote(outline.text, start, this.keyEnd);
  }

  get line(): number {
    return this.outline.lines[this.index] ?? 0;
  }

  get text(): string | undefined {
    const { text } = this.outline;
    const value = this.value();
    if (typeof value !== "number") return value;
    return text[value] === "{" || text[value] === "[" ? undefined : unquote(text, value, text.indexOf("\n", value));
  }

  get children(): YamlNode[] {
    const { text, ends } = this.outline;
    const end = ends[this.index] ?? 0;
    if (end === this.index + 1) {
      const value = this.value();
      const isFlow = typeof value === "number" && (text[value] === "{" || text[value] === "[");
      return isFlow ? flowChildren(text, value, this.line) : [];
    }
    const children: YamlNode[] = [];
    for (let child = this.index + 1; child < end; child = ends[child] ?? end) {
      children.push(new OutlineNode(this.outline, child));
    }
    return children;
  }

  get(key: string): YamlNode | undefined {
    return this.children.findLast((child) => child.key === key);
  }

  private value(): number | string | undefined {
    const { text, values } = this.outline;
    const followsKey = this.keyEnd >= 0 && text[this.keyEnd] === ":" && text[this.keyEnd + 1] === " ";
    return followsKey && text[this.keyEnd + 2] !== "|" ? this.keyEnd + 2 : values.get(this.index);
  }
}
