import { LIMITS, type LockfileCheck, type MaliciousPackage } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { type Gap, merge, type Observations } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import type { Connection } from "../connection/connect.ts";
import type { LockfileSource } from "./collect.ts";
import { lookUp } from "./look-up.ts";
import { coverageGaps, hitProblem, observeAlterations } from "./observe.ts";
import { type ParsedLockfile, withParsed } from "./parse.ts";

export interface Checked extends Observations {
  files: { path: string; format: string; packages: number; changes?: object }[];
  /** Distinct packages that were looked up. */
  checked: number;
  syncedAt: string | null;
}

async function hitsIn(
  { lockfile }: ParsedLockfile,
  listed: Map<string, MaliciousPackage>,
): Promise<MaliciousPackage[]> {
  const hits = lockfile.packages.filter((locked) => listed.has(packageRef(locked)));
  const chains = await lockfile.via(hits).catch(() => []);
  return hits.map((locked, index) => ({
    ...(listed.get(packageRef(locked)) as MaliciousPackage),
    line: locked.line,
    via: chains[index]?.chain,
    workspace: chains[index]?.workspace,
  }));
}

/** What a lockfile holds that no lookup or scan covers, and what a change altered in it. */
export function observeStructure({ path, lockfile }: ParsedLockfile, sources: LockfileSource[]): Observations {
  const altered = lockfile.changes?.altered ?? [];
  const bytes = altered.length > 0 ? sources.find((source) => source.path === path)?.bytes : undefined;
  return { ...observeAlterations(altered, path, bytes ? decodeText(bytes) : ""), gaps: coverageGaps(lockfile, path) };
}

/** Checks any number of lockfiles with one request for every 50,000 distinct packages. */
export const checkTogether = (sources: LockfileSource[], connection: Connection): Promise<Checked> =>
  withParsed(sources, async ({ files, gaps: unreadable, packages }) => {
    const refs = [...packages.keys()];
    const checks: LockfileCheck[] = [];
    const gaps: Gap[] = [...unreadable];
    for (let start = 0; start < refs.length; start += LIMITS.packagesPerCheck) {
      const slice = refs.slice(start, start + LIMITS.packagesPerCheck);
      const { check, gaps: outage } = await lookUp(await connection.client(), { packages: slice });
      checks.push(check);
      gaps.push(...outage);
    }
    const listed = new Map(checks.flatMap(({ malicious }) => malicious).map((hit) => [packageRef(hit), hit]));
    const parts: Observations[] = [{ problems: [], gaps }];
    for (const file of files) {
      const problems = (await hitsIn(file, listed)).map((hit) => hitProblem(hit, file.path));
      parts.push({ problems, gaps: [] }, observeStructure(file, sources));
    }
    // The service may spell a package otherwise than this reader did. Its hit must not be lost for that.
    const fallback = files[0]?.path ?? "";
    const strays = [...listed].filter(([ref]) => !packages.has(ref)).map(([, hit]) => hitProblem(hit, fallback));
    const undecided = checks.flatMap(({ unverified, skipped }) => [
      ...unverified.map(({ name, version, reason }) => ({ subject: `${name} ${version}`, reason })),
      ...skipped.entries.map(({ name, reason }) => ({ subject: name, reason })),
    ]);
    return {
      ...merge([...parts, { problems: strays, gaps: undecided }]),
      files: files.map(({ path, lockfile: { format, packages, changes } }) => ({
        path,
        format,
        packages: packages.length,
        changes,
      })),
      checked: checks.reduce((sum, check) => sum + check.checked, 0),
      syncedAt: checks[0]?.corpus_synced_at ?? null,
    };
  });
