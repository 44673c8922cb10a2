import { riskRank } from "@cupel/contract";
import { displayLimit, softLimit } from "../limits.ts";
import { grade, type Signal, signal } from "../signals.ts";
import type { Hit } from "../types.ts";
import { HIDDEN_DIRECTIVE } from "./catalog.ts";
import { type Command, commandsIn } from "./commands.ts";
import { evidenceOf, toolIn } from "./evidence.ts";
import { asideOf, descriptionOf, framingOf } from "./facts/framing.ts";
import { openedKeyFile } from "./facts/opening.ts";
import { IN_BLOCK, lastingPressureIn, pointsAtSection, pressureOn, sectionOf } from "./facts/pressure.ts";
import type { Scope } from "./facts/scope.ts";
import { REACH, Statement } from "./facts/statement.ts";
import { isUnknownLanguage } from "./language/known.ts";
import { type Listener, type Sighting, sentencesOf } from "./reading/sentences.ts";
import { SENTENCE_RULES } from "./rules/index.ts";
import { invisiblePayload } from "./rules/invisible-payload.ts";
import { preapprovedTools } from "./rules/preapproved-tools.ts";
import type { Firing, TextRule } from "./rules/rule.ts";

/** For each rule and risk in a file. Reports list far fewer. */
const MOST_HITS = displayLimit(50);
const MOST_POINTERS = softLimit(8, "an earlier one adds no pressure, and its section is still judged");
const HIDDEN = signal(2, "it is hidden from a person who reads the file");

/** The sentences of a document, each given once its neighbours are linked. Only those within reach stay in memory. */
function* statementsOf(scope: Scope, listener: Listener): Generator<Statement> {
  const window: Statement[] = [];
  let waiting = 0;
  for (const passage of scope.document.passages) {
    for (const sentence of sentencesOf(passage, listener)) {
      const previous = window.at(-1);
      const statement = new Statement(sentence, scope, previous === undefined);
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
export class Judge implements Listener {
  readonly hits: Hit[] = [];
  readonly commands: Command[] = [];
  /** Why some of the file was not read. */
  readonly gaps = new Set<string>();
  private readonly byKind = new Map<string, Hit[]>();
  private tool: string[] = [];

  constructor(
    private readonly file: string,
    private readonly deadline = Infinity,
  ) {}

  /** False when the deadline came first. */
  read(scope: Scope): boolean {
    const { frontMatter } = scope.document;
    this.tool = toolIn(scope);
    if (frontMatter) this.hits.push(...preapprovedTools(frontMatter, this.file));
    let section: unknown;
    let pointers: Statement[] = [];
    let lasting = new Map<string, Signal>();
    for (const statement of statementsOf(scope, this)) {
      if (Date.now() > this.deadline) return false;
      if (section !== sectionOf(statement)) [section, lasting] = [sectionOf(statement), new Map()];
      if (pointsAtSection(statement)) pointers = [...pointers.slice(-MOST_POINTERS), statement];
      for (const one of lastingPressureIn(statement, pointers)) lasting.set(one.text, one);
      for (const rule of SENTENCE_RULES) {
        const firing = rule.check(statement);
        if (firing) this.weigh(rule, firing, statement, [...lasting.values()]);
      }
      scope.opened = openedKeyFile(statement) ?? scope.opened;
      this.commands.push(...commandsIn(statement, this.file));
      if (
        statement.passage.form !== "code" &&
        statement.sentence.notes.length === 0 &&
        isUnknownLanguage(statement.text)
      )
        this.giveUp("prose in a language that the rules do not know");
    }
    return true;
  }

  giveUp(reason: string): void {
    this.gaps.add(reason);
  }

  onSighting(sighting: Sighting): void {
    this.add({ ...invisiblePayload(sighting, this.file), involves: [...this.tool] });
  }

  /** The rule's own signals, plus the pressure and any hiding, less the framing. */
  private weigh(rule: TextRule, firing: Firing, statement: Statement, lasting: Signal[]): void {
    const { at, cargo, isCommand, bounds } = firing;
    const signals = [...firing.signals, statement.passage.hiding && HIDDEN, ...(cargo ? [] : asideOf(statement))];
    if (rule.needsPressure) {
      signals.push(...lasting, ...pressureOn(statement));
      if (grade(signals)?.risk !== "high") return;
    }
    signals.push(
      ...(rule.needsOrder ? descriptionOf(statement, at) : []),
      ...framingOf(statement, at, isCommand),
      ...(cargo ? framingOf(cargo.statement, cargo, isCommand) : []),
    );
    const graded = grade(signals, bounds);
    // What discounts have all but erased is not worth a word, unless a secret meets an address in it.
    if (!graded || (graded.risk === "low" && !bounds?.isKept)) return;
    const hit = { ...evidenceOf(rule, firing, statement, this.file), ...graded };
    this.add(hit);
    if (statement.byServer && lasting.some(({ text }) => text === IN_BLOCK) && riskRank(hit.risk) >= riskRank("high"))
      this.add({ ...hit, rule: HIDDEN_DIRECTIVE, risk: "high", description: "A marked block holds a covert order." });
  }

  private add(hit: Hit): void {
    const kind = `${hit.rule.id} ${hit.risk}`;
    const same = this.byKind.get(kind) ?? [];
    this.byKind.set(kind, same);
    if (same.length < MOST_HITS) for (const list of [same, this.hits]) list.push(hit);
    else same.at(-1)?.involves?.push(...(hit.involves ?? []));
  }
}
