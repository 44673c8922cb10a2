import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import {
  changesBetween,
  formatLock,
  type Lock,
  type Pins,
  parseLock,
  wasFoundByFirstRelease,
} from "@cupel/agent-setup";
import { ownRule, type Problem } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";
import { firstOf } from "../report/wording.ts";
import type { Inspection } from "./inspection.ts";

const MOST_CHANGES = 50;
const APPROVE = "if you trust it, run `cupel agents --pin`";
/** Starts the label of a pin that only --run-servers gives. */
export const LISTED = "listed ";

export function readLock(file: string, isReplacing: boolean): Lock | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return parseLock(readFileSync(file));
  } catch (error) {
    if (isReplacing) return undefined;
    throw new Error(`${shownPath(file)} cannot be used: ${(error as Error).message}. Restore it, or run with --pin.`);
  }
}

/** What could not be scanned this time keeps its earlier pins. */
export function writeLock(file: string, earlier: Lock | undefined, inspections: Inspection[], home: boolean): void {
  const entries = new Map<string, Pins>(
    inspections.map(({ id, pins, isComplete }) => [id, (!isComplete && earlier?.entries.get(id)) || pins]),
  );
  // Renaming replaces a link instead of writing through it.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, formatLock({ home, entries }), { flag: "wx" });
  renameSync(draft, file);
}

const only = (pins: Pins, keeps: (label: string) => boolean): Pins =>
  new Map([...pins].filter(([label]) => keeps(label)));

const hasListing = (pins: Pins): boolean => [...pins.keys()].some((label) => label.startsWith(LISTED));

/** Undefined when the lock could not have held the entry. */
function changesIn(
  lock: Lock,
  { id, kind, pins, earlyPins, isComplete, isUsers }: Inspection,
): string[] | "new" | undefined {
  const pinned = lock.entries.get(id);
  if (!pinned) {
    const wasInSight = (kind === "server" || kind === "skill") && wasFoundByFirstRelease(id);
    return (isUsers && !lock.home) || (lock.isFirstVersion && !wasInSight) ? undefined : "new";
  }
  if (lock.isFirstVersion) {
    const now = only(pins, (label) => pinned.has(label) || earlyPins.has(label));
    return changesBetween(
      only(pinned, (label) => label !== "unchecked part"),
      now,
      isComplete,
    );
  }
  const counts = (label: string): boolean => !label.startsWith(LISTED) || (hasListing(pinned) && hasListing(pins));
  return changesBetween(only(pinned, counts), only(pins, counts), isComplete);
}

export function pinProblems(lock: Lock, inspections: Inspection[]): Problem[] {
  return inspections.flatMap((found): Problem[] => {
    const common = { risk: "high" as const, binding: true, subject: found.subject, location: found.location };
    const changes = changesIn(lock, found) ?? [];
    if (changes === "new")
      return [{ ...ownRule("not-pinned"), ...common, message: "It is not in cupel.lock.", notes: [APPROVE] }];
    if (changes.length === 0) return [];
    const notes = [...firstOf(changes, MOST_CHANGES), APPROVE];
    return [{ ...ownRule("pin-changed"), ...common, message: "It has changed since it was pinned.", notes }];
  });
}
