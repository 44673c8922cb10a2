export const DAY = 24 * 3600 * 1000;

const LATEST = Date.parse("9999-01-01");

/** Epoch milliseconds, within what Postgres and ISO dates can both hold. */
export function parseTime(text: string | null | undefined): number | undefined {
  const time = text && /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN;
  return time >= 0 && time < LATEST ? time : undefined;
}

/** Formatting a date is slow, and a feed's records share a few thousand days. */
const days = new Map<number, string>();

export function isoDay(time: number): string {
  const day = Math.floor(time / DAY);
  const text = days.get(day) ?? new Date(time).toISOString().slice(0, 10);
  days.set(day, text);
  return text;
}
