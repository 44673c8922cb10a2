// What an acceptance records, and what it covers afterwards.
import type { Risk } from "@cupel/contract";
import type { Acceptance, Acceptances } from "@cupel/contract/policy";
import { riskRank } from "@cupel/contract/risk";
import { visible } from "@cupel/contract/text";
import { gainsBetween, withoutVersions } from "@cupel/engine/compare";
import { changeProblems } from "./from-scan.ts";
import type { Conduct, Gap, Observations, Problem } from "./observations.ts";

export const nothingAccepted = (): Acceptance => ({
  ...{ can: [], hooks: [], hosts: [], secrets: [] },
  ...{ findings: [], unchecked: [] },
});

/** The file is read by people, so what an artifact wrote is recorded with its invisible characters spelled out. */
const sorted = (texts: string[]): string[] => [...new Set(texts.map(visible))].sort();

function findingCovers([rule, risk, ...involved]: string[], [otherRule, otherRisk, ...others]: string[]): boolean {
  const isAsGrave = riskRank(risk as Risk) >= riskRank(otherRisk as Risk);
  return rule === otherRule && isAsGrave && others.every((item) => involved.includes(item));
}

const findingOf = ({ rule, risk, involves, binding }: Problem): string[] | undefined =>
  involves && !binding ? [rule, risk, ...sorted(involves)] : undefined;

export function coversProblem(acceptance: Acceptance, problem: Problem): boolean {
  const finding = findingOf(problem);
  return finding !== undefined && acceptance.findings.some((accepted) => findingCovers(accepted, finding));
}

export const coversGap = ({ unchecked }: Acceptance, { mark }: Gap): boolean =>
  mark !== undefined && unchecked.includes(visible(mark));

function tidied({ can, hooks, hosts, secrets, findings, unchecked }: Acceptance): Acceptance {
  const distinct = sorted(findings.map((finding) => JSON.stringify(finding))).map((text): string[] => JSON.parse(text));
  return {
    ...{ can: sorted(can), hooks: sorted(hooks), hosts: sorted(hosts), secrets: sorted(secrets) },
    findings: distinct.filter((one) => !distinct.some((other) => other !== one && findingCovers(other, one))),
    unchecked: sorted(unchecked),
  };
}

/** All that was observed, added to `earlier`. Several versions of one package share an entry. */
export function acceptancesOf({ problems, gaps, conduct = [] }: Observations, earlier?: Acceptances): Acceptances {
  const entries: Acceptances = structuredClone(earlier ?? new Map());
  const entryOf = (key: string): Acceptance => {
    const entry = entries.get(key) ?? nothingAccepted();
    entries.set(key, entry);
    return entry;
  };
  for (const { subject, capabilities, profile } of conduct) {
    if (!subject.key) continue;
    const entry = entryOf(subject.key);
    entry.can.push(...capabilities);
    entry.hooks.push(...profile.installHooks.map(withoutVersions));
    entry.hosts.push(...profile.hosts);
    entry.secrets.push(...profile.secrets);
  }
  for (const problem of problems) {
    const finding = findingOf(problem);
    if (finding && problem.subject.key) entryOf(problem.subject.key).findings.push(finding);
  }
  for (const { about, mark } of gaps) if (about?.key && mark !== undefined) entryOf(about.key).unchecked.push(mark);
  return new Map([...entries].map(([key, entry]) => [key, tidied(entry)]));
}

/** What a subject gained over what was accepted of it or, failing that, over the version that it replaces. */
export function gainProblems(conduct: Conduct, accepted: Acceptance | undefined): Problem[] {
  const { capabilities, profile, replaces } = conduct;
  if (!accepted) return replaces ? changeProblems(replaces.changes, replaces.version, conduct) : [];
  const { can, hooks, hosts, secrets } = accepted;
  const now = {
    installHooks: sorted(profile.installHooks),
    hosts: sorted(profile.hosts),
    secrets: sorted(profile.secrets),
  };
  const gains = gainsBetween(
    { capabilities: can, profile: { installHooks: hooks, hosts, secrets } },
    { capabilities, profile: now },
  );
  return changeProblems(gains, "it was accepted", conduct);
}
