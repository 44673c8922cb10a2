import { GRAMMAR, matchEnd, unquote } from "./yaml-grammar.ts";
import { PlainNode, type YamlNode } from "./yaml-node.ts";

/** The key start of a document, and of an item of a list. */
export const NO_KEY = -1;

const [KEY_START, LINE, END, FOLD_END, FIELDS] = [0, 1, 2, 3, 4];
const TYPICAL_LINE = 24;

/** Where a scanned text's nodes lie. Nodes are numbered in the order of the text, so a subtree is a range. */
export class Outline {
  /** For the few nodes whose value does not follow `key: `: where it starts, or a literal's text. */
  readonly values = new Map<number, number | string>();
  /** Where the keys that stand alone after `? ` end. */
  readonly longKeyEnds = new Map<number, number>();
  private nodes: Int32Array;
  private count = 0;

  /** `unfold` outlines a folded node after all others, and gives its new number. */
  constructor(
    readonly text: string,
    readonly unfold: (node: number) => number,
  ) {
    this.nodes = new Int32Array(FIELDS * Math.ceil(1 + text.length / TYPICAL_LINE));
  }

  add(keyStart: number, line: number): number {
    if (this.count * FIELDS === this.nodes.length) {
      const full = this.nodes;
      this.nodes = new Int32Array(full.length * 2);
      this.nodes.set(full);
    }
    this.nodes[this.count * FIELDS + KEY_START] = keyStart;
    this.nodes[this.count * FIELDS + LINE] = line;
    return this.count++;
  }

  /** Says that the node has all its children. */
  close(node: number): void {
    this.nodes[node * FIELDS + END] = this.count;
  }

  /** Says that the text up to `end` is the node's, and is not outlined. */
  fold(node: number, end: number): void {
    this.nodes[node * FIELDS + FOLD_END] = end;
  }

  /** 0 for a node that is not folded. */
  foldEnd(node: number): number {
    return this.nodes[node * FIELDS + FOLD_END] as number;
  }

  keyStart(node: number): number {
    return this.nodes[node * FIELDS + KEY_START] as number;
  }

  line(node: number): number {
    return this.nodes[node * FIELDS + LINE] as number;
  }

  /** The number of the first node after this one's subtree. */
  end(node: number): number {
    return this.nodes[node * FIELDS + END] as number;
  }
}

// The scanner has checked the text, so what follows only has to find where things end.

const isQuote = (char: string | undefined): boolean => char === "'" || char === '"';
const opensFlow = (char: string | undefined): boolean => char === "{" || char === "[";

function keyEnd(text: string, start: number): number {
  if (isQuote(text[start])) return matchEnd(GRAMMAR.quoted, text, start);
  let colon = text.indexOf(":", start);
  while (text[colon + 1] !== " " && text[colon + 1] !== "\n") colon = text.indexOf(":", colon + 1);
  return colon;
}

function flowChildren(text: string, open: number, line: number): YamlNode[] {
  const items = text.slice(open + 1, text.indexOf("\n", open) - 1);
  const children: YamlNode[] = [];
  for (let at = 0; at < items.length; ) {
    let key = "";
    if (text[open] === "{") {
      const colon = keyEnd(items, at);
      key = unquote(items, at, colon);
      at = colon + ": ".length;
    }
    const found = isQuote(items[at]) ? matchEnd(GRAMMAR.quoted, items, at) : items.indexOf(",", at);
    const end = found < 0 ? items.length : found;
    children.push(new PlainNode(key, line, unquote(items, at, end)));
    at = end + ", ".length;
  }
  return children;
}

const nodeAt = (outline: Outline, index: number): YamlNode =>
  outline.foldEnd(index) > 0 ? new FoldedNode(outline, index) : new OutlineNode(outline, index);

/** An entry that is outlined only when its children are asked for, which takes a hit. */
class FoldedNode implements YamlNode {
  readonly key: string;
  readonly text = undefined;
  private readonly keyEnd: number;
  private unfolded: YamlNode | undefined;

