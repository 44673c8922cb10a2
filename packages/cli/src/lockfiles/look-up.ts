import { CupelApiError, type CupelClient, type Packages } from "@cupel/client/client";
import type { Ecosystem, LockfileCheck, MaliciousPackage } from "@cupel/contract";
import { LIMITS } from "@cupel/contract/limits";
import { noFeedFor, normalizeName, packageRef } from "@cupel/ecosystems";
import type { Gap } from "@cupel/policy";
import type { Connection } from "../connection/connect.ts";

/** Without a current corpus the service refuses, but still lists the hits that it knows. */
export async function lookUp(client: CupelClient, packages: Packages): Promise<{ check: LockfileCheck; gaps: Gap[] }> {
  try {
    return { check: await client.checkLockfile(packages), gaps: [] };
  } catch (error) {
    if (!(error instanceof CupelApiError) || !Array.isArray(error.body.malicious)) throw error;
    return {
      check: error.body as LockfileCheck,
      gaps: [{ subject: "advisory corpus", reason: error.message, outage: true }],
    };
  }
}

export interface OpenName {
  ecosystem: Ecosystem;
  name: string;
}

export const nameKey = ({ ecosystem, name }: OpenName): string => `${ecosystem}:${normalizeName(ecosystem, name)}`;

export interface Answers {
  /** By ref. */
  listed: Map<string, MaliciousPackage>;
  /** By `nameKey`: the advisories that list every version. */
  listedNames: Map<string, string[]>;
  /** Outages, and packages that the service could not decide. */
  gaps: Gap[];
  withoutFeed: Ecosystem[];
  /** Distinct packages that were looked up. */
  checked: number;
  syncedAt: string | null;
  newestAt: string | null;
}

/** Asks about pinned refs and unpinned names, with one request for every 50,000. */
export async function lookUpAll(connection: Connection, refs: string[], names: OpenName[]): Promise<Answers> {
  const open = new Map(names.map((one) => [nameKey(one), { ecosystem: one.ecosystem, name: one.name }]));
  const items = [...refs, ...open.values()];
  const answers: Answers = {
    listed: new Map(),
    listedNames: new Map(),
    gaps: [],
    withoutFeed: [],
    checked: 0,
    syncedAt: null,
    newestAt: null,
  };
  for (let start = 0; start < items.length; start += LIMITS.packagesPerCheck) {
    const body = JSON.stringify({ packages: items.slice(start, start + LIMITS.packagesPerCheck) });
    const { check, gaps } = await lookUp(await connection.client(), body);
    if (start === 0) answers.gaps.push(...gaps);
    for (const hit of check.malicious) answers.listed.set(packageRef(hit), hit);
    answers.withoutFeed = check.ecosystems_without_feed ?? [];
    // The caller reports these, by the file.
    const noFeed = answers.withoutFeed.map(noFeedFor);
    for (const { ecosystem, name, version, reason, ids } of check.unverified) {
      if (ecosystem && ids) answers.listedNames.set(nameKey({ ecosystem, name }), ids);
      if (version !== "" && !noFeed.includes(reason)) answers.gaps.push({ subject: `${name} ${version}`, reason });
    }
    answers.gaps.push(...check.skipped.entries.map(({ name, reason }) => ({ subject: name, reason })));
    answers.checked += check.checked;
    answers.syncedAt = check.corpus_synced_at;
    answers.newestAt = check.newest_advisory_at;
  }
  return answers;
}
