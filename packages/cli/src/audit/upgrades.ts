// With --base: what a change adds, and what each upgrade gained over the version that it replaces.
import { sha256 } from "@cupel/artifact/hash";
import type { CupelClient } from "@cupel/client/client";
import type { Change, PackageId, Target } from "@cupel/contract";
import { riskRank } from "@cupel/contract/risk";
import { plural } from "@cupel/contract/text";
import { packageRef, packageTarget } from "@cupel/ecosystems";
import {
  acceptancesOf,
  type Conduct,
  type Gap,
  gapIn,
  nothingAccepted,
  type Observations,
  observeScan,
  packageSubject,
} from "@cupel/policy";
import { explain } from "../connection/connect.ts";
import { inParallel } from "../in-parallel.ts";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";
import { firstOf } from "../report/wording.ts";

export interface Upgrade {
  from: PackageId;
  to: PackageId;
}

/** An upgrade, with what it gained or why that is not known. */
export type ComparedUpgrade = Upgrade & { replaces?: Conduct["replaces"]; gap?: Gap };

const MOST_NAMED = 12;

export function upgradesIn({ files }: ParsedLockfiles): Upgrade[] {
  const upgrades = files.flatMap(({ lockfile: { changes } }) =>
    (changes?.upgraded ?? []).flatMap(({ name, from, to }): Upgrade[] => {
      const added = changes?.added.find((id) => id.name === name && id.version === to);
      return added ? [{ from: { ...added, version: from }, to: added }] : [];
    }),
  );
  return [...new Map(upgrades.map((upgrade) => [packageRef(upgrade.to), upgrade])).values()];
}

export function compareUpgrades(
  client: CupelClient,
  upgrades: Upgrade[],
  { packages }: ParsedLockfiles,
  { auditIds, platforms }: { auditIds: string[]; platforms?: string[] },
): Promise<ComparedUpgrade[]> {
  const targetOf = (id: PackageId): Target => ({ ...packageTarget(id), ...(id.ecosystem === "PyPI" && { platforms }) });
  return inParallel(upgrades, "upgrades compared", async ({ from, to }): Promise<ComparedUpgrade> => {
    const [pin] = packages.get(packageRef(to)) ?? [];
    const attribution = { subject: packageSubject(to), location: pin && { file: pin.file, line: pin.line } };
    try {
      // A resumed audit repeats the key, and so does not pay again.
      const idempotencyKey = sha256(JSON.stringify([auditIds, from, to]));
      const { changes, base } = await client.compare(targetOf(from), targetOf(to), { idempotencyKey });
      // Leaving known malware is no fault of the change, and against an unanalyzed base everything looks gained.
      if (base.verdict === "malicious") {
        const reason = `It replaces ${packageRef(from)}, which is known malware, so the two were not compared.`;
        return { from, to, gap: { ...gapIn(attribution, reason), skipped: true } };
      }
      const [had = nothingAccepted()] = acceptancesOf(observeScan(base, { subject: packageSubject(from) })).values();
      return { from, to, replaces: { version: from.version, had, changes } };
    } catch (error) {
      return { from, to, gap: gapIn(attribution, `It could not be compared with ${from.version}. ${explain(error)}`) };
    }
  });
}

/** Tells each upgraded package what it replaces, so that the policy judges the change alone. */
export function withUpgrades(observed: Observations, upgrades: ComparedUpgrade[]): Observations {
  const replaced = new Map(upgrades.map(({ to, replaces }) => [packageRef(to), replaces]));
  return {
    problems: observed.problems,
    gaps: [...observed.gaps, ...upgrades.flatMap(({ gap }) => gap ?? [])],
    conduct: observed.conduct?.map((conduct) => ({ ...conduct, replaces: replaced.get(conduct.subject.label) })),
  };
}

const isGain = ({ kind, risk }: Change): boolean => kind !== "unchecked" && kind !== "known_bad" && riskRank(risk) > 0;

/** The lines that open the report. Upgrades that gained nothing share one. */
export function describeChange({ packages }: ParsedLockfiles, upgrades: ComparedUpgrade[]): string[] {
  const upgraded = new Set(upgrades.map(({ to }) => packageRef(to)));
  const added = [...packages.keys()].filter((ref) => !upgraded.has(ref));
  const named = ({ from, to }: Upgrade): string => `${to.name} ${from.version} to ${to.version}`;
  const gainsOf = ({ replaces }: ComparedUpgrade): string[] =>
    (replaces?.changes ?? []).filter(isGain).map(({ kind, subject }) => `${kind.replaceAll("_", " ")} ${subject}`);
  const quiet = upgrades.filter((upgrade) => gainsOf(upgrade).length === 0).map(named);
  const listing = (verb: string, items: string[]): string[] =>
    items.length > 0 ? [`${verb} ${plural(items.length, "package")}: ${firstOf(items, MOST_NAMED).join(", ")}.`] : [];
  return [
    ...listing("Added", added),
    ...upgrades
      .filter((upgrade) => gainsOf(upgrade).length > 0)
      .map((upgrade) => `Upgraded ${named(upgrade)}, which gained ${firstOf(gainsOf(upgrade), 4).join(", ")}.`),
    ...listing("Upgraded", quiet),
  ];
}
