/** Mildest first. */
export const RISKS = ["none", "low", "medium", "high", "critical"] as const;
export type Risk = (typeof RISKS)[number];

export const riskRank = (risk: Risk): number => RISKS.indexOf(risk);

export function worstRisk(risks: Iterable<Risk>): Risk {
  let worst: Risk = "none";
  for (const risk of risks) if (riskRank(risk) > riskRank(worst)) worst = risk;
  return worst;
}

/** Mildest first. The fourth verdict, `error`, travels as an HTTP 422. */
export const VERDICTS = ["clear", "flagged", "malicious"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Larger is worse. */
export const gravity = ({ verdict, risk }: { verdict: Verdict; risk: Risk }): number =>
  VERDICTS.indexOf(verdict) * RISKS.length + riskRank(risk);
