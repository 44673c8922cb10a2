import { useEffect, useState } from "preact/hooks";

/** A string that survives a reload, and that components can follow. */
class Remembered {
  private readonly followers = new Set<(value: string) => void>();
  private current = "";

  constructor(private readonly name: string) {
    try {
      this.current = localStorage.getItem(name) ?? "";
    } catch {
      // Storage is blocked, so the value lasts only as long as the page.
    }
  }

  get value(): string {
    return this.current;
  }

  set(value: string): void {
    this.current = value;
    for (const follower of this.followers) follower(value);
    try {
      if (value) localStorage.setItem(this.name, value);
      else localStorage.removeItem(this.name);
    } catch {
      // As above.
    }
  }

  follow(follower: (value: string) => void): () => void {
    this.followers.add(follower);
    follower(this.current);
    return () => this.followers.delete(follower);
  }
}

export function useRemembered(remembered: Remembered): string {
  const [value, setValue] = useState(remembered.value);
  useEffect(() => remembered.follow(setValue), [remembered]);
  return value;
}

export const apiKey = new Remembered("cupel.key");
export const theme = new Remembered("cupel.theme");
/** The secret that claims a card purchase, kept while the buyer is away at Stripe. */
export const pendingClaim = new Remembered("cupel.claim");
export const lastAudit = new Remembered("cupel.audit");
/** Changes whenever credits may have moved. */
export const lastSpend = new Remembered("cupel.spent");
