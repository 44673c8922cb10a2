import { type Change, NATIVE_CODE, type ScanReport } from "@cupel/contract";

type Side = "base" | "head";

function gapsIn(report: ScanReport): string[] {
  const gaps: string[] = [];
  if (report.verdict === "malicious") gaps.push("it is known malware, so the rules did not run on it");
  if (report.known_bad.matched === null) gaps.push("it could not be checked against known malware");
  if (report.analysis_partial) gaps.push("part of it was not read");
  return gaps;
}

/** Native code on both sides is the normal state of some packages, and would otherwise rate every release. */
function onlyLacksNativeCode(report: ScanReport): boolean {
  const unread = report.unread ?? [];
  return gapsIn(report).length === 1 && unread.length > 0 && unread.every(({ reason }) => reason === NATIVE_CODE);
}

/** A gap in either side can hide a change, so it is a change of its own and the result is not a silent `none`. */
export function coverageChanges(base: ScanReport, head: ScanReport): Change[] {
  const risk = onlyLacksNativeCode(base) && onlyLacksNativeCode(head) ? "none" : "low";
  const sides: [Side, ScanReport][] = [
    ["base", base],
    ["head", head],
  ];
  const changes = sides.flatMap(([side, report]): Change[] => {
    const gaps = gapsIn(report);
    if (gaps.length === 0) return [];
    return [{ kind: "unchecked", subject: side, risk, detail: `The ${side} is not wholly known: ${gaps.join("; ")}.` }];
  });
  if (head.verdict === "malicious") {
    const detail = base.verdict === "malicious" ? "Both sides are known malware." : "The head is known malware.";
    changes.push({ kind: "known_bad", subject: "head", risk: "critical", detail });
  }
  return changes;
}
