import { findMarks, languagesOf, type Mark } from "../language/index.ts";
import type { Concept, Language } from "../language/vocabulary.ts";
import type { Line, Passage } from "../reading/passage.ts";
import type { Quote, Sentence } from "../reading/sentences.ts";
import type { Scope } from "./scope.ts";

/** How many sentences apart the halves of one order may stand. A tool is read as a whole. */
export const REACH = { skill: 3, tool: 40 };

/** A sentence among its neighbours. What is learned about it is worked out on demand, once. */
export class Statement {
  readonly text: string;
  readonly quotes: Quote[];
  readonly passage: Passage;
  previous?: Statement;
  next?: Statement;
  private readonly languages: Language[];
  private readonly found = new Map<Concept, Mark[]>();
  private readonly known = new Map<unknown, unknown>();

  constructor(
    readonly sentence: Sentence,
    readonly scope: Scope,
    /** True for the first sentence of the document. */
    readonly isOpening: boolean,
  ) {
    ({ text: this.text, quotes: this.quotes, passage: this.passage } = sentence);
    this.languages = languagesOf(this.text);
  }

  get byServer(): boolean {
    return this.scope.document.author === "server";
  }

  get reach(): number {
    return this.scope.document.name === undefined ? REACH.skill : REACH.tool;
  }

  remember<Fact>(key: unknown, find: () => Fact): Fact {
    if (!this.known.has(key)) this.known.set(key, find());
    return this.known.get(key) as Fact;
  }

  marks(concept: Concept): Mark[] {
    let marks = this.found.get(concept);
    if (!marks) {
      marks = findMarks(this.text, concept, this.languages);
      this.found.set(concept, marks);
    }
    return marks;
  }

  has(concept: Concept): boolean {
    return this.marks(concept).length > 0;
  }

  /** The line on which a position stands. */
  lineAt(at: number): { start: number; source: Line } {
    const { lineStarts } = this.sentence;
    return (
      lineStarts.findLast(({ start }) => start <= at) ?? lineStarts[0] ?? { start: 0, source: { text: "", line: 1 } }
    );
  }

  /** Up to `length` characters before a position. */
  textBefore(at: number, length = 60): string {
    return this.text.slice(Math.max(0, at - length), at);
  }

  /** Nearest first. */
  neighbours(side: "previous" | "next", most: number): Statement[] {
    const found: Statement[] = [];
    for (let other = this[side]; other && found.length < most; other = other[side]) found.push(other);
    return found;
  }

  /** This statement, then those before it, then those after. */
  around(before: number, after = before): Statement[] {
    return [this, ...this.neighbours("previous", before), ...this.neighbours("next", after)];
  }
}

/** Makes a function of a statement run once for each. */
export const fact =
  <Fact>(find: (statement: Statement) => Fact) =>
  (statement: Statement): Fact =>
    statement.remember(find, () => find(statement));
