import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import { sha256 } from "@cupel/artifact/hash";
import type { Risk } from "@cupel/contract";
import { worstRisk } from "@cupel/contract/risk";
import { visible } from "@cupel/contract/text";
import { RULES } from "@cupel/engine/catalog";
import type { Gap, JudgedProblem, Judgement, Location } from "@cupel/policy";
import { VERSION } from "@cupel/runtime/version";
import { isWithin, repositoryOf, withSlashes } from "../files/paths.ts";
import { toJson } from "./json.ts";
import { firstOf, gapSubject, gapsBySubject, isLocalEvidence, notesOf } from "./wording.ts";

/** GitHub's own scale, which it takes as text. */
const SEVERITIES: Record<Risk, string> = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0", none: "0.0" };
/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;
const HELP = "Review the evidence, and remove or replace what it points at.";
const WAYS_OUT = "If it is expected, add a waiver to cupel.yaml, or record it with --accept.";

/** In a message, brackets make a link and braces a placeholder. */
const messageOf = (text: string): { text: string } => ({
  text: visible(text)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&"),
});

const encodePath = (path: string): string =>
  Buffer.from(path).toString().split("/").filter(Boolean).map(encodeURIComponent).join("/") || ".";

function physical(uri: string, line = 1): object {
  const row = Math.max(1, line);
  const region = { startLine: row, startColumn: 1, endLine: row, endColumn: 1 };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

function uriOf({ file }: Location, root: string): string {
  return isWithin(root, file) ? encodePath(withSlashes(relative(root, file))) : pathToFileURL(file).href;
}

function resultsOf(problems: JudgedProblem[], root: string): object[] {
  const repeats = new Map<string, number>();
  return problems.map((problem) => {
    const { rule, risk, subject, location, evidence, fails } = problem;
    const uri = location ? uriOf(location, root) : encodePath(evidence?.file ?? subject.label);
    const inner = evidence && location && !isLocalEvidence(problem) ? `${evidence.file}:${evidence.line}: ` : "";
    const quoted = evidence?.snippet ? [`${inner}${evidence.snippet}`] : [];
    // No line number goes in, so an alert stays the same one when the lockfile shifts.
    const identity = sha256(JSON.stringify([rule, subject.label, uri, evidence?.file, evidence?.snippet])).slice(0, 32);
    repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
    return {
      ruleId: rule,
      level: fails ? "error" : risk === "low" || risk === "none" ? "note" : "warning",
      message: messageOf([`${subject.label}: ${problem.message}`, ...quoted, ...notesOf(problem)].join(" | ")),
      locations: [physical(uri, location ? location.line : evidence?.line)],
      partialFingerprints: { primaryLocationLineHash: `${identity}:${repeats.get(identity)}` },
      properties: { risk, ids: problem.ids },
    };
  });
}

function rulesOf(problems: JudgedProblem[]): object[] {
  const catalog = new Map(RULES.map(({ id, description }) => [id, description]));
  return [...new Set(problems.map(({ rule }) => rule))].map((id) => {
    const own = problems.filter(({ rule }) => rule === id);
    const risk = worstRisk(own.map((problem) => problem.risk));
    const known = catalog.get(id);
    const advice = [...new Set(own.flatMap((problem) => problem.advice ?? []))].join(" ") || HELP;
    const title = id.replace(/[-_./]/g, " ").replace(/^./, (first) => first.toUpperCase());
    return {
      id,
      shortDescription: { text: title },
      fullDescription: { text: known ?? `${title}, found by Cupel. Each result says where and why.` },
      help: { text: visible([known, advice, WAYS_OUT].filter(Boolean).join(" ")) },
      properties: { tags: ["security", "supply-chain"], "security-severity": SEVERITIES[risk] },
    };
  });
}

export function renderSarif({ problems: all, unchecked, skipped, notes, exitCode }: Judgement): string {
  // GitHub ignores suppressions, so a waived or accepted result would become an open alert.
  const problems = all.filter(({ excuse }) => !excuse);
  const skips = [...new Set(skipped.map(({ subject }) => subject))];
  const skipping = skips.length > 0 ? [`Skipped, wholly or in part: ${firstOf(skips, 50).join(", ")}.`] : [];
  const root = repositoryOf(process.cwd()) ?? process.cwd();
  const notice = (gap: Gap): object => ({
    level: "error",
    message: messageOf(`Not checked: ${gapSubject(gap)}: ${gap.reason}`),
    ...(gap.location && { locations: [physical(uriOf(gap.location, root), gap.location.line)] }),
  });
  const clipping = problems.length > MOST_RESULTS ? [`Only the worst ${MOST_RESULTS} results are listed.`] : [];
  const invocation = {
    exitCode,
    executionSuccessful: unchecked.length === 0 && exitCode !== 2,
    toolExecutionNotifications: [
      ...gapsBySubject(unchecked).map(notice),
      ...skipping.map((note) => ({ level: "note", message: messageOf(note) })),
      ...[...notes, ...clipping].map((note) => ({ level: "warning", message: messageOf(note) })),
    ],
  };
  const run = {
    tool: { driver: { name: "Cupel", version: VERSION, rules: rulesOf(problems) } },
    invocations: [invocation],
    results: resultsOf(problems.slice(0, MOST_RESULTS), root),
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
