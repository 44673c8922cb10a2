import { normalizeName } from "@cupel/contract/identity";
import { riskRank } from "@cupel/contract/risk";
import type { FailLevel } from "../options.ts";
import type { Gap, Outcome, Problem, Subject } from "../report/outcome.ts";
import { splitRef } from "../report/subjects.ts";
import { plural } from "../terminal.ts";
import type { Policy, Waiver } from "./policy.ts";

export interface JudgedProblem extends Problem {
  fails: boolean;
  /** Empty unless it is waived. */
  waivers: Waiver[];
}

/** An outcome under a policy: all that a format needs. */
export interface Judgement extends Pick<Outcome, "summary" | "details"> {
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

function isAbout(waiver: Waiver, { names }: Subject): boolean {
  if (names.includes(waiver.package)) return true;
  // PyPI takes a name in any spelling.
  const [name, version] = splitRef(waiver.package.replace(/^pypi:/, ""));
  return names.includes(`pypi:${normalizeName("PyPI", name)}${version ? `==${version}` : ""}`);
}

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

export function judge(command: string, outcome: Outcome, policy: Policy, now = new Date()): Judgement {
  const { failOn, strict } = policy;
  const today = now.toISOString().slice(0, 10);
  const expiredWaivers = policy.waivers.filter(({ expires }) => expires < today);
  const live = policy.waivers.filter(({ expires }) => expires >= today);
  const used = new Set<Waiver>();
  const problems = outcome.problems
    .map((problem) => judgeProblem(problem, live, failOn, used))
    .sort((a, b) => Number(b.fails) - Number(a.fails) || riskRank(b.risk) - riskRank(a.risk));
  const unusedWaivers = outcome.dryRun ? [] : live.filter((waiver) => !used.has(waiver));

  const unchecked = outcome.gaps.filter((gap) => !gap.skipped);
  const skipped = outcome.gaps.filter((gap) => gap.skipped);
  const isIncomplete = unchecked.length > 0 || (strict && skipped.length > 0);
  const exitCode = problems.some(({ fails }) => fails) ? 1 : isIncomplete ? 2 : 0;
  const judgement = {
    ...{ command, failOn, summary: outcome.summary, details: outcome.details },
    ...{ problems, unchecked, skipped, expiredWaivers, unusedWaivers },
    exitCode,
    status: (["passed", "failed", "incomplete"] as const)[exitCode],
    notes: [
      ...policy.notes,
      ...expiredWaivers.map((waiver) => `${describe(waiver)} expired on ${waiver.expires}. Renew or remove it.`),
      ...unusedWaivers.map((waiver) => `${describe(waiver)} is unused: it matched nothing in this run.`),
    ],
  } satisfies Omit<Judgement, "conclusion">;
  return { ...judgement, conclusion: outcome.dryRun ? "Dry run: nothing was scanned." : conclude(judgement) };
}
