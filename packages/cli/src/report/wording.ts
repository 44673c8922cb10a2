// Phrases that the formats share. They are plain text: each format makes them inert in its own way.

import type { Gap, JudgedProblem, Judgement, Location } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";

export const placeOf = ({ file, line }: Location): string => `${shownPath(file)}${line ? `:${line}` : ""}`;

/** Whether the location is the evidence's own line, as in a scanned folder, rather than a lockfile's. */
export const isLocalEvidence = ({ evidence, location }: JudgedProblem): boolean =>
  evidence !== undefined && location?.line === evidence.line && location.file.endsWith(evidence.file);

export function notesOf(problem: JudgedProblem): string[] {
  const { rule, ids, notes = [], url, waivers, via, signals = [], confidence, advice } = problem;
  return [
    ...(ids.some((id) => id !== rule) ? [ids.join(", ")] : []),
    ...(via?.length ? [`via ${via.join(" > ")}`] : []),
    ...notes,
    ...(signals.length > 0 ? [`why${confidence ? ` (${confidence} confidence)` : ""}: ${signals.join("; ")}`] : []),
    ...(url ? [url] : []),
    ...waivers.map(({ expires, reason }) => `waived until ${expires}: ${reason}`),
    ...(advice ? [`what to do: ${advice}`] : []),
    ...(problem.next_steps ?? []).map((step, index) => `step ${index + 1}: ${step}`),
  ];
}

export const riskTag = ({ risk, excuse }: JudgedProblem): string => (excuse ? `${excuse} ${risk}` : risk);

function groupBy<T>(items: T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** A package trips one rule in each of its builds, and in each lockfile that pins it. That is told once. */
function withoutRepeats(problems: JudgedProblem[]): JudgedProblem[] {
  const sameness = ({ subject, rule, risk, message, involves, notes }: JudgedProblem): string =>
    JSON.stringify([subject.label, rule, risk, message, involves ?? notes]);
  const place = ({ evidence, location }: JudgedProblem): string =>
    evidence ? `${evidence.file}:${evidence.line}` : location ? placeOf(location) : "";
  return groupBy(problems, sameness).map(([first, ...repeats]) => {
    const places = [...new Set(repeats.map(place))].filter((other) => other !== place(first));
    return places.length > 0 ? { ...first, notes: [`also at ${places.join(", ")}`, ...(first.notes ?? [])] } : first;
  });
}

export interface Digest {
  /** Shown with their evidence. */
  inFull: JudgedProblem[];
  /** A line for each subject whose problems fail nothing. */
  inBrief: { tag: string; label: string; rules: string[] }[];
}

/** What a person is shown. Unless `verbose`, what was accepted or inherited is only counted, in the conclusion. */
export function digestOf({ problems }: Judgement, verbose: boolean): Digest {
  if (verbose) return { inFull: problems, inBrief: [] };
  const isNews = ({ fails, excuse }: JudgedProblem): boolean => !fails && (!excuse || excuse === "waived");
  const inBrief = groupBy(problems.filter(isNews), ({ subject, excuse }) => `${excuse} ${subject.label}`);
  return {
    inFull: withoutRepeats(problems.filter(({ fails }) => fails)),
    inBrief: inBrief.map((group) => ({
      tag: riskTag(group[0]),
      label: group[0].subject.label,
      rules: [...new Set(group.map(({ rule }) => rule))],
    })),
  };
}

/** A package's unread files, as one gap. */
export function gapsBySubject(gaps: Gap[]): Gap[] {
  const isFile = ({ about, mark }: Gap): boolean => about !== undefined && mark !== undefined;
  return groupBy(gaps, (gap) => (isFile(gap) ? gap.subject : gap)).map(([first, ...others]) => {
    const more = new Set(others.map(({ reason }) => reason).filter((reason) => reason !== first.reason)).size;
    return more > 0 ? { ...first, reason: `${first.reason} (and ${more} more)` } : first;
  });
}

export const gapSubject = ({ subject, location }: Gap): string =>
  location && placeOf(location) !== subject ? `${subject} (${placeOf(location)})` : subject;

/** Gaps by their reason, so that two hundred workspace links take a few lines. */
export const byReason = (gaps: Gap[]): [reason: string, subjects: string[]][] =>
  groupBy(gaps, ({ reason }) => reason).map((group) => [group[0].reason, [...new Set(group.map(gapSubject))]]);

export const firstOf = (items: string[], most: number): string[] =>
  items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
