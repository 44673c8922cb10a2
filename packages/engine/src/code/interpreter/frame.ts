import type { ArrowFunctionExpression, Function as FunctionNode } from "oxc-parser";
import type { Caller } from "../library/model.ts";
import { type Labels, NO_LABELS } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import type { Condition, Phase, Source, Span } from "../model/source.ts";
import { NOTHING, type OwnFunction, type Value } from "../model/value.ts";
import type { Scope } from "./scope.ts";
import type { Watcher } from "./watcher.ts";

export type Routine = FunctionNode | ArrowFunctionExpression;

/** What has been done with one function of the source, over all the closures made from it. */
export interface History {
  runs: number;
  /** It has run with nothing assumed about its arguments. */
  isCovered: boolean;
  /** One of its runs did something that the rules could care about. */
  hasEffects: boolean;
  /** One of its runs gave a function, or called one that it was given, as a bundler's module wrappers do. */
  isWrapper: boolean;
  /** One of its runs made a text or a library's name out of a constant text, as a decoder or a getter of settings does. */
  mapsText: boolean;
  /** The place of the argument that it gave back unchanged when it was last given a text, or -1. */
  givesBack: number;
  /** It is a bundle's `require`. Not known until it is called like one. */
  isLoader: boolean | undefined;
  /** So far it has only been called by name, and each of those calls was followed. */
  isPrivate: boolean;
}

export class Closure implements OwnFunction {
  readonly node: Routine;
  readonly unit: Unit;
  readonly scope: Scope;
  readonly history: History;
  home: Value;
  isGetter = false;
  /** How many of its runs have begun and not ended. */
  active = 0;
  /** The earliest phase in which it has run. */
  phase: Phase | undefined = undefined;
  /** What it gives when nothing is known of its arguments. */
  result: Value | undefined = undefined;
  /** What it gave for each kind of labelled arguments. */
  results: Map<string, Value> | undefined = undefined;

  constructor(node: Routine, frame: Frame, history: History) {
    this.node = node;
    this.unit = frame.unit;
    this.scope = frame.scope;
    this.history = history;
    this.home = frame.self;
  }

  get isArrow(): boolean {
    return this.node.type === "ArrowFunctionExpression";
  }
}

/** The state that all the code of one source shares. */
export interface Unit {
  run: Run;
  session: Session;
  source: Source;
  watcher: Watcher | undefined;
  isPython: boolean;
  /** Run as a program, not imported. */
  isMain: boolean;
  /** The phase of the functions that nothing was seen to call. */
  idlePhase: Phase;
  scope: Scope;
  module: Value;
  histories: Map<Routine, History>;
  /** The first closure made from each function, in order. */
  closures: Closure[];
  /** A function left labelled data, or replaced a constant, in a place that outlives its own run. */
  hasChangedState: boolean;
  hexNames: number;
  /** Where the modules of a bundle stand, and the function that loads them. */
  bundle: { scope: Scope; loader: Value } | undefined;
}

/** The state that all units of one artifact share. */
export interface Session {
  depth: number;
  regions: number;
  /** Listeners for the end of a stream, which run after those for its data. */
  deferred: (() => void)[];
  /** Calls that were nested too deeply to follow on the spot. */
  postponed: (() => void)[];
  /** Units that may have functions still to be read. */
  units: Unit[];
  /** The scope of the latest plain call. */
  scope?: Scope;
  watcher?: Watcher;
}

/** One run of a function or of a file's top level. */
export class Frame implements Caller {
  readonly unit: Unit;
  readonly run: Run;
  readonly functionScope: Scope;
  readonly self: Value;
  readonly args: Value[];
  readonly firstRegion: number;
  scope: Scope;
  /** Changes on entering code that may or may not run. */
  region: number;
  result: Value = NOTHING;
  /** The labels of what it has thrown. */
  thrown: Labels = NO_LABELS;
  /** Goes up whenever a variable gets data that matters, in code that may not run. */
  taints = 0;
  /** Conditions with known values decide, as they must for a decoder's output to be worked out. */
  isFolding = false;
  /** In a branch that folding ruled out: it is still read, but leaves constants as they are. */
  isRuledOut = false;

  constructor(unit: Unit, scope: Scope, self: Value, args: Value[]) {
    this.unit = unit;
    this.run = unit.run;
    this.functionScope = scope;
    this.scope = scope;
    this.self = self;
    this.args = args;
    this.region = ++unit.session.regions;
    this.firstRegion = this.region;
  }

  get isPython(): boolean {
    return this.unit.isPython;
  }

  get isCertain(): boolean {
    return this.isFolding || this.region === this.firstRegion;
  }

  /** Points the run's next fact at a node. */
  at(node: Span): void {
    this.run.source = this.unit.source;
    this.run.span = node;
  }

  /** Enters code that may not run. Gives the region to go back to. */
  branch(): number {
    const outer = this.region;
    this.region = ++this.unit.session.regions;
    return outer;
  }

  /** Notes that what follows depends on a test. Gives the condition to go back to. */
  dependOn(span: Span): Condition | undefined {
    const outer = this.run.conditions;
    this.run.conditions = { source: this.unit.source, span, outer };
    if (this.run.facts.isInHandler) {
      this.run.at(this.unit.source, span.start, span.end);
      this.run.record("tool-test", {});
    }
    return outer;
  }

  declare(name: string, value: Value, scope: Scope): void {
    scope.declare(name, value, this.region);
  }

  textOf(node: { start: number; end: number }): string {
    return this.unit.source.text.slice(node.start, node.end);
  }
}
