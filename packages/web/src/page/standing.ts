import type { Recheck, Risk, Verdict } from "@cupel/contract";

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

export interface Standing {
  tone: Tone;
  title: string;
  /** What today's advisories add to the verdict. */
  news?: string;
}

/** A verdict of the past, as it stands today. */
export function standingOf(judged: Judged & Partial<Recheck>): Standing {
  const tone = toneOf(judged);
  if (judged.contradicted) {
    const sources = judged.contradicted.known_bad.sources?.join(", ");
    const news = `It has been listed as malware since the scan (${sources}). Do not install it.`;
    return { tone: "malicious", title: "Now known malware", news };
  }
  if (judged.no_longer_listed)
    return { tone: "unchecked", title: "No longer listed", news: "Its advisory has been withdrawn. Scan it again." };
  if (judged.rechecked !== false) return { tone, title: TONE_NAMES[tone] };
  const now = tone === "clear" ? "unchecked" : tone;
  const news = "Today’s advisories could not be asked, so it may have been listed since.";
  return { tone: now, title: TONE_NAMES[now], news };
}

export const worstOf = (tones: Tone[]): Tone => TONES.find((tone) => tones.includes(tone)) ?? "clear";
