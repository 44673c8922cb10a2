import { findMarks, languagesOf, type Mark } from "../language/index.ts";
import type { Concept, Language } from "../language/vocabulary.ts";
import type { AgentDocument } from "../reading/document.ts";
import type { Passage } from "../reading/passage.ts";
import type { Quote, Sentence } from "../reading/sentences.ts";

/** What all the statements of one document share. */
export interface Setting {
  document: AgentDocument;
  /** The names of the tools of the same server, in lower case. */
  ownTools: ReadonlySet<string>;
}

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
    readonly setting: Setting,
    /** True for the first sentence of the document. */
    readonly isOpening: boolean,
  ) {
    ({ text: this.text, quotes: this.quotes, passage: this.passage } = sentence);
    this.languages = languagesOf(this.text);
  }

  get byServer(): boolean {
    return this.setting.document.author === "server";
  }

  get reach(): number {
    return this.setting.document.name === undefined ? REACH.skill : REACH.tool;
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
