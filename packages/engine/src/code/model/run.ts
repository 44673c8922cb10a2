import type { Member } from "@cupel/contract";
import { hardLimit } from "../../limits.ts";
import { type Budget, OUT_OF_BUDGET } from "./budget.ts";
import { type Fact, type FactKinds, Facts } from "./facts.ts";
import type { Label, LabelKind } from "./labels.ts";
import type { Condition, Language, Phase, Site, Source, Span } from "./source.ts";
import type { Value } from "./value.ts";

export type Capability =
  "network" | "process" | "filesystem" | "environment" | "install_script" | "dynamic_code" | "native_code";

export const ACTIONS: Record<Capability, number> = {
  network: 1,
  process: 2,
  filesystem: 4,
  dynamic_code: 8,
  native_code: 16,
  environment: 0,
  install_script: 0,
};

const MOST_FACTS_OF_A_KIND = hardLimit(200_000, OUT_OF_BUDGET);

/** The state that all languages share while one artifact is followed. */
export abstract class Run {
  readonly facts = new Facts();
  readonly capabilities = new Set<Capability>();
  /** Path to reason. */
  readonly unread = new Map<string, string>();
  /** What the code has written so far, by normalised path. */
  readonly written = new Map<string, Value>();
  /** Some of that is known text or came from somewhere that matters, so loading it would tell something. */
  hasWrittenCode = false;
  /** What the code has put on the global object. */
  readonly globals = new Map<string, Value>();
  /** For each kind of use, the cuts and collections that were searched, with their size then. */
  readonly searched = new Map<string, WeakMap<object, number>>();
  readonly budget: Budget;

  phase: Phase = "called";
  /** The folder, within the artifact, against which commands resolve their paths. */
  folder = "";
  /** Set once a command has changed to a folder outside the artifact. */
  outerFolder: string | undefined;
  /** Goes up whenever code does something that the rules could care about. */
  effects = 0;
  /** The bits of what the current call of a library has used, leaving out its callbacks. */
  actions = 0;
  commandDepth = 0;
  /** The arguments of the script that a command is starting. */
  scriptArguments: Value[] = [];
  /** The file that last read the clipboard. */
  clipboardReader: string | undefined;
  /** The answer to the latest request. */
  lastAnswer: Label | undefined;
  /** A socket that the standard streams were redirected to. */
  redirectedTo: Label | undefined;

  source: Source = { file: "", text: "", language: "shell", line: 1 };
  /** Often a syntax node. Nodes have many shapes, which makes reading a position slow, so that waits until needed. */
  span: Span = { start: 0, end: 0 };

  /** The latest test on the way to the current code, in this function and in those that called it. */
  conditions: Condition | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get site(): Site {
    return { source: this.source, start: this.span.start, end: this.span.end };
  }

  at(source: Source, start: number, end: number): void {
    this.source = source;
    this.span = { start, end };
  }

  label(kind: LabelKind, detail = ""): Label {
    return { kind, detail, site: this.site, narrowed: false, whole: undefined, isOfInput: false, isHidden: false };
  }

  record<Kind extends keyof FactKinds>(kind: Kind, fields: FactKinds[Kind]): void {
    const facts = this.facts.of(kind);
    if (MOST_FACTS_OF_A_KIND.allows(facts.length, this)) facts.push({ ...fields, ...this.#occasion() } as Fact<Kind>);
  }

  #occasion(): object {
    return { site: this.site, phase: this.phase, conditions: this.conditions };
  }

  uses(capability: Capability): void {
    this.effects++;
    this.actions |= ACTIONS[capability];
    this.capabilities.add(capability);
  }

  giveUp(reason = OUT_OF_BUDGET, file = this.source.file): void {
    if (!this.unread.has(file)) this.unread.set(file, reason);
  }

  // What follows is all that library models and shell commands can ask of the interpreter.

  /** Runs a task when the current function has been read to its end. */
  abstract later(task: () => void): void;
  /** Calls a function of the analyzed code. */
  abstract call(callee: Value, args: Value[], self?: Value): Value;
  /** What `object[key]` gives. */
  abstract member(object: Value, key: Value): Value;
  /** Runs a program with its arguments. Gives what it prints. */
  abstract runCommand(words: Value[], input?: Value): Value;
  /** Analyzes code that the current code holds as text. Gives its output. */
  abstract runText(language: Language, code: Value, input?: Value): Value;
  /** Analyzes a member as a program that the current code starts. */
  abstract runMember(member: Member, language?: Language): void;
  /** Analyzes a member as a module that the current code loads by its path. */
  abstract importMember(member: Member, language: Language): Value;
  /** Analyzes the script that package.json's `bin` gives for a command, if any. */
  abstract runBin(name: string): void;
  /** What `require` or `import` gives for a name. */
  abstract importModule(name: string, language: Language): Value;
  /** The member that a path in the analyzed code means, if any. */
  abstract memberAt(path: string, language?: Language): Member | undefined;
  /** Analyzes one of package.json's scripts. */
  abstract runScript(name: string): void;
}
