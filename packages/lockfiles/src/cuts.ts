// A line-based file that is cut between two lines is still well formed. But package managers sort their entries
// and write them all alike, so a cut shows as a missing entry, or as a last one unlike the rest.
import { excerpt } from "@cupel/contract/text";

/** Fewer entries do not show how the file's writer fills one. */
const FEWEST_MODELS = 2;

export const endsBefore = (name: string, part = "entry"): string => `it ends before the ${part} for ${excerpt(name)}`;

export const endsInside = (name: string): string => `its last entry, ${excerpt(name)}, is incomplete`;

/** Where a sorted file ends. Its last key would not do, as people add entries by hand at the end. */
export function greatest(keys: readonly string[]): string {
  let most = "";
  for (const key of keys) if (key > most) most = key;
  return most;
}

/** The sign of a cut when the last entry lacks what all the others have. One that is out of order was added later. */
export function oddLast<Entry>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string,
  has: (entry: Entry) => boolean,
): string | undefined {
  const [before, last] = entries.slice(-2);
  if (!before || !last || entries.length <= FEWEST_MODELS || has(last) || keyOf(last) < keyOf(before)) return undefined;
  return entries.slice(0, -1).every(has) ? endsInside(keyOf(last)) : undefined;
}
