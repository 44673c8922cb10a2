import { type Finding, riskRank } from "@cupel/contract";
import { withoutVersions } from "./versions.ts";

const kindOf = (finding: Finding): string => `${finding.rule_id} ${finding.risk}`;

const textOf = (finding: Finding): string =>
  withoutVersions([kindOf(finding), finding.evidence.snippet, finding.evidence.source?.snippet].join("\n"));

const involvedIn = ({ rule_id, involves = [] }: Finding): string[] => involves.map((one) => `${rule_id} ${one}`);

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
 * Either way, one that involves a new host or secret is new.
 */
export function newFindings(base: Finding[], head: Finding[]): Finding[] {
  const known = new Set(base.flatMap(involvedIn));
  const isFamiliar = (finding: Finding): boolean => involvedIn(finding).every((one) => known.has(one));
  const [baseLeft, headLeft] = unpaired(base, head.filter(isFamiliar), textOf);
  const mild = baseLeft.filter((finding) => riskRank(finding.risk) < riskRank("high"));
  const left = new Set(unpaired(mild, headLeft, kindOf)[1]);
  return head.filter((finding) => left.has(finding) || !isFamiliar(finding));
}
