import type { Target } from "@cupel/contract";

/** Something that a server's entry would fetch or connect to. */
export interface Source {
  target: Target & { ref: string };
  /** False when the entry takes whatever is newest. A remote server has no version to pin. */
  pinned: boolean;
  /** A range cannot be scanned. The latest release is, and this says whether the range would take it. */
  allows?(version: string): boolean;
}

/** What starting a server would run, as far as its entry tells. */
export interface Launch {
  sources: Source[];
  /** Why the sources are not all that would run. */
  unchecked: string[];
  /** What was left out of a source on purpose. */
  withheld: string[];
}

export const launchOf = (...sources: Source[]): Launch => ({ sources, unchecked: [], withheld: [] });

export const unresolved = (reason: string): Launch => ({ ...launchOf(), unchecked: [reason] });

export const combine = (launches: Launch[]): Launch => ({
  sources: launches.flatMap(({ sources }) => sources),
  unchecked: launches.flatMap(({ unchecked }) => unchecked),
  withheld: launches.flatMap(({ withheld }) => withheld),
});
