import type { Risk } from "@cupel/contract";
import type { Gap, JudgedProblem, Judgement } from "@cupel/policy";
import { inert } from "../terminal.ts";
import { byReason, digestOf, firstOf, gapsBySubject, isLocalEvidence, notesOf, placeOf, riskTag } from "./wording.ts";

const STYLES = { red: "1;31", yellow: "1;33", green: "1;32", blue: "1;34", bold: "1", dim: "2" };
type Style = keyof typeof STYLES;
type Paint = (style: Style, text: string) => string;

const RISK_STYLES: Record<Risk, Style> = { critical: "red", high: "red", medium: "yellow", low: "blue", none: "dim" };
const STATUS_STYLES = { passed: "green", failed: "red", incomplete: "yellow" } as const;
/** For each reason. The JSON format has them all. */
const MOST_UNCHECKED = 20;
const MOST_SKIPPED = 5;

/** A problem, laid out as a compiler lays out an error. */
function problemLines(problem: JudgedProblem, paint: Paint): string[] {
  const { risk, rule, subject, message, evidence, location, excuse } = problem;
  const gutter = " ".repeat(String(Math.max(evidence?.line ?? 0, evidence?.source?.line ?? 0)).length);
  const mark = (sign: string, text: string): string => `${gutter}${paint("blue", sign)} ${inert(text)}`.trimEnd();
  const quote = ({ line, snippet }: { line: number; snippet: string }, label: string): string[] => {
    const shown = inert(snippet.trim());
    return [
      `${paint("blue", `${String(line || "").padStart(gutter.length)} |`)} ${shown}`,
      `${mark(" |", "")} ${paint(RISK_STYLES[risk], `${"^".repeat(Math.min(shown.length, 100))}${label}`)}`,
    ];
  };

  const tag = paint(excuse ? "dim" : RISK_STYLES[risk], `${riskTag(problem)}[${rule}]`);
  const lines = [`${tag}${paint("bold", `: ${subject.label}: ${message}`)}`];
  const isLocal = isLocalEvidence(problem);
  if (location) lines.push(mark("-->", placeOf(location)));
  if (evidence && !isLocal)
    lines.push(mark(location ? ":::" : "-->", `${evidence.file}${evidence.line ? `:${evidence.line}` : ""}`));
  if (evidence?.snippet) {
    const { source } = evidence;
    const isApart = source && (source.file !== evidence.file || source.line !== evidence.line);
    const elsewhere = source?.file === evidence.file ? "" : `, in ${source?.file}`;
    lines.push(mark(" |", ""), ...(isApart ? quote(source, ` starts here${elsewhere}`) : []), ...quote(evidence, ""));
  }
  return [...lines, ...notesOf(problem).map((note) => mark(" =", note))];
}

function gapLines(heading: string, gaps: Gap[], most: number): string[] {
  if (gaps.length === 0) return [];
  const groups = byReason(gaps).flatMap(([reason, subjects]) =>
    subjects.length === 1
      ? [`  - ${subjects[0]}: ${reason}`]
      : [`  - ${reason}`, ...firstOf(subjects, most).map((subject) => `    - ${subject}`)],
  );
  return [heading, ...groups.map(inert)];
}

export interface TextStyle {
  colour?: boolean;
  /** Shows every problem and gap in full, also those that fail nothing. */
  verbose: boolean;
}

export function renderText(judgement: Judgement, { colour, verbose }: TextStyle): string {
  const paint: Paint = (style, text) => (colour ? `\x1b[${STYLES[style]}m${inert(text)}\x1b[0m` : inert(text));
  const { unchecked, skipped, excusedGaps, notes, lead = [], summary, status, conclusion } = judgement;
  const { inFull, inBrief } = digestOf(judgement, verbose);
  const shown = (gaps: Gap[]): Gap[] => (verbose ? gaps : gapsBySubject(gaps));
  const blocks = [
    lead.map(inert),
    ...inFull.map((problem) => problemLines(problem, paint)),
    gapLines(paint("yellow", "Not checked:"), shown(unchecked), MOST_UNCHECKED),
    [
      ...(inBrief.length > 0 ? [paint("bold", "These fail nothing; --verbose shows their evidence:")] : []),
      ...inBrief.map(({ tag, label, rules }) => inert(`  - ${label}: ${tag}: ${rules.join(", ")}`)),
    ],
    gapLines(paint("bold", "Skipped:"), shown(skipped), MOST_SKIPPED),
    gapLines(paint("bold", "Not checked, which the policy allows:"), verbose ? excusedGaps : [], MOST_UNCHECKED),
    notes.map((note) => `${paint("yellow", "note")}: ${inert(note)}`),
    [...summary.map(inert), paint(STATUS_STYLES[status], conclusion)],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
