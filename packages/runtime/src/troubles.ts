// What has lately gone wrong around this process. A trouble is logged with its cause, and shows in health while it lasts.
import type { Logger } from "./log.ts";

/** A trouble that has not come up again for this long is over. */
const LASTS_MS = 10_000;
const REMINDER_MS = 60_000;

const troubles = new Map<string, { seen: number; logged: number }>();

/** `what` is a fixed sentence, since health is public; the cause goes to the log alone. */
export function noteTrouble(log: Logger, what: string, err?: unknown): void {
  const now = performance.now();
  const known = troubles.get(what);
  const isLogged = known && now - known.seen < LASTS_MS && now - known.logged < REMINDER_MS;
  if (!isLogged) log.warn({ err }, what);
  troubles.set(what, { seen: now, logged: isLogged ? known.logged : now });
}

export const recentTroubles = (): string[] =>
  [...troubles].filter(([, { seen }]) => performance.now() - seen < LASTS_MS).map(([what]) => what);
