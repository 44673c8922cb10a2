// What every client command produces, and every format shows. Any text here may come from an artifact.
import type { Change, Finding, Profile, Risk } from "@cupel/contract";
import type { Acceptance } from "@cupel/contract/policy";

export interface Subject {
  label: string;
  /** What a waiver's `package` may say to mean it. */
  names: string[];
  /** Its name in cupel.accepted.yaml, which holds across versions. Without one, nothing of it can be accepted. */
  key?: string;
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
  /** What to do, in one sentence. */
  advice?: string;
  /** In place of `advice`, where it takes several steps. */
  next_steps?: string[];
  confidence?: Finding["confidence"];
  signals?: string[];
  /** The chain of packages that brought the subject in. */
  via?: string[];
  /** What tells it from other problems of its rule, such as a host. Without this list, it cannot be accepted. */
  involves?: string[];
  /** It fails whatever `fail-on` says, because the user asked for this very check. */
  binding?: boolean;
}

export interface Gap {
  subject: string;
  reason: string;
  location?: Location;
  /** It is listed, but gives exit 2 only with `--strict`. */
  skipped?: boolean;
  /** What it is a gap in. A waiver names this, or else `subject`. */
  about?: Subject;
  /** How an acceptance records it. Only a lasting gap has one. */
  mark?: string;
  /** The code that was not read would run at install. */
  atInstall?: boolean;
  /** Something was down, so another run may check it. No waiver covers that. */
  outage?: boolean;
}

/** What a subject does, findings or not. An acceptance records it, and a later version is held against that. */
export interface Conduct {
  subject: Subject;
  location?: Location;
  via?: string[];
  capabilities: string[];
  profile: Profile;
  /** The version that it replaces: what that one had too, and what this one gained over it. */
  replaces?: { version: string; had: Acceptance; changes: Change[] };
}

export interface Observations {
  problems: Problem[];
  gaps: Gap[];
  conduct?: Conduct[];
}

export interface Review extends Observations {
  /** What was looked at, a line each. */
  summary: string[];
  /** Lines that come before the problems, such as what a change adds. */
  lead?: string[];
  /** Further fields of the JSON format. */
  details?: object;
  /** Nothing was meant to be checked, so the report must not say that nothing was found. */
  dryRun?: boolean;
}

export const merge = (parts: Observations[]): Observations => ({
  problems: parts.flatMap(({ problems }) => problems),
  gaps: parts.flatMap(({ gaps }) => gaps),
  conduct: parts.flatMap(({ conduct }) => conduct ?? []),
});

export const onlyGap = (gap: Gap): Observations => ({ problems: [], gaps: [gap] });

/** A problem that one of the commands' own rules raises. */
export const ownRule = (rule: string): Pick<Problem, "rule" | "ids"> => ({ rule, ids: [rule] });