  constructor(
    private readonly outline: Outline,
    private readonly index: number,
  ) {
    const start = outline.keyStart(index);
    // A usual key holds no colon.
    this.keyEnd = outline.text.indexOf(":", start);
    this.key = unquote(outline.text, start, this.keyEnd);
  }

  get line(): number {
    return this.outline.line(this.index);
  }

  get folded(): string {
    return this.outline.text.slice(this.keyEnd + ":\n".length, this.outline.foldEnd(this.index));
  }

  get children(): readonly YamlNode[] {
    return this.opened().children;
  }

  get(key: string): YamlNode | undefined {
    return this.opened().get(key);
  }

  private opened(): YamlNode {
    this.unfolded ??= new OutlineNode(this.outline, this.outline.unfold(this.index));
    return this.unfolded;
  }
}

/** A node that takes its value out of the text only when asked, as most of a lockfile is never looked at. */
export class OutlineNode implements YamlNode {
  readonly key: string;
  private readonly keyEnd: number;

  constructor(
    private readonly outline: Outline,
    private readonly index: number,
  ) {
    const { text } = outline;
    const start = outline.keyStart(index);
    if (start === NO_KEY) this.keyEnd = NO_KEY;
    else this.keyEnd = (start > 1 && text[start - 2] === "?" && outline.longKeyEnds.get(index)) || keyEnd(text, start);
    this.key = start === NO_KEY ? "" : unquote(text, start, this.keyEnd);
  }

  get line(): number {
    return this.outline.line(this.index);
  }

  get text(): string | undefined {
    const { text } = this.outline;
    const value = this.value();
    if (typeof value !== "number") return value;
    return opensFlow(text[value]) ? undefined : unquote(text, value, text.indexOf("\n", value));
  }

  get children(): YamlNode[] {
    const { outline, index } = this;
    const end = outline.end(index);
    if (end === index + 1) {
      const value = this.value();
      const isFlow = typeof value === "number" && opensFlow(outline.text[value]);
      return isFlow ? flowChildren(outline.text, value, this.line) : [];
    }
    let count = 0;
    for (let child = index + 1; child < end; child = outline.end(child)) count += 1;
    const children = new Array<YamlNode>(count);
    for (let child = index + 1, at = 0; child < end; child = outline.end(child)) {
      children[at++] = nodeAt(outline, child);
    }
    return children;
  }

  get(key: string): YamlNode | undefined {
    const { outline, index } = this;
    const end = outline.end(index);
    if (end === index + 1) return this.children.findLast((child) => child.key === key);
    let found: YamlNode | undefined;
    for (let child = index + 1; child < end; child = outline.end(child)) {
      const first = outline.text[outline.keyStart(child)];
      if (first !== key[0] && !isQuote(first)) continue;
      const node = nodeAt(outline, child);
      if (node.key === key) found = node;
    }
    return found;
  }

  written(key: string): string | undefined {
    const { outline, index } = this;
    const { text } = outline;
    let found = NO_KEY;
    for (let child = index + 1; child < outline.end(index); child = outline.end(child)) {
      const start = outline.keyStart(child);
      if (isQuote(text[start]) || text[start - 2] === "?") return undefined;
      if (text[start] === key[0] && text.startsWith(key, start) && keyEnd(text, start) === start + key.length) {
        found = start + key.length + ": ".length;
      }
    }
    return found === NO_KEY || text[found - 1] === "\n" ? undefined : text.slice(found, text.indexOf("\n", found));
  }

  private value(): number | string | undefined {
    const { text, values } = this.outline;
    const followsKey = this.keyEnd !== NO_KEY && text[this.keyEnd] === ":" && text[this.keyEnd + 1] === " ";
    return followsKey && text[this.keyEnd + 2] !== "|" ? this.keyEnd + 2 : values.get(this.index);
  }
}
