import { Unreadable } from "../../limits.ts";

export { Unreadable };

export class OutOfTime extends Unreadable {
  constructor() {
    super("the deadline passed");
  }
}

export const OUT_OF_BUDGET = "too complex to follow within the work budget";

/**
 * Every piece of code is read once, free. Reading it again costs its length in characters, and code earns in
 * proportion to its own length, so the work is linear and the result does not depend on the machine's speed.
 */
export class Budget {
  /** For working out constants. Without it a value is cut. */
  #folding = 300_000;
  /** For following data that matters. Without it the file is reported as not fully read. */
  #following = 8_000_000;
  /** For calls with ordinary constants that folding left out. Without it the result is cut. */
  #redoing = 150_000;
  #ticks = 0;
  readonly #deadline: number;

  constructor(deadline = Number.POSITIVE_INFINITY) {
    this.#deadline = deadline;
  }

  /** Each file gets something of its own, so that one file cannot starve the next. */
  earn(length: number): void {
    this.#folding = Math.max(this.#folding, Math.min(length * 20, 20_000)) + length / 8;
    this.#following = Math.max(this.#following, Math.min(length * 50, 200_000)) + length * 4;
    this.#redoing = Math.max(this.#redoing, Math.min(length, 10_000));
  }

  mayFold(cost: number): boolean {
    if (this.#folding <= 0) return false;
    this.#folding -= cost;
    return true;
  }

  /** For work that cannot be stopped half way. */
  mayFoldAll(cost: number): boolean {
    return cost <= Math.max(this.#folding, 0) && (cost <= 0 || this.mayFold(cost));
  }

  mayFollow(cost: number): boolean {
    if (this.#following <= 0) return false;
    this.#following -= cost;
    return true;
  }

  /** As `mayFollow`, but spends nothing unless there is enough for all of it. */
  mayFollowAll(cost: number): boolean {
    return cost <= this.#following && this.mayFollow(cost);
  }

  mayRedo(cost: number): boolean {
    if (this.#redoing <= 0) return false;
    this.#redoing -= cost;
    return true;
  }

  /** Cheap enough to call for every statement. */
  tick(): void {
    if ((++this.#ticks & 0x3ff) === 0) this.checkDeadline();
  }

  checkDeadline(): void {
    if (Date.now() > this.#deadline) throw new OutOfTime();
  }
}
