// What installing a server's or a hook's package brings with it.
import type { CupelClient } from "@cupel/client/client";
import type { AuditReport, Dependency } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import {
  type Attribution,
  gapIn,
  KNOWN_MALWARE,
  merge,
  type Observations,
  observeScan,
  onlyGap,
  packageSubject,
} from "@cupel/policy";
import { follow } from "../audit/follow.ts";
import { type Connection, concernsOneTarget, explain } from "../connection/connect.ts";
import { lookUpAll, nameKey } from "../lockfiles/look-up.ts";
import type { Inspection } from "./inspection.ts";

interface Use {
  dependency: Dependency;
  users: Inspection[];
}

/** Each package once, with the entries that install it. */
function usesIn(inspections: Inspection[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const found of inspections) {
    for (const { dependencies, verdict, target } of found.reports) {
      if (verdict === "malicious" || !/^(?:npm|pypi)_package$/.test(target.type)) continue;
      if (!dependencies) {
        const reason = "The service is too old to list its dependencies, so they were not checked.";
        found.gaps.push({ ...gapIn(found, reason), skipped: true });
      }
      for (const dependency of dependencies?.packages ?? []) {
        const use = uses.get(packageRef(dependency)) ?? { dependency, users: [] };
        if (!use.users.includes(found)) use.users.push(found);
        uses.set(packageRef(dependency), use);
      }
    }
  }
  return uses;
}

function attributionOf({ dependency, users: [first] }: Use): Attribution {
  const own = packageSubject(dependency);
  const subject = { ...own, label: `${first?.subject.label} (its dependency ${own.label})` };
  return { subject, location: first?.location, via: [...dependency.via, dependency.name] };
}

const malware = (ids: string[], message: string, { subject, location, via }: Attribution): Observations => ({
  problems: [{ rule: KNOWN_MALWARE, ids, risk: "critical", subject, location, via, message }],
  gaps: [],
});

async function audit(client: CupelClient, uses: Use[]): Promise<AuditReport[]> {
  const packages = uses.map(({ dependency: { ecosystem, name, version } }) => ({ ecosystem, name, version }));
  const { audit_id: id } = await client.startAudit({ packages }, { name: "cupel agents" });
  return follow(client, [id]);
}

async function scanDeeply(client: CupelClient, uses: Use[]): Promise<[Use, Observations][]> {
  let unscanned = "The scan of the dependencies did not get to it. If the key has run out of credits, add some.";
  const audits = await audit(client, uses).catch((error: unknown) => {
    if (!concernsOneTarget(error)) throw error;
    unscanned = explain(error);
    return [];
  });
  const rows = new Map(audits.flatMap(({ results }) => results).map((row) => [packageRef(row), row]));
  const errors = new Map(audits.flatMap(({ errored }) => errored).map((row) => [packageRef(row), row.detail]));
  return uses.map((use) => {
    const ref = packageRef(use.dependency);
    const [row, error, attribution] = [rows.get(ref), errors.get(ref), attributionOf(use)];
    if (row) return [use, observeScan({ ...row, findings: row.findings ?? [] }, attribution)];
    return [
      use,
      onlyGap({ ...gapIn(attribution, error ?? unscanned), ...(error ? { mark: `all of ${ref}` } : { outage: true }) }),
    ];
  });
}

export interface DependencyCheck extends Observations {
  lookedUp: number;
  scanned: number;
}

/** All are looked up, which is free. A key that pays for each scan scans only those that run code at install. */
export async function checkDependencies(connection: Connection, inspections: Inspection[]): Promise<DependencyCheck> {
  const uses = usesIn(inspections);
  const open = inspections.flatMap((found) =>
    found.reports.flatMap(({ dependencies }) => dependencies?.unresolved ?? []).map((one) => ({ found, ...one })),
  );
  if (uses.size + open.length === 0) return { problems: [], gaps: [], lookedUp: 0, scanned: 0 };

  const { listed, listedNames, gaps } = await lookUpAll(connection, [...uses.keys()], open);
  for (const one of open) {
    const { found, name, reason } = one;
    const ids = listedNames.get(nameKey(one));
    const subject = { ...found.subject, names: [...found.subject.names, name] };
    const message = `It depends on ${name}, of which every version is listed as malware.`;
    if (ids) found.problems.push(...malware(ids, message, { subject, location: found.location }).problems);
    else
      found.gaps.push({
        ...gapIn(found, `What it needs of ${name} was not checked. ${reason}`),
        mark: `dependency ${name}`,
      });
  }
  const results = [...uses].flatMap(([ref, use]): [Use, Observations][] => {
    const hit = listed.get(ref);
    return hit ? [[use, malware(hit.ids, hit.summary || "It is listed as malware.", attributionOf(use))]] : [];
  });

  const client = await connection.client();
  const unlisted = [...uses].flatMap(([ref, use]) => (listed.has(ref) ? [] : use));
  const isFree = unlisted.length > 0 && (await client.usage()).credits === null;
  // A package for one platform is a binary, and most of them are for other platforms.
  const chosen = new Set(
    unlisted.filter(({ dependency }) => dependency.runs_at_install || (isFree && !dependency.one_platform)),
  );
  if (chosen.size > 0) results.push(...(await scanDeeply(client, [...chosen])));
  for (const found of inspections) {
    const { length } = unlisted.filter((use) => !chosen.has(use) && use.users.includes(found));
    const why = isFree ? "being built for one platform" : "to save credits";
    const reason = `${plural(length, "dependency was", "dependencies were")} looked up but not scanned, ${why}.`;
    if (length > 0)
      found.gaps.push({ ...gapIn(found, reason), skipped: true, mark: "dependencies that are only looked up" });
  }
  for (const [{ users }, seen] of results) for (const found of users) found.inherited.push(seen);
  return {
    ...merge([{ problems: [], gaps }, ...results.map(([, seen]) => seen)]),
    lookedUp: uses.size,
    scanned: chosen.size,
  };
}
