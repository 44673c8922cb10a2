/**
 * Divides something that all callers draw on. A caller may hold `fraction` of what the others leave, so one who is
 * alone gets most of it, and however many are greedy some is left for a newcomer.
 */
export class Shares {
  private readonly held = new Map<string, number>();
  private used = 0;

  constructor(
    private readonly total: number,
    private readonly fraction: number,
  ) {}

  heldBy(caller: string): number {
    return this.held.get(caller) ?? 0;
  }

  /** Whether there is room. A caller who holds nothing may have whatever is free. */
  allows(caller: string, amount = 1): boolean {
    const own = this.heldBy(caller);
    const left = this.total - (this.used - own);
    return own + amount <= (own === 0 ? left : left * this.fraction);
  }

  take(caller: string, amount = 1): boolean {
    const allowed = this.allows(caller, amount);
    if (allowed) this.add(caller, amount);
    return allowed;
  }

  /** Counts what cannot be refused. */
  add(caller: string, amount: number): void {
    const own = this.heldBy(caller) + amount;
    this.used += amount;
    if (own === 0) this.held.delete(caller);
    else this.held.set(caller, own);
  }

  give(caller: string, amount = 1): void {
    this.add(caller, -amount);
  }
}
