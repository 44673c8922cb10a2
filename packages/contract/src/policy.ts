// What a cupel.yaml says. Every command loads this, so it stays free of zod.

export const FAIL_LEVELS = ["low", "medium", "high", "critical"] as const;
export type FailLevel = (typeof FAIL_LEVELS)[number];

export const POLICY_KEYS = ["fail-on", "waivers"];
export const WAIVER_KEYS = ["package", "rule", "advisory", "reason", "expires"];

export interface Waiver {
  package: string;
  /** A rule's id or an advisory's. */
  id: string;
  reason: string;
  /** The last day on which it holds, in UTC. */
  expires: string;
}

export interface PolicyFile {
  failOn?: FailLevel;
  waivers: Waiver[];
}
