import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { plural } from "@cupel/contract/text";
import { acceptancesOf, judge, type Policy, type Review } from "@cupel/policy";
import { formatAccepted } from "@cupel/policy/parse";
import { shownPath } from "./files/paths.ts";
import { type LoadedPolicy, type PolicyScope, readAccepted } from "./load-policy.ts";

/** Records what a run saw in cupel.accepted.yaml. Gives the policy with that accepted, and notes that say so. */
export async function accept(
  review: Review,
  policy: LoadedPolicy,
  { section, seesAll }: NonNullable<PolicyScope["accepts"]>,
): Promise<Policy> {
  const { acceptedFile } = policy;
  const file = await readAccepted(acceptedFile);
  // What has gone is dropped only by a run that would have seen it. What could not be scanned this time stays.
  const scanned = new Set(review.conduct?.map(({ subject }) => subject.key));
  const missed = new Set(review.gaps.map(({ about }) => about?.key).filter((key) => !scanned.has(key)));
  const drops = seesAll && dirname(acceptedFile) === process.cwd();
  const accepted = acceptancesOf(review, new Map([...file[section]].filter(([key]) => !drops || missed.has(key))));
  writeFileSync(acceptedFile, formatAccepted({ ...file, [section]: accepted }));

  // Whatever would have failed is named once, so that nothing grave is accepted unseen.
  const failing = (under: Policy): Set<string> =>
    new Set(
      judge("", review, under)
        .problems.filter(({ fails, risk }) => fails && (risk === "high" || risk === "critical"))
        .map(({ risk, rule, subject }) => `${risk} ${rule} in ${subject.label}`),
    );
  const after = failing({ ...policy, accepted });
  const grave = [...failing(policy)].filter((problem) => !after.has(problem));
  const notes = [
    ...grave.map((problem) => `Now accepted: ${problem}.`),
    `${shownPath(acceptedFile)} now has ${plural(accepted.size, "entry", "entries")} under ${section}. Review and commit it.`,
  ];
  return { ...policy, accepted, notes: [...policy.notes, ...notes] };
}
