import type { Gap, Judgement, Location } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";

/** JSON escapes only the first 32 control characters, and a terminal or a CI log obeys more. */
const STEERING = /[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}]|(?<=##)\[/gu;

const escaped = (text: string): string =>
  text
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2).replace(STEERING, escaped)}\n`;

const locationOf = (location?: Location): Location | undefined =>
  location && { ...location, file: shownPath(location.file) };

const gapOf = ({ subject, reason, location }: Gap): Gap => ({ subject, reason, location: locationOf(location) });

export function renderJson(judgement: Judgement): string {
  return toJson({
    command: judgement.command,
    status: judgement.status,
    exit_code: judgement.exitCode,
    fail_on: judgement.failOn,
    summary: judgement.summary,
    problems: judgement.problems.map(({ subject, location, binding: _, ...problem }) => ({
      subject: subject.label,
      ...problem,
      location: locationOf(location),
    })),
    unchecked: judgement.unchecked.map(gapOf),
    skipped: judgement.skipped.map(gapOf),
    allowed_unchecked: judgement.excusedGaps.map((gap) => ({ ...gapOf(gap), excuse: gap.excuse })),
    expired_waivers: judgement.expiredWaivers,
    unused_waivers: judgement.unusedWaivers,
    notes: judgement.notes,
    ...judgement.details,
  });
}
