// Sentences that the service's reply and the command's report share.
import { plural } from "@cupel/contract/text";

const DAY_MS = 86_400_000;
/** The public feeds gain advisories every day, so a week without one means a mirror that nobody updates. */
const QUIET_DAYS = 7;

/** A warning when the feed is synced but has stood still. */
export function ageOfAdvisories(newestAt: string | null, now = Date.now()): string | undefined {
  const days = newestAt ? Math.floor((now - Date.parse(newestAt)) / DAY_MS) : 0;
  if (!newestAt || days < QUIET_DAYS) return undefined;
  return `The newest advisory is ${plural(days, "day")} old (${newestAt.slice(0, 10)}), so later malware is not known here.`;
}
