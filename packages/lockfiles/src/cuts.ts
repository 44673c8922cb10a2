// A line-based file that is cut between two lines is still well formed. But package managers sort their entries
// and write them all alike, so a cut shows as a missing entry past the last one, or as a last one unlike the rest.
import { type CupelError, excerpt } from "@cupel/contract";
import { cutOff } from "./refusals.ts";

/** Fewer entries do not show how the file's writer fills one. */
const FEWEST_MODELS = 2;

export const endsBefore = (name: string, part = "entry"): CupelError =>
  cutOff(`it ends before the ${part} for ${excerpt(name)}`);

export const endsInside = (name: string): CupelError => cutOff(`its last entry, ${excerpt(name)}, is incomplete`);

/** Where a sorted file ends. Its last key would not do, as people add entries by hand at the end. */
export function greatest(keys: readonly string[]): string {
  let most = "";
  for (const key of keys) if (key > most) most = key;
  return most;
}

/** Refuses a file whose last entry lacks what all the others have, unless it is out of order and so was added later. */
export function refuseOddLast<Entry>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string,
  has: (entry: Entry) => boolean,
): void {
  const [before, last] = entries.slice(-2);
  if (!before || !last || entries.length <= FEWEST_MODELS || has(last) || keyOf(last) < keyOf(before)) return;
  if (entries.slice(0, -1).every(has)) throw endsInside(keyOf(last));
}
