import { excerpt } from "@cupel/contract";
import { cutOff } from "./refusals.ts";

/**
 * A line-based file that is cut between two entries is still well formed. But package managers sort their
 * entries, so the cut shows as a dependency whose entry would have come after the last one.
 */
export function refuseIfPastTheEnd(missing: string, lastEntry: string): void {
  if (missing > lastEntry) throw cutOff(`it ends before the entry for ${excerpt(missing)}`);
}
