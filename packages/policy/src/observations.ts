// What every client command produces, and every format shows. Any text here may come from an artifact.
import type { Finding, Risk } from "@cupel/contract";

export interface Subject {
  label: string;
  /** What a waiver's `package` may say to mean it. */
  names: string[];
}

/** A place in the user's own files. */
export interface Location {
  /** Absolute. */
  file: string;
  line?: number;
}

export interface Problem {
  /** The kind of problem: a rule of the engine, or one of the command's own. */
  rule: string;
  /** The advisories or rules that must all be waived to waive it. */
  ids: string[];
  risk: Risk;
  subject: Subject;
  message: string;
  notes?: string[];
  location?: Location;
  evidence?: Finding["evidence"];
  url?: string;
  /** It fails whatever `fail-on` says, because the user asked for this very check. */
  binding?: boolean;
}

export interface Gap {
  subject: string;
  reason: string;
  location?: Location;
  /** It is listed, but gives exit 2 only with `--strict`. */
  skipped?: boolean;
}

export interface Observations {
  problems: Problem[];
  gaps: Gap[];
}

export interface Review extends Observations {
  /** What was looked at, a line each. */
  summary: string[];
  /** Further fields of the JSON format. */
  details?: object;
  /** Nothing was meant to be checked, so the report must not say that nothing was found. */
  dryRun?: boolean;
}

export const merge = (parts: Observations[]): Observations => ({
  problems: parts.flatMap(({ problems }) => problems),
  gaps: parts.flatMap(({ gaps }) => gaps),
});

export const onlyGap = (gap: Gap): Observations => ({ problems: [], gaps: [gap] });

/** A problem that one of the commands' own rules raises. */
export const ownRule = (rule: string): Pick<Problem, "rule" | "ids"> => ({ rule, ids: [rule] });
