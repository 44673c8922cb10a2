// What the page keeps in the browser.
import { Remembered, useRemembered } from "./remembered.ts";

export const theme = new Remembered("cupel.theme");
/** The secret that claims a card purchase, kept while the buyer is away at Stripe. */
export const pendingClaim = new Remembered("cupel.claim");
/** The audit that is waiting for those credits. */
export const pausedAudit = new Remembered("cupel.paused", "sessionStorage");
/** Changes whenever credits may have moved. */
export const lastSpend = new Remembered("cupel.spent");

/** This tab's key. Choosing one in another tab does not change it. */
export const apiKey = new Remembered("cupel.key", "sessionStorage");
/** The key that a new tab starts with. */
const latestKey = new Remembered("cupel.key");
/** Every key that was used here. Reports belong to a key, so none is dropped unasked. */
const allKeys = new Remembered("cupel.keys");

/** This tab's first. */
export const knownKeys = (): string[] => [...new Set([apiKey.value, ...allKeys.value.split(" ")])].filter(Boolean);

export function useKnownKeys(): string[] {
  useRemembered(apiKey);
  useRemembered(allKeys);
  return knownKeys();
}

export function chooseKey(key: string): void {
  allKeys.set([...new Set([key, ...knownKeys()])].join(" "));
  latestKey.set(key);
  apiKey.set(key);
}

export function forgetKey(key: string): void {
  const rest = knownKeys().filter((other) => other !== key);
  allKeys.set(rest.join(" "));
  for (const choice of [latestKey, apiKey]) if (choice.value === key) choice.set(rest[0] ?? "");
}

export const shortKey = (key: string): string => `${key.slice(0, 12)}…`;

if (!apiKey.value && latestKey.value) chooseKey(latestKey.value);

const MOST_NAMES = 200;
/** The service keeps no name for what was pasted or uploaded, so the browser does: a line for each scan. */
const inputNames = new Remembered("cupel.names");

export function nameInput(scanId: string, name: string): void {
  const line = `${scanId} ${name.trim().split("\n", 1)[0]?.slice(0, 60)}`;
  inputNames.set([line, ...inputNames.value.split("\n", MOST_NAMES)].join("\n"));
}

export const nameOfInput = (scanId: string): string | undefined =>
  inputNames.value
    .split("\n")
    .find((line) => line.startsWith(`${scanId} `))
    ?.slice(scanId.length + 1);
