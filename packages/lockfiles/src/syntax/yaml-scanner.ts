import { type Folds, GRAMMAR, matchEnd } from "./yaml-grammar.ts";
import type { YamlNode } from "./yaml-node.ts";
import { NO_KEY, Outline, OutlineNode } from "./yaml-outline.ts";

const SPACE = 32;
const LONGEST_LINE = 65_536;
const DEEPEST = 32;

/** Checks each line against the grammar and records the tree. A node's children stand exactly two columns in. */
class Scanner {
  private readonly outline: Outline;
  private readonly documents: number[] = [];
  /** The document, then the node at each depth that the current line may belong to. */
  private readonly open: number[] = [];
  /** Whether the innermost open node has no value yet, and so may have children. */
  private mayNest = true;
  /** The shape of the current section's usual entries. */
  private fold: RegExp | undefined;
  private line = 0;
  /** Where the next line starts. */
  private next = 0;

  constructor(
    private readonly text: string,
    private readonly folds?: Folds,
  ) {
    this.outline = new Outline(text, (node) => this.unfold(node));
  }

  scan(): YamlNode[] | undefined {
    if (!this.readUntil(this.text.length)) return undefined;
    this.closeTo(0);
    return this.documents.map((index) => new OutlineNode(this.outline, index));
  }

  private unfold(node: number): number {
    const { outline, open } = this;
    this.next = outline.keyStart(node) - 2;
    this.line = outline.line(node) - 1;
    this.fold = undefined;
    this.mayNest = true;
    // The first two stand for the document and the section, and are never closed.
    open.length = 2;
    if (!this.readUntil(outline.foldEnd(node))) throw new Error(`The grammar refuses the fold at line ${this.line}.`);
    const unfolded = open[2] ?? 0;
    this.closeTo(2);
    return unfolded;
  }

  private readUntil(end: number): boolean {
    const { text } = this;
    while (this.next < end) {
      const start = this.next;
      let at = start;
      while (text.charCodeAt(at) === SPACE) at += 1;
      if (text[at] === "\n") this.endLine(at + 1);
      else if (!this.readLine(at, at - start)) return false;
    }
    return true;
  }

  private startLine(): number {
    const start = this.next;
    this.endLine(this.text.indexOf("\n", start) + 1);
    return start;
  }

  private endLine(next: number): void {
    this.next = next;
    this.line += 1;
  }

  private readLine(at: number, indent: number): boolean {
    const { text } = this;
    if (indent === 0 && text[at] !== "#") this.fold = this.folds?.get(text.slice(at, text.indexOf("\n", at)));
    const foldEnd = indent === 2 && this.fold ? matchEnd(this.fold, text, at) : -1;
    if (foldEnd > 0) return this.readFolded(at, foldEnd);
    const usualEnd = indent % 2 === 0 && this.open.length > 0 ? matchEnd(GRAMMAR.usualPair, text, at) : -1;
    if (usualEnd > 0) {
      this.endLine(usualEnd);
      if (!this.begin(at, indent / 2 + 1)) return false;
      this.mayNest = text[usualEnd - 2] === ":";
      return true;
    }
    const start = this.startLine();
    if (this.next - start > LONGEST_LINE) return false;
    if (text[at] === "#") return matchEnd(GRAMMAR.comment, text, at) > 0;
    if (indent === 0 && text.startsWith("---\n", at)) return this.startDocument();
    if (indent === 0 && text.startsWith("...", at)) return false;
    if (this.open.length === 0) this.startDocument();
    return indent % 2 === 0 && this.readNode(at, indent / 2 + 1);
  }

  private readFolded(at: number, end: number): boolean {
    this.startLine();
    if (!this.begin(at, 2)) return false;
    this.outline.fold(this.open[2] ?? 0, end);
    let { line, next } = this;
    for (; next < end; line += 1) next = this.text.indexOf("\n", next) + 1;
    [this.line, this.next] = [line, next];
    this.mayNest = false;
    return true;
  }

  private readNode(at: number, depth: number): boolean {
    const { text } = this;
    if (text[at] === "-") return text[at + 1] === " " && this.begin(NO_KEY, depth) && this.readRest(at + 2, depth);
    if (text[at] === "?") return text[at + 1] === " " && this.readLongKey(at + 2, depth);
    if (!this.begin(at, depth)) return false;
    if (matchEnd(GRAMMAR.pair, text, at) < 0) return matchEnd(GRAMMAR.literal, text, at) > 0 && this.readLiteral(depth);
    this.mayNest = text[this.next - 2] === ":";
    return true;
  }

  /** What follows `- ` or `: `: a value, or the first line of a collection. */
  private readRest(at: number, depth: number): boolean {
    if (matchEnd(GRAMMAR.value, this.text, at) < 0) return this.readNode(at, depth + 1);
    this.outline.values.set(this.open[depth] ?? 0, at);
    this.mayNest = false;
    return true;
  }

  /** A key too long for `key:` is written as `? key`, with `: value` on the next line. */
  private readLongKey(at: number, depth: number): boolean {
    const lead = `${"  ".repeat(depth - 1)}:`;
    if (matchEnd(GRAMMAR.longKey, this.text, at) < 0 || !this.text.startsWith(lead, this.next)) return false;
    if (!this.begin(at, depth)) return false;
    this.outline.longKeyEnds.set(this.open[depth] ?? 0, this.next - 1);
    const after = this.startLine() + lead.length;
    if (this.text[after] === "\n") return true;
    return this.text[after] === " " && this.next - after <= LONGEST_LINE && this.readRest(after + 1, depth);
  }

  /** pnpm writes a deprecation notice of several lines as a literal. */
  private readLiteral(depth: number): boolean {
    const { text } = this;
    const ending = text[this.next - 2] === "-" ? "" : "\n";
    const margin = "  ".repeat(depth);
    const lines: string[] = [];
    while (text[this.next] === "\n" || text.startsWith(margin, this.next)) {
      const start = this.startLine();
      lines.push(text.slice(start + margin.length, this.next - 1));
    }
    while (lines.at(-1) === "") lines.pop();
    this.outline.values.set(this.open[depth] ?? 0, lines.join("\n") + ending);
    this.mayNest = false;
    return /^\S/.test(lines[0] ?? "") && lines.every((line) => line === "" || line.trim() !== "");
  }

  private begin(keyStart: number, depth: number): boolean {
    const { open, outline } = this;
    if (depth >= open.length) {
      if (depth > open.length || depth > DEEPEST || !this.mayNest) return false;
    } else {
      const siblingIsItem = outline.keyStart(open[depth] ?? 0) === NO_KEY;
      if (siblingIsItem !== (keyStart === NO_KEY)) return false;
      this.closeTo(depth);
    }
    open.push(outline.add(keyStart, this.line));
    this.mayNest = true;
    return true;
  }

  private startDocument(): true {
    this.closeTo(0);
    const document = this.outline.add(NO_KEY, 1);
    this.documents.push(document);
    this.open.push(document);
    this.mayNest = true;
    return true;
  }

  private closeTo(depth: number): void {
    while (this.open.length > depth) this.outline.close(this.open.pop() ?? 0);
  }
}

/** The documents of YAML laid out as package managers write it, in linear time. Undefined for any other text. */
export const scanYaml = (text: string, folds?: Folds): YamlNode[] | undefined =>
  new Scanner(text.endsWith("\n") ? text : `${text}\n`, folds).scan();
