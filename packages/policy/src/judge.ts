import type { FailLevel, Waiver } from "@cupel/contract/policy";
import { riskRank } from "@cupel/contract/risk";
import { plural } from "@cupel/contract/text";
import type { Gap, Problem, Review, Subject } from "./observations.ts";
import { waiverSpellings } from "./subjects.ts";

export interface Policy {
  failOn: FailLevel;
  strict: boolean;
  waivers: Waiver[];
  notes: string[];
}

export interface JudgedProblem extends Problem {
  fails: boolean;
  /** Empty unless it is waived. */
  waivers: Waiver[];
}

/** A review under a policy: all that a format needs. */
export interface Judgement extends Pick<Review, "summary" | "details"> {
  command: string;
  status: "passed" | "failed" | "incomplete";
  exitCode: 0 | 1 | 2;
  failOn: FailLevel;
  /** One line that gives the result. */
  conclusion: string;
  /** Those that fail first, and then by risk. */
  problems: JudgedProblem[];
  unchecked: Gap[];
  skipped: Gap[];
  expiredWaivers: Waiver[];
  unusedWaivers: Waiver[];
  notes: string[];
}

const isAbout = (waiver: Waiver, { names }: Subject): boolean =>
  waiverSpellings(waiver.package).some((name) => names.includes(name));

const covers = (waiver: Waiver, id: string): boolean => waiver.id.toLowerCase() === id.toLowerCase();

function judgeProblem(problem: Problem, live: Waiver[], failOn: FailLevel, used: Set<Waiver>): JudgedProblem {
  const waivers = live.filter(
    (waiver) => isAbout(waiver, problem.subject) && problem.ids.some((id) => covers(waiver, id)),
  );
  for (const waiver of waivers) used.add(waiver);
  const open = problem.ids.filter((id) => !waivers.some((waiver) => covers(waiver, id)));
  if (waivers.length > 0 && open.length === 0) return { ...problem, fails: false, waivers };
  const notes = [...(problem.notes ?? []), ...(waivers.length > 0 ? [`not waived: ${open.join(", ")}`] : [])];
  const fails = problem.binding === true || riskRank(problem.risk) >= riskRank(failOn);
  return { ...problem, notes, fails, waivers: [] };
}

function conclude({ status, problems, unchecked, skipped, failOn }: Omit<Judgement, "conclusion">): string {
  const failing = problems.filter(({ fails }) => fails).length;
  const waived = problems.filter(({ waivers }) => waivers.length > 0).length;
  const milder = problems.length - failing - waived;
  const parts = [
    failing > 0 && plural(failing, "finding"),
    problems.length === 0 && status === "passed" && "nothing found",
    unchecked.length > 0 && `${plural(unchecked.length, "item")} not checked`,
    milder > 0 && `${plural(milder, "finding")} below ${failOn}`,
    waived > 0 && `${waived} waived`,
    skipped.length > 0 && `${skipped.length} skipped`,
  ];
  const word = { passed: "Passed", failed: "Failed", incomplete: "Incomplete" }[status];
  return `${word}: ${parts.filter(Boolean).join(", ")}.`;
}

const describe = ({ id, package: name }: Waiver): string => `The waiver of ${id} on ${name}`;

export function judge(command: string, review: Review, policy: Policy, now = new Date()): Judgement {
  const { failOn, strict } = policy;
  const today = now.toISOString().slice(0, 10);
  const expiredWaivers = policy.waivers.filter(({ expires }) => expires < today);
  const live = policy.waivers.filter(({ expires }) => expires >= today);
  const used = new Set<Waiver>();
  const problems = review.problems
    .map((problem) => judgeProblem(problem, live, failOn, used))
    .sort((a, b) => Number(b.fails) - Number(a.fails) || riskRank(b.risk) - riskRank(a.risk));
  const unusedWaivers = review.dryRun ? [] : live.filter((waiver) => !used.has(waiver));

  const unchecked = review.gaps.filter((gap) => !gap.skipped);
  const skipped = review.gaps.filter((gap) => gap.skipped);
  const isIncomplete = unchecked.length > 0 || (strict && skipped.length > 0);
  const exitCode = problems.some(({ fails }) => fails) ? 1 : isIncomplete ? 2 : 0;
  const judgement = {
    ...{ command, failOn, summary: review.summary, details: review.details },
    ...{ problems, unchecked, skipped, expiredWaivers, unusedWaivers },
    exitCode,
    status: (["passed", "failed", "incomplete"] as const)[exitCode],
    notes: [
      ...policy.notes,
      ...expiredWaivers.map((waiver) => `${describe(waiver)} expired on ${waiver.expires}. Renew or remove it.`),
      ...unusedWaivers.map((waiver) => `${describe(waiver)} is unused: it matched nothing in this run.`),
    ],
  } satisfies Omit<Judgement, "conclusion">;
  return { ...judgement, conclusion: review.dryRun ? "Dry run: nothing was scanned." : conclude(judgement) };
}
