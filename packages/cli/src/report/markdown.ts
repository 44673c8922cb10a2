import type { Gap, JudgedProblem, Judgement } from "@cupel/policy";
import { inert } from "../terminal.ts";
import { byReason, digestOf, firstOf, gapsBySubject, isLocalEvidence, notesOf, placeOf, riskTag } from "./wording.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const PROBLEM_BUDGET = 30_000;
const LIST_BUDGET = 6000;
const LONGEST_TEXT = 1000;
const PLAIN_WORD = /^[("]?(?:\p{L}+(?:['-]\p{L}+)*|\d+(?:,\d+)*)[)"]?[.,;:]?$/u;

const clipped = (text: string): string => inert(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

function span(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

const code = (text: string): string => span(clipped(text).trim() || " ");

/**
 * A sentence that may quote an artifact. Backslashes would not do, as GitHub links `@name` and `#1` after it has
 * removed them. So every word that is more than letters becomes code.
 */
function prose(text: string): string {
  const words = clipped(text).split(/\s+/).filter(Boolean);
  const safe = words.map((word) => {
    if (PLAIN_WORD.test(word)) return word;
    const stop = word.length > 1 && /[.,;:]$/.test(word) ? word.slice(-1) : "";
    return `${span(word.slice(0, word.length - stop.length))}${stop}`;
  });
  // At the start of a line, "1." would open a list.
  return safe.join(" ").replace(/^(\d+)([.)])/, "$1\\$2");
}

function problemItem(problem: JudgedProblem): string {
  const { rule, subject, message, location, evidence } = problem;
  const quoted = [evidence?.source, evidence].flatMap((place) =>
    place?.snippet ? [`${code(`${place.file}:${place.line}`)}: ${code(place.snippet)}`] : [],
  );
  const where = location && !isLocalEvidence(problem) ? ` (${code(placeOf(location))})` : "";
  const title = `**${riskTag(problem)}** ${code(rule)} in ${code(subject.label)}${where}`;
  const details = [...quoted, ...firstOf(notesOf(problem), 20).map(prose)];
  return [`- ${title}: ${prose(message)}`, ...details.map((detail) => `  - ${detail}`)].join("\n");
}

const gapItems = (gaps: Gap[]): string[] =>
  byReason(gaps).map(([reason, subjects]) => `- ${firstOf(subjects, 10).map(code).join(", ")}: ${prose(reason)}`);

function section(heading: string, items: string[], budget: number): string[] {
  if (items.length === 0) return [];
  let length = 0;
  const shown = items.filter((item) => {
    length += item.length + 1;
    return length <= budget;
  });
  if (shown.length < items.length) shown.push(`- and ${items.length - shown.length} more; see the JSON report`);
  return [`### ${heading}`, shown.join("\n")];
}

export function renderMarkdown(judgement: Judgement, verbose: boolean): string {
  const { command, conclusion, summary, lead = [], unchecked, skipped, notes } = judgement;
  const { inFull, inBrief } = digestOf(judgement, verbose);
  const briefItems = inBrief.map(({ tag, label, rules }) => `- ${code(label)}: ${tag}: ${rules.map(code).join(", ")}`);
  const shown = (gaps: Gap[]): string[] => gapItems(verbose ? gaps : gapsBySubject(gaps));
  const blocks = [
    `## Cupel ${command}`,
    `**${conclusion}**`,
    ...firstOf(summary, 20).map(prose),
    ...section(
      "Changes",
      lead.map((line) => `- ${prose(line)}`),
      LIST_BUDGET,
    ),
    ...section("Findings", inFull.map(problemItem), PROBLEM_BUDGET),
    ...section("Not checked", shown(unchecked), LIST_BUDGET),
    ...section("Findings that fail nothing", briefItems, LIST_BUDGET),
    ...section("Skipped", shown(skipped), LIST_BUDGET),
    ...section(
      "Notes",
      notes.map((note) => `- ${prose(note)}`),
      LIST_BUDGET,
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
