// cupel.lock: what each server and skill held when it was approved. It holds digests and names, never a secret.

import { scrypt } from "node:crypto";
import { isRecord } from "@cupel/contract/record";
import { decodeText } from "@cupel/runtime/decode";

/** Digests and versions by label, such as `tool search`, `file SKILL.md` or `package left-pad`. */
export type Pins = Map<string, string>;

export interface Lock {
  /** Whether the user's own settings were pinned, or only the project's. */
  home: boolean;
  entries: Map<string, Pins>;
  /** Release 0.1.0 wrote it. */
  isFirstVersion?: boolean;
}

const LOCK_VERSION = 2;
const DIGEST = /^(?:sha256:)?[0-9a-f]{64}$/;

const sorted = <Value>(map: Map<string, Value>): [string, Value][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

/** Slow and salted, since a command may hold a secret that was not recognised as one. */
export const commandDigest = (id: string, spelling: string): Promise<string> =>
  new Promise((resolve, reject) =>
    scrypt(spelling, `cupel.lock ${id}`, 32, (error, key) => (error ? reject(error) : resolve(key.toString("hex")))),
  );

export function formatLock({ home, entries }: Lock): string {
  const plain = sorted(entries).map(([id, pins]) => [id, Object.fromEntries(sorted(pins))]);
  return `${JSON.stringify({ version: LOCK_VERSION, home, entries: Object.fromEntries(plain) }, null, 2)}\n`;
}

/** Throws an error that says what is wrong with it. */
export function parseLock(bytes: Uint8Array): Lock {
  let lock: unknown;
  try {
    lock = JSON.parse(decodeText(bytes));
  } catch {
    throw new Error("it is not JSON");
  }
  if (!isRecord(lock) || !isRecord(lock.entries)) throw new Error("it has no entries");
  if (lock.version !== 1 && lock.version !== LOCK_VERSION) throw new Error(`its version is not 1 or ${LOCK_VERSION}`);
  const entries = Object.entries(lock.entries).map(([id, pins]): [string, Pins] => {
    if (!isRecord(pins) || Object.values(pins).some((value) => typeof value !== "string")) {
      throw new Error("an entry is malformed");
    }
    return [id, new Map(Object.entries(pins as Record<string, string>))];
  });
  return { home: lock.home !== false, entries: new Map(entries), ...(lock.version === 1 && { isFirstVersion: true }) };
}

/** A line for each difference. When `now` is not complete, a pin that it lacks may only be unseen. */
export function changesBetween(pinned: Pins, now: Pins, isComplete: boolean): string[] {
  const changes = sorted(now).flatMap(([label, value]) => {
    const before = pinned.get(label);
    if (before === undefined) return [`added: ${label}`];
    if (before === value) return [];
    return [DIGEST.test(value) ? `changed: ${label}` : `changed: ${label}, from ${before} to ${value}`];
  });
  const removed = isComplete ? sorted(pinned).filter(([label]) => !now.has(label)) : [];
  return [...changes, ...removed.map(([label]) => `removed: ${label}`)];
}
