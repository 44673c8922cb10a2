import { Shares } from "@cupel/runtime";
import { CALLER_SHARE } from "./turns.ts";

/** The scans in flight at one gateway. A caller's first scans go ahead of another's hundredth. */
export class Admission {
  private readonly shares: Shares;
  /** For each caller, how many of its scans are at each rank. */
  private readonly ranks = new Map<string, number[]>();

  constructor(most: number) {
    this.shares = new Shares(most, CALLER_SHARE);
  }

  /** 0 for a caller's first two scans, and one more at 8, 32 and 128. Never below one in flight, which would starve it. */
  nextRank(caller: string): number {
    const byNumber = Math.ceil(Math.log2((this.shares.heldBy(caller) + 1) / 2) / 2);
    return Math.max(0, byNumber, this.ranks.get(caller)?.findLastIndex((count) => count > 0) ?? 0);
  }

  /** Gives the function that ends the scan's stay, or nothing when the caller has its share. */
  enter(caller: string, rank: number): (() => void) | undefined {
    if (!this.shares.take(caller)) return undefined;
    const counts = this.ranks.get(caller) ?? [];
    this.ranks.set(caller, counts);
    counts[rank] = (counts[rank] ?? 0) + 1;
    return () => {
      this.shares.give(caller);
      counts[rank] = (counts[rank] ?? 0) - 1;
      if (this.shares.heldBy(caller) === 0) this.ranks.delete(caller);
    };
  }
}
