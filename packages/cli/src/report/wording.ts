// Phrases that the formats share. They are plain text: each format makes them inert in its own way.

import type { Gap, JudgedProblem, Judgement, Location } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";

export const placeOf = ({ file, line }: Location): string => `${shownPath(file)}${line ? `:${line}` : ""}`;

/** Whether the location is the evidence's own line, as in a scanned folder, rather than a lockfile's. */
export const isLocalEvidence = ({ evidence, location }: JudgedProblem): boolean =>
  evidence !== undefined && location?.line === evidence.line && location.file.endsWith(evidence.file);

export function notesOf({ rule, ids, notes = [], url, waivers }: JudgedProblem): string[] {
  return [
    ...(ids.some((id) => id !== rule) ? [ids.join(", ")] : []),
    ...notes,
    ...(url ? [url] : []),
    ...waivers.map(({ expires, reason }) => `waived until ${expires}: ${reason}`),
  ];
}

/**
 * The problems that a person is shown. A bundled library trips one rule in each of its builds, so in an audit the
 * repeats that fail nothing are left to one note, lest they bury those that do.
 */
export function problemsToRead({ command, problems }: Judgement): JudgedProblem[] {
  if (command !== "audit") return problems;
  const groups = new Map<unknown, [JudgedProblem, ...JudgedProblem[]]>();
  for (const problem of problems) {
    const { fails, evidence, subject, rule, risk, message, location } = problem;
    const key = fails || !evidence ? problem : JSON.stringify([subject.label, rule, risk, message, location]);
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return [...groups.values()].map(([first, ...repeats]) => {
    if (repeats.length === 0) return first;
    const places = repeats.map(({ evidence }) => `${evidence?.file}:${evidence?.line}`);
    return { ...first, notes: [`also at ${places.join(", ")}`, ...(first.notes ?? [])] };
  });
}

export const gapSubject = ({ subject, location }: Gap): string =>
  location && placeOf(location) !== subject ? `${subject} (${placeOf(location)})` : subject;

/** Gaps by their reason, so that two hundred workspace links take a few lines. */
export function byReason(gaps: Gap[]): [reason: string, subjects: string[]][] {
  const groups = new Map<string, string[]>();
  for (const gap of gaps) {
    if (!groups.get(gap.reason)?.push(gapSubject(gap))) groups.set(gap.reason, [gapSubject(gap)]);
  }
  return [...groups].map(([reason, subjects]) => [reason, [...new Set(subjects)]]);
}

export const firstOf = (items: string[], most: number): string[] =>
  items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
