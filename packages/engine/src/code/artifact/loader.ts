// Keeps track of which members have been read, and of how many of their syntax trees stay in memory.
import type { Member } from "@cupel/contract";
import { hardLimit, softLimit } from "../../limits.ts";
import type { EngineOptions } from "../../types.ts";
import { detach } from "../interpreter/detached.ts";
import type { Session, Unit } from "../interpreter/frame.ts";
import { exportsOf } from "../interpreter/modules.ts";
import { readRemainingFunctions } from "../interpreter/remaining.ts";
import type { Run } from "../model/run.ts";
import { isEarlier, type Language, type Phase, type Source } from "../model/source.ts";
import { cutOf, UNKNOWN, type Value, withCut } from "../model/value.ts";
import { textOfMember } from "./files.ts";

const DEEPEST_IMPORT = hardLimit(150, "imports are nested too deeply");
/** Syntax trees take some thirty times the memory of their text, so only this much text keeps its trees. */
const MOST_KEPT = softLimit(6_000_000, "trees are dropped, and a file is read again if a call to it matters");
const MOST_KEPT_AT_ONCE = softLimit(20_000_000, "the file is read later, and what it exports is cut");
/** A file this small is read again as soon as it is imported after its tree was dropped. */
const SMALL_FILE = 20_000;
const LARGEST_READ_TWICE = softLimit(1_000_000, "it keeps its tree");

export interface Start {
  phase: Phase;
  isMain: boolean;
  folder?: string;
}

interface Loaded extends Start {
  member: Member;
  language: Language;
  reads: number;
  unit?: Unit;
  /** What it exports, once its tree is dropped. */
  detached?: Value;
  isDroppedEarly?: boolean;
}

export interface Host extends Run {
  guard<Result>(file: string, task: () => Result): Result | undefined;
  /** Reads a source's top level. `onUnit` hears of its unit before any of it is read. */
  begin(source: Source, start: Start, isFirst: boolean, onUnit: (unit: Unit) => void): void;
}

export class Loader {
  /** How many imports are under way. */
  depth = 0;
  /** The length of the texts whose trees are in memory. */
  kept = 0;
  readonly #host: Host;
  readonly #session: Session;
  readonly #options: EngineOptions;
  readonly #loaded = new Map<Member, Loaded>();
  /** Imports that were too deep or too large to follow on the spot. */
  readonly #postponed: [Member, Language, Start][] = [];
  #withTrees: Loaded[] = [];

  constructor(host: Host, session: Session, options: EngineOptions) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
  }

  has(member: Member): boolean {
    return this.#loaded.has(member);
  }

  /** Reads a member unless it has been read in as grave a role, and gives what it exports. */
  load(member: Member, language: Language, start: Start): Value {
    const known = this.#loaded.get(member);
    if (known && !isEarlier(start.phase, known.phase) && (known.isMain || !start.isMain)) {
      if (known.unit) return exportsOf(known.unit);
      const isWorthIt = known.isDroppedEarly || (member.size <= SMALL_FILE && known.reads <= 2);
      if (!isWorthIt || start.isMain || this.depth === 0 || !known.detached) return known.detached ?? UNKNOWN;
    }
    if (this.#options.skip?.has(member.path) || member.bytes === null) return UNKNOWN;
    const isTooLarge = this.depth > 0 && this.kept + member.size > MOST_KEPT_AT_ONCE;
    if (!isTooLarge && DEEPEST_IMPORT.allows(this.depth, this.#host)) return this.#read(member, language, start);
    if (known?.detached && !isEarlier(start.phase, known.phase)) return known.detached;
    this.#postponed.push([member, language, start]);
    const giveUp = (): Value => {
      this.#host.giveUp();
      return UNKNOWN;
    };
    return withCut(UNKNOWN, cutOf([], giveUp));
  }

  #read(member: Member, language: Language, start: Start): Value {
    const session = this.#session;
    const reads = (this.#loaded.get(member)?.reads ?? 0) + 1;
    const loaded: Loaded = { member, language, phase: start.phase, isMain: start.isMain, reads };
    const keep = (unit: Unit): void => {
      loaded.unit = unit;
      this.#withTrees.push(loaded);
    };
    this.#loaded.set(member, loaded);
    this.#host.guard(member.path, () => {
      const source: Source = { file: member.path, text: textOfMember(member), language, line: 1 };
      const { depth } = session;
      this.depth++;
      session.depth = 0;
      try {
        this.#host.begin(source, start, reads === 1, keep);
      } finally {
        this.depth--;
        session.depth = depth;
      }
    });
    return loaded.unit ? exportsOf(loaded.unit) : UNKNOWN;
  }

  /** Reads a member that nothing in the artifact was seen to load. */
  readUnreached(member: Member, language: Language, start: Start): void {
    this.load(member, language, start);
    const loaded = this.#loaded.get(member);
    // A large file that no entry point loads is mostly a bundle that nothing will, and a kept tree slows the collector.
    const isBundle = start.phase === "called" && member.size > SMALL_FILE && member.size <= LARGEST_READ_TWICE;
    if (isBundle && loaded?.unit && loaded.reads === 1) {
      this.finish();
      this.kept -= loaded.unit.source.text.length;
      this.#drop(loaded);
      loaded.isDroppedEarly = true;
    }
    this.settle();
  }

  #drop(loaded: Loaded): void {
    const { member, language, unit } = loaded;
    if (!unit) return;
    const readAgain = (): Value => {
      const current = this.#loaded.get(member)?.unit;
      if (current) return exportsOf(current);
      if (this.#host.budget.mayFollow(member.size))
        return this.#read(member, language, { phase: loaded.phase, isMain: loaded.isMain });
      this.#host.giveUp();
      return UNKNOWN;
    };
    loaded.detached = detach(this.#host, exportsOf(unit), readAgain);
    loaded.unit = undefined;
  }

  /** Does what had to wait until no import was under way. */
  settle(): void {
    this.#host.redirectedTo = undefined;
    do {
      if (this.kept > MOST_KEPT) this.#release();
      const next = this.#postponed.pop();
      if (next) this.load(...next);
    } while (this.#postponed.length > 0 || this.kept > MOST_KEPT);
  }

  /** Reads the functions that nothing has called so far. */
  finish(): void {
    const host = this.#host;
    const { units } = this.#session;
    while (units.length > 0 || this.#postponed.length > 0) {
      for (const unit of units.splice(0).reverse()) {
        host.redirectedTo = undefined;
        if (unit.closures.length > 0) host.guard(unit.source.file, () => readRemainingFunctions(unit));
      }
      const next = this.#postponed.pop();
      if (next) this.load(...next);
    }
  }

  #release(): void {
    this.finish();
    for (const loaded of this.#withTrees) this.#drop(loaded);
    this.#withTrees = [];
    this.#session.scope = undefined;
    this.kept = 0;
  }
}
