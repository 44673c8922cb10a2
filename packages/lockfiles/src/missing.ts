import { excerpt } from "@cupel/contract";
import type { Entries } from "./entries.ts";
import { cutOff } from "./refusals.ts";

/** So few packages are a pasted excerpt, whose sender is better served by its hits than by a refusal. */
const LARGEST_EXCERPT = 10;

/** A well-formed file stops short of `name`'s entry. Either way it can no longer be an all-clear. */
export function endsBefore(name: string, entries: Entries, part = "entry"): void {
  const found = entries.packages.length;
  if (found === 0 || found > LARGEST_EXCERPT) throw cutOff(`it ends before the ${part} for ${excerpt(name)}`);
  entries.cannotVerify(name, "", `The lockfile ends before its ${part}, so it may be cut off.`);
}

/**
 * A line-based file that is cut between two entries is still well formed. But package managers sort their
 * entries, so the cut shows as a dependency whose entry would have come after the last one.
 */
export const isPastTheEnd = (missingKey: string, lastKey: string): boolean => missingKey > lastKey;
