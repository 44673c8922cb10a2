import type { Ecosystem } from "@cupel/contract";
import { noFeedFor } from "@cupel/ecosystems";
import type { Gap } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";

export const fileGap = (path: string, reason: string): Gap => ({
  subject: shownPath(path),
  location: { file: path },
  reason,
});

/** A gap that stays until the file changes. An acceptance records `mark`, and holds while that is the same. */
export function lastingGap(gap: Gap, mark: string): Gap {
  const file = shownPath(gap.location?.file ?? "");
  const names = [gap.subject, gap.subject.split(" ", 1)[0] ?? "", file];
  return { ...gap, about: { label: gap.subject, names, key: `file:${file}` }, mark };
}

export const noFeedGap = (path: string, ecosystem: Ecosystem): Gap =>
  lastingGap({ ...fileGap(path, noFeedFor(ecosystem)), skipped: true }, "not read");
