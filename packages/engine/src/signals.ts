// How evidence becomes a grade. Rules say what they saw and what it weighs; only this file adds it up.
import type { Hit } from "./types.ts";

export interface Signal {
  /** In grades: a total of 1 is `low`, 2 `medium`, 3 `high` and 4 `critical`. An exemption is negative. */
  weight: number;
  /** A few words of our own, never the artifact's. */
  text: string;
}

/** A signal that may not apply, so that a rule can write `isHidden && signal(…)`. */
export type MaybeSignal = Signal | false | undefined;

export const signal = (weight: number, text: string): Signal => ({ weight, text });

export interface Bounds {
  /** For a finding that joins a secret to an address: discounts may lower it, but never erase it. */
  isKept?: boolean;
  /** `critical` is for secrets that leave, so no other signs add up to more than `high`. */
  most?: Hit["risk"];
}

export type Grade = Required<Pick<Hit, "risk" | "confidence" | "signals">>;

const SCALE = ["low", "medium", "high", "critical"] as const;

const sum = (signals: Signal[]): number => signals.reduce((total, { weight }) => total + weight, 0);

/** Sure when the signs agree, and unsure when they pull both ways or when only small ones make up the grade. */
function confidenceOf(raising: Signal[], lowering: Signal[]): Grade["confidence"] {
  const hasStrongSign = raising.some(({ weight }) => weight >= 2);
  if (lowering.length === 0) return hasStrongSign ? "high" : "medium";
  return hasStrongSign && sum(lowering) > -2 ? "medium" : "low";
}

/** Adds the signals up, each text once. Gives nothing when they come to less than `low`. */
export function grade(given: MaybeSignal[], { isKept = false, most = "high" }: Bounds = {}): Grade | undefined {
  const signals = [...new Map(given.flatMap((one) => (one ? [[one.text, one] as const] : []))).values()];
  const total = Math.max(Math.floor(sum(signals)), isKept ? 1 : 0);
  const risk = SCALE[Math.min(total - 1, SCALE.indexOf(most))];
  if (!risk) return undefined;
  const raising = signals.filter(({ weight }) => weight > 0);
  const lowering = signals.filter(({ weight }) => weight < 0);
  return {
    risk,
    confidence: confidenceOf(raising, lowering),
    signals: [...raising.map(({ text }) => `raised: ${text}`), ...lowering.map(({ text }) => `lowered: ${text}`)],
  };
}
