import type { Acceptance, Acceptances, FailLevel, PolicyFile, Waiver } from "@cupel/contract/policy";
import { riskRank } from "@cupel/contract/risk";
import { grouped, plural } from "@cupel/contract/text";
import { coversGap, coversProblem, gainProblems } from "./acceptance.ts";
import type { Gap, Problem, Review, Subject } from "./observations.ts";
import { Waivers, waives } from "./waivers.ts";

export interface Policy extends PolicyFile {
  failOn: FailLevel;
  strict: boolean;
  accepted?: Acceptances;
  notes: string[];
}

/** Why something passes although it was found or not checked. `inherited`: the version that it replaces had it too. */
export type Excuse = "waived" | "accepted" | "inherited";

export interface JudgedProblem extends Problem {
  fails: boolean;
  excuse?: Excuse;
  /** Empty unless it is waived. */
  waivers: Waiver[];
}

export interface JudgedGap extends Gap {
  excuse?: Excuse;
}

/** A review under a policy: all that a format needs. */
export interface Judgement extends Pick<Review, "summary" | "lead" | "details"> {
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
  /** Not checked either, but the policy lets that pass. */
  excusedGaps: JudgedGap[];
  expiredWaivers: Waiver[];
  unusedWaivers: Waiver[];
  notes: string[];
}

/** What a subject is already known to do, each with the excuse that this gives. */
type Precedents = (subject?: Subject) => [Excuse, Acceptance][];

function precedentsIn({ conduct = [] }: Review, accepted?: Acceptances): Precedents {
  const replaced = new Map(conduct.map(({ subject, replaces }) => [subject.label, replaces?.had]));
  return (subject) => {
    const candidates: [Excuse, Acceptance | undefined][] = [
      ["accepted", accepted?.get(subject?.key ?? "")],
      ["inherited", subject && replaced.get(subject.label)],
    ];
    return candidates.filter((candidate): candidate is [Excuse, Acceptance] => candidate[1] !== undefined);
  };
}

function judgeProblem(problem: Problem, failOn: FailLevel, all: Waivers, precedents: Precedents): JudgedProblem {
  const waivers = all.ofProblem(problem);
  const open = problem.ids.filter((id) => !waivers.some((waiver) => waives(waiver, id)));
  if (waivers.length > 0 && open.length === 0) return { ...problem, fails: false, excuse: "waived", waivers };
  const excuse = precedents(problem.subject).find(([, known]) => coversProblem(known, problem))?.[0];
  const notes = [...(problem.notes ?? []), ...(waivers.length > 0 ? [`not waived: ${open.join(", ")}`] : [])];
  const fails = !excuse && (problem.binding === true || riskRank(problem.risk) >= riskRank(failOn));
  return { ...problem, notes, fails, excuse, waivers: [] };
}

function judgeGap(gap: Gap, waivers: Waivers, precedents: Precedents): JudgedGap {
  if (waivers.ofGap(gap).length > 0) return { ...gap, excuse: "waived" };
  const known = precedents(gap.about);
  const excuse = known.find(([, acceptance]) => coversGap(acceptance, gap))?.[0];
  // Native code is otherwise only listed, but a package that starts to run some at install has gained something.
  return { ...gap, excuse, skipped: gap.skipped && !(gap.atInstall && known.length > 0) };
}

function conclude({
  status,
  problems,
  unchecked,
  skipped,
  excusedGaps,
  failOn,
}: Omit<Judgement, "conclusion">): string {
  const failing = problems.filter(({ fails }) => fails).length;
  const milder = problems.filter(({ fails, excuse }) => !fails && !excuse).length;
  const excused = (wanted: Excuse, words: string): string | false => {
    const { length } = [...problems, ...excusedGaps].filter(({ excuse }) => excuse === wanted);
    return length > 0 && `${grouped(length)} ${words}`;
  };
  const parts = [
    failing > 0 && plural(failing, "finding"),
    problems.length === 0 && status === "passed" && "nothing found",
    unchecked.length > 0 && `${plural(unchecked.length, "item")} not checked`,
    milder > 0 && `${plural(milder, "finding")} below ${failOn}`,
    excused("waived", "waived"),
    excused("accepted", "accepted"),
    excused("inherited", "that the replaced versions had too"),
    skipped.length > 0 && `${skipped.length} skipped`,
  ];
  const word = { passed: "Passed", failed: "Failed", incomplete: "Incomplete" }[status];
  return `${word}: ${parts.filter(Boolean).join(", ")}.`;
}

const describe = ({ id, package: name, unchecked }: Waiver): string =>
  `The waiver of ${unchecked ? "what is unchecked" : id} on ${name}`;

export function judge(command: string, review: Review, policy: Policy, now = new Date()): Judgement {
  const { failOn, strict, accepted } = policy;
  const waivers = new Waivers(policy.waivers, now);
  const precedents = precedentsIn(review, accepted);
  const gains = (review.conduct ?? []).flatMap((one) => gainProblems(one, accepted?.get(one.subject.key ?? "")));
  const problems = [...review.problems, ...gains]
    .map((problem) => judgeProblem(problem, failOn, waivers, precedents))
    .sort((a, b) => Number(b.fails) - Number(a.fails) || riskRank(b.risk) - riskRank(a.risk));
  const gaps = review.gaps.map((gap) => judgeGap(gap, waivers, precedents));
  const unusedWaivers = review.dryRun ? [] : waivers.unused;

  const unchecked = gaps.filter((gap) => !gap.excuse && !gap.skipped);
  const skipped = gaps.filter((gap) => !gap.excuse && gap.skipped);
  const isIncomplete = unchecked.length > 0 || (strict && skipped.length > 0);
  const exitCode = problems.some(({ fails }) => fails) ? 1 : isIncomplete ? 2 : 0;
  const judgement = {
    ...{ command, failOn, summary: review.summary, lead: review.lead, details: review.details },
    ...{ problems, unchecked, skipped, expiredWaivers: waivers.expired, unusedWaivers },
    excusedGaps: gaps.filter(({ excuse }) => excuse),
    exitCode,
    status: (["passed", "failed", "incomplete"] as const)[exitCode],
    notes: [
      ...policy.notes,
      ...waivers.expired.map((waiver) => `${describe(waiver)} expired on ${waiver.expires}. Renew or remove it.`),
      ...unusedWaivers.map((waiver) => `${describe(waiver)} is unused: it matched nothing in this run.`),
    ],
  } satisfies Omit<Judgement, "conclusion">;
  return { ...judgement, conclusion: review.dryRun ? "Dry run: nothing was scanned." : conclude(judgement) };
}
