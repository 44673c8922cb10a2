import type { GateNotice } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { say } from "../terminal.ts";

const MOST = 10;

function sayFew<T>(items: T[], tell: (item: T) => void): void {
  items.slice(0, MOST).forEach(tell);
  if (items.length > MOST) say(`  and ${plural(items.length - MOST, "other")}`);
}

function sayNotice(heading: string, { lines, report_url }: GateNotice): void {
  say(heading);
  for (const line of [...lines, ...(report_url ? [`Report: ${report_url}`] : [])]) say(`  ${line}`);
}

export function tellUnseen(unseen: string[]): void {
  if (unseen.length > 0) say("cupel: The gate does not see:");
  sayFew(unseen, (line) => say(`  ${line}`));
}

/** A version that was left out is news when it was pinned, is malware, or may be why the command failed. */
export function tellNotices(notices: GateNotice[], pinned: Set<string>, failed: boolean): void {
  const ofKind = (kind: GateNotice["kind"]): GateNotice[] =>
    notices.filter((notice) => notice.kind === kind).sort((a, b) => (a.subject < b.subject ? -1 : 1));
  const refused = ofKind("refused");
  const leftOut = ofKind("left_out").filter(({ subject }) => !refused.some((one) => one.subject === subject));
  const isUnexplained = failed && refused.length === 0;
  const notable = leftOut.filter(({ subject, rule }) => !pinned.has(subject) && (isUnexplained || rule !== "min-age"));

  if (notices.length > 0 && failed) say("");
  sayFew(notable, (notice) => sayNotice(`cupel: Left out ${notice.subject}`, notice));
  for (const notice of leftOut.filter(({ subject }) => pinned.has(subject))) {
    sayNotice(`cupel: Left out ${notice.subject}, which the lockfile pinned. See whether that has changed.`, notice);
  }
  if (failed) for (const { lines } of ofKind("failed")) say(`cupel: ${lines.join(" ")}`);
  for (const notice of refused) sayNotice(`cupel: Refused ${notice.subject}`, notice);
  if (refused.length > 0) say("Choose another version, or have the gate's operator add a waiver to its policy.");
}
