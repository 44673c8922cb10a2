import { excerpt, type Finding, riskRank, type Severity, visible } from "@cupel/contract";
import { maskSecrets } from "./mask.ts";
import type { Hit, Place } from "./types.ts";

const SNIPPET_LENGTH = 200;
const PATH_LENGTH = 1024;
const FINDINGS_PER_RULE = 5;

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

function toFinding(hit: Hit): Finding {
  const notes = new Set(hit.notes);
  const place = sanitize(hit, notes);
  const source = hit.source && sanitize(hit.source, notes);
  return {
    rule_id: hit.rule.id,
    category: hit.rule.category,
    severity: SEVERITY_OF[hit.risk],
    risk: hit.risk,
    description: hit.description ?? hit.rule.description,
    evidence: { ...place, sanitizer_notes: [...notes], ...(source && { source }) },
  };
}

/** Worst first. A rule counts once for each place, and only its gravest few places are listed. */
export function toFindings(hits: Hit[]): Finding[] {
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const listed: Hit[] = [];
  for (const hit of hits.toSorted(worstFirst)) {
    const key = [hit.rule.id, hit.file, hit.line, hit.snippet.slice(0, SNIPPET_LENGTH)].join("\n");
    if (seen.has(key)) continue;
    seen.add(key);
    const count = (counts.get(hit.rule.id) ?? 0) + 1;
    counts.set(hit.rule.id, count);
    if (count <= FINDINGS_PER_RULE) listed.push(hit);
  }
  return listed.map((hit) => {
    const occurrences = counts.get(hit.rule.id) ?? 0;
    return occurrences > FINDINGS_PER_RULE ? { ...toFinding(hit), occurrences } : toFinding(hit);
  });
}
