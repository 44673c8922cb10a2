import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { changesBetween, formatLock, type Lock, type Pins, parseLock } from "@cupel/agent-setup";
import { ownRule, type Problem } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";
import { firstOf } from "../report/wording.ts";
import type { Inspection } from "./inspect.ts";

const MOST_CHANGES = 50;
const APPROVE = "if you trust it, run `cupel agents --pin`";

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

export function pinProblems(lock: Lock, inspections: Inspection[]): Problem[] {
  return inspections.flatMap(({ id, subject, location, pins, isComplete }): Problem[] => {
    const common = { risk: "high" as const, binding: true, subject, location };
    const pinned = lock.entries.get(id);
    if (!pinned) {
      if (!lock.home && id.startsWith("~/")) return [];
      return [{ ...ownRule("not-pinned"), ...common, message: "It is not in cupel.lock.", notes: [APPROVE] }];
    }
    const changes = changesBetween(pinned, pins, isComplete);
    if (changes.length === 0) return [];
    const notes = [...firstOf(changes, MOST_CHANGES), APPROVE];
    return [{ ...ownRule("pin-changed"), ...common, message: "It has changed since it was pinned.", notes }];
  });
}
