import { Shares } from "@cupel/runtime";

export const CALLER_SHARE = 0.75;
/** For each slot that waits. Every wait that fails costs a round trip, so this holds them to 40 to 100 a second. */
const WAIT_MS = 25;

interface Waiter {
  caller: string;
  weight: number;
  end(granted: boolean): void;
}

/** A worker's slots, of which no caller gets all. The rest stay open for whoever comes next in the queue. */
export class Turns {
  private readonly shares: Shares;
  private readonly waiting = new Set<Waiter>();
  private readonly longestWaitMs: number;

  constructor(slots: number) {
    this.shares = new Shares(slots, CALLER_SHARE);
    this.longestWaitMs = WAIT_MS * slots * (1 - CALLER_SHARE);
  }

  /** False when the caller has its share and none of its jobs ends in a moment: the job should go back to the queue. */
  take(caller: string, weight: number): boolean | Promise<boolean> {
    if (this.shares.take(caller, weight)) return true;
    return new Promise((resolve) => {
      // At random, so that the slots do not all open at the same moment.
      const timer = setTimeout(() => waiter.end(false), this.longestWaitMs * (0.25 + 1.5 * Math.random()));
      const waiter: Waiter = {
        caller,
        weight,
        end: (granted) => {
          clearTimeout(timer);
          this.waiting.delete(waiter);
          resolve(granted);
        },
      };
      this.waiting.add(waiter);
    });
  }

  give(caller: string, weight: number): void {
    this.shares.give(caller, weight);
    for (const waiter of this.waiting) if (this.shares.take(waiter.caller, waiter.weight)) waiter.end(true);
  }
}
