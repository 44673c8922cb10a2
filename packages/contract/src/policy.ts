// What a cupel.yaml and a cupel.accepted.yaml say. Every command loads this, so it stays free of zod.

export const FAIL_LEVELS = ["low", "medium", "high", "critical"] as const;
export type FailLevel = (typeof FAIL_LEVELS)[number];

export const POLICY_KEYS = ["fail-on", "min-age", "min-age-exclude", "exclude", "waivers"];
export const WAIVER_KEYS = ["package", "rule", "advisory", "unchecked", "reason", "expires"];

export interface Waiver {
  package: string;
  /** A rule's id, an advisory's, or `unchecked`. */
  id: string;
  /** It lets pass what could not be checked, rather than a finding. */
  unchecked?: true;
  reason: string;
  /** The last day on which it holds, in UTC. */
  expires: string;
}

export interface PolicyFile {
  failOn?: FailLevel;
  /** In days. */
  minAge?: number;
  /** Names or globs of packages that may be younger. */
  minAgeExclude?: string[];
  /** Paths that a search leaves out, written as in a .gitignore. */
  exclude?: string[];
  waivers: Waiver[];
}

export const ACCEPTED_FILE = "cupel.accepted.yaml";

/** `cupel audit` and the gate go by the first, and `cupel agents` by the second. */
export const ACCEPTED_SECTIONS = ["packages", "agents"] as const;
export type AcceptedSection = (typeof ACCEPTED_SECTIONS)[number];

export const ACCEPTED_LISTS = ["can", "hooks", "hosts", "secrets", "unchecked"] as const;

/** What a team has accepted of one package, server or skill, in any version. */
export type Acceptance = Record<(typeof ACCEPTED_LISTS)[number], string[]> & {
  /** Each is a rule, a risk, and then what the finding involves. */
  findings: string[][];
};

/** By the subject's name without its version, such as `npm:esbuild`. */
export type Acceptances = Map<string, Acceptance>;
