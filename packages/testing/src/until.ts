import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `look` gives something truthy. An error counts as "not yet". The limit is no measure of speed. */
export async function until<T>(look: () => T | Promise<T>, what: string, limitMs = 45_000): Promise<NonNullable<T>> {
  let cause: unknown;
  for (const limit = Date.now() + limitMs; Date.now() < limit; await sleep(50)) {
    try {
      const seen = await look();
      if (seen) return seen;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
