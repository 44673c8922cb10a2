import type { Risk, Verdict } from "@cupel/contract";

/** Worst first. Only a scan that covered everything is `clear`; the rest of those without findings are `unchecked`. */
export const TONES = ["malicious", "critical", "high", "medium", "low", "unchecked", "clear"] as const;
export type Tone = (typeof TONES)[number];

export const TONE_NAMES: Record<Tone, string> = {
  malicious: "Known malware",
  critical: "Critical risk",
  high: "High risk",
  medium: "Medium risk",
  low: "Low risk",
  unchecked: "Not fully checked",
  clear: "Clear",
};

export interface Judged {
  verdict: Verdict;
  risk: Risk;
  integrity_mismatch?: boolean;
  confidence: string;
}

export const hasGap = (judged: Judged): boolean => judged.confidence !== "high" || judged.integrity_mismatch === true;

export function toneOf(judged: Judged): Tone {
  if (judged.verdict === "malicious") return "malicious";
  if (judged.risk !== "none") return judged.risk;
  return hasGap(judged) ? "unchecked" : "clear";
}
