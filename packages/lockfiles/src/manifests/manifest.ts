import type { Entries } from "../entries.ts";
import { LineFinder } from "../syntax/lines.ts";

/** Where a manifest's reader puts what it finds. */
export interface Declarations {
  required: Entries;
  /** What a lockfile may rightly lack: extras, peers, build tools, and what only some platforms need. */
  optional: Entries;
  /** The project's own. */
  name?: string;
  version?: string;
  hasWorkspaces?: boolean;
  /** Code works out some of its dependencies. */
  isComputed?: boolean;
}

export type ManifestReader = (text: string, found: Declarations) => void;

/** Past this size a search for each name would take long, and no manifest that a person edits is so large. */
const LARGEST_SEARCHED = 200_000;

/** The first line that holds `needle`. */
export const lineOf = (text: string, needle: string, followedBy?: RegExp): number | undefined =>
  needle && text.length <= LARGEST_SEARCHED ? new LineFinder(text).next(needle, followedBy) : undefined;
