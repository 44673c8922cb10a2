import { createHash } from "node:crypto";
import { excerpt, type Finding, riskRank, type Severity, visible } from "@cupel/contract";
import { adviceFor } from "./advice.ts";
import { displayLimit } from "./limits.ts";
import { maskSecrets } from "./mask.ts";
import type { Hit, Place } from "./types.ts";

const SNIPPET_LENGTH = displayLimit(200);
const PATH_LENGTH = displayLimit(1024);
const FINDINGS_PER_RULE = displayLimit(5);
const MOST_INVOLVED = displayLimit(100);

const SEVERITY_OF: Record<Hit["risk"], Severity> = { critical: "high", high: "high", medium: "medium", low: "low" };

/** Compares by code unit, since the order must not depend on the machine's locale. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

const worstFirst = (a: Hit, b: Hit): number =>
  riskRank(b.risk) - riskRank(a.risk) ||
  byText(a.rule.id, b.rule.id) ||
  byText(a.file, b.file) ||
  a.line - b.line ||
  byText(a.snippet, b.snippet);

function sanitize({ file, line, snippet }: Place, notes: Set<string>): Place {
  // Masking comes before the last cut, which could otherwise leave half a secret unrecognised.
  const whole = snippet.trim();
  const head = whole.slice(0, SNIPPET_LENGTH * 4);
  const masked = maskSecrets(head);
  if (masked !== head) notes.add("secrets masked");

  const spaced = masked.replace(/[ \t\r\n]+/g, " ");
  if (spaced !== masked) notes.add("white space collapsed");

  let shown = "";
  let isCut = head !== whole;
  for (const char of spaced) {
    const spelled = visible(char);
    if (shown.length + spelled.length >= SNIPPET_LENGTH) {
      isCut = true;
      break;
    }
    if (spelled !== char) notes.add("invisible characters made visible");
    shown += spelled;
  }
  if (isCut) notes.add("truncated");
  return { file: excerpt(file, PATH_LENGTH), line, snippet: isCut ? `${shown}…` : shown };
}

/** A long list ends in a digest of the rest, so that a change there still shows. */
function listOf(involved: Set<string>): string[] {
  const sorted = [...involved].sort(byText);
  const rest = sorted.splice(MOST_INVOLVED);
  const digest = rest.length > 0 ? [`more ${createHash("sha256").update(rest.join("\n")).digest("hex")}`] : [];
  return [...sorted.map((one) => excerpt(one, SNIPPET_LENGTH)), ...digest];
}

/** A listed hit, with what is involved in it and in the unlisted ones that it stands for. */
interface Listed {
  hit: Hit;
  involved: Set<string>;
}

function toFinding({ hit, involved }: Listed): Finding {
  const notes = new Set(hit.notes);
  const place = sanitize(hit, notes);
  const source = hit.source && sanitize(hit.source, notes);
  return {
    rule_id: hit.rule.id,
    category: hit.rule.category,
    severity: SEVERITY_OF[hit.risk],
    risk: hit.risk,
    description: hit.description ?? hit.rule.description,
    confidence: hit.confidence ?? "medium",
    signals: hit.signals ?? [`raised: ${hit.description ?? hit.rule.description}`],
    advice: hit.advice ?? adviceFor(hit.rule),
    ...(involved.size > 0 && { involves: listOf(involved) }),
    evidence: { ...place, sanitizer_notes: [...notes], ...(source && { source }) },
  };
}

/** Worst first. A rule counts once for each place, and only its gravest few places are listed. */
export function toFindings(hits: Hit[]): Finding[] {
  const byPlace = new Map<string, Listed>();
  const byRule = new Map<string, { count: number; last: Listed }>();
  const listed: Listed[] = [];
  for (const hit of hits.toSorted(worstFirst)) {
    const key = [hit.rule.id, hit.file, hit.line, hit.snippet.slice(0, SNIPPET_LENGTH)].join("\n");
    let entry = byPlace.get(key);
    if (!entry) {
      const { count = 0, last } = byRule.get(hit.rule.id) ?? {};
      entry = last && count >= FINDINGS_PER_RULE ? last : { hit, involved: new Set() };
      if (entry !== last) listed.push(entry);
      byRule.set(hit.rule.id, { count: count + 1, last: entry });
      byPlace.set(key, entry);
    }
    for (const one of hit.involves ?? []) entry.involved.add(one);
  }
  return listed.map((entry) => {
    const occurrences = byRule.get(entry.hit.rule.id)?.count ?? 0;
    return occurrences > FINDINGS_PER_RULE ? { ...toFinding(entry), occurrences } : toFinding(entry);
  });
}
