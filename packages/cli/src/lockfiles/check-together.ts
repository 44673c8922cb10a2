import { packageRef } from "@cupel/ecosystems";
import { merge, type Observations, type Problem } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import type { Connection } from "../connection/connect.ts";
import type { LockfileSource } from "./collect.ts";
import { type Answers, lookUpAll, nameKey } from "./look-up.ts";
import { coverageGaps, hitProblem, listedNameProblem, observeAlterations } from "./observe.ts";
import { type ParsedLockfile, withParsed } from "./parse.ts";

export interface Checked extends Observations, Pick<Answers, "checked" | "syncedAt" | "newestAt"> {
  files: { path: string; format: string; packages: number; changes?: object }[];
  manifests: string[];
}

async function problemsIn(
  { path, lockfile, source }: ParsedLockfile,
  { listed, listedNames }: Answers,
): Promise<Problem[]> {
  const hits =
    listed.size === 0
      ? []
      : lockfile.packages.flatMap((locked) => {
          const hit = listed.get(packageRef(locked));
          return hit ? { ...hit, line: locked.line } : [];
        });
  const chains = await lockfile.via(hits).catch(() => []);
  const pinned = hits.map((hit, index) =>
    hitProblem(
      { ...hit, via: chains[index]?.chain, workspace: chains[index]?.workspace },
      source.places?.get(packageRef(hit)) ?? path,
    ),
  );
  const named = lockfile.unverified.flatMap(({ ecosystem, name }) => {
    const ids = ecosystem && listedNames.get(nameKey({ ecosystem, name }));
    return ids ? listedNameProblem(name, ecosystem, ids, path, decodeText(source.bytes)) : [];
  });
  return [...pinned, ...named];
}

/** What a lockfile holds that no lookup or scan covers, and what a change altered in it. */
export function observeStructure({ path, lockfile }: ParsedLockfile, sources: LockfileSource[]): Observations {
  const altered = lockfile.changes?.altered ?? [];
  const bytes = altered.length > 0 ? sources.find((source) => source.path === path)?.bytes : undefined;
  return { ...observeAlterations(altered, path, bytes ? decodeText(bytes) : ""), gaps: coverageGaps(lockfile, path) };
}

/** Checks any number of dependency files at once. */
export const checkTogether = (sources: LockfileSource[], connection: Connection): Promise<Checked> =>
  withParsed(sources, async ({ files, manifests, gaps, packages }) => {
    const all = [...files, ...manifests];
    const names = all
      .flatMap(({ lockfile }) => lockfile.unverified)
      .flatMap(({ ecosystem, name }) => (ecosystem ? { ecosystem, name } : []));
    const answers = await lookUpAll(connection, [...packages.keys()], names);
    const problems: Problem[] = [];
    for (const file of all) problems.push(...(await problemsIn(file, answers)));
    // The service may spell a package otherwise than this reader did. Its hit must not be lost for that.
    for (const [ref, hit] of answers.listed) if (!packages.has(ref)) problems.push(hitProblem(hit, all[0]?.path ?? ""));
    const { checked, syncedAt, newestAt } = answers;
    return {
      ...merge([
        { problems, gaps: [...gaps, ...answers.gaps] },
        ...files.map((file) => observeStructure(file, sources)),
      ]),
      ...{ checked, syncedAt, newestAt },
      files: files.map(({ path, source: { kind }, lockfile: { format, packages, changes } }) => ({
        path,
        format: (kind.role === "lockfile" && kind.format) || format,
        packages: packages.length,
        changes,
      })),
      manifests: manifests.map(({ path }) => path),
    };
  });
