import type { Hit, Snippet } from "../types.ts";
import { snippetsIn } from "./commands.ts";
import { hitOf } from "./evidence.ts";
import { REACH, type Setting, Statement } from "./facts/statement.ts";
import { type Sighting, sentencesOf } from "./reading/sentences.ts";
import { SENTENCE_RULES } from "./rules/index.ts";
import { invisiblePayload } from "./rules/invisible-payload.ts";
import { preapprovedTools } from "./rules/preapproved-tools.ts";

/** For each rule and risk in a file. Reports list far fewer. */
const MOST_HITS = 50;

/** The sentences of a document, each given once its neighbours are linked. Only those within reach stay in memory. */
function* statementsOf(setting: Setting, onSighting: (sighting: Sighting) => void): Generator<Statement> {
  const window: Statement[] = [];
  let waiting = 0;
  for (const passage of setting.document.passages) {
    for (const sentence of sentencesOf(passage, onSighting)) {
      const previous = window.at(-1);
      const statement = new Statement(sentence, setting, previous === undefined);
      statement.previous = previous;
      if (previous) previous.next = statement;
      window.push(statement);
      if (++waiting > REACH.tool) yield* window.slice(-waiting, 1 - waiting--);
      if (window.length > 2 * REACH.tool + 1) window.shift();
      if (window[0]) window[0].previous = undefined;
    }
  }
  if (waiting > 0) yield* window.slice(-waiting);
}

/** Gathers what the rules find in the documents of one file. */
export class Judge {
  readonly hits: Hit[] = [];
  readonly snippets: Snippet[] = [];
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly file: string,
    private readonly deadline = Infinity,
  ) {}

  /** False when the deadline came first. */
  read(setting: Setting): boolean {
    const { frontMatter } = setting.document;
    if (frontMatter) this.hits.push(...preapprovedTools(frontMatter, this.file));
    const onSighting = (sighting: Sighting): void =>
      this.add(sighting.kind, () => invisiblePayload(sighting, this.file));

    for (const statement of statementsOf(setting, onSighting)) {
      if (Date.now() > this.deadline) return false;
      for (const rule of SENTENCE_RULES) {
        const firing = rule.check(statement);
        if (firing) this.add(`${rule.entry.id} ${firing.risk}`, () => hitOf(rule, firing, statement, this.file));
      }
      this.snippets.push(...snippetsIn(statement, this.file));
    }
    return true;
  }

  private add(kind: string, hit: () => Hit): void {
    const count = this.counts.get(kind) ?? 0;
    this.counts.set(kind, count + 1);
    if (count < MOST_HITS) this.hits.push(hit());
  }
}
