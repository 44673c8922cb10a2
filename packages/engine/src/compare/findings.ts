import { type Finding, riskRank } from "@cupel/contract";
import { withoutVersions } from "./versions.ts";

const kindOf = (finding: Finding): string => `${finding.rule_id} ${finding.risk}`;

const textOf = (finding: Finding): string =>
  withoutVersions([kindOf(finding), finding.evidence.snippet, finding.evidence.source?.snippet].join("\n"));

/** Pairs off findings that have one key, and gives what is left of each side. */
function unpaired(base: Finding[], head: Finding[], keyOf: (finding: Finding) => string): [Finding[], Finding[]] {
  const waiting = new Map<string, Finding[]>();
  for (const finding of base) {
    const key = keyOf(finding);
    if (!waiting.get(key)?.push(finding)) waiting.set(key, [finding]);
  }
  const headLeft = head.filter((finding) => !waiting.get(keyOf(finding))?.pop());
  return [[...waiting.values()].flat(), headLeft];
}

/**
 * Findings of `head` that `base` did not have. Lines and bundle names move with every release, so they are ignored.
 * A minifier also rewrites the text, so a mild finding may pair with any of its rule; a grave one must be the same.
 */
export function newFindings(base: Finding[], head: Finding[]): Finding[] {
  const [baseLeft, headLeft] = unpaired(base, head, textOf);
  const mild = baseLeft.filter((finding) => riskRank(finding.risk) < riskRank("high"));
  return unpaired(mild, headLeft, kindOf)[1];
}
