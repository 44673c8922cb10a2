import type { Ecosystem } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { type Gap, merge, type Observations, type Problem } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import type { Connection } from "../connection/connect.ts";
import type { LockfileSource } from "./collect.ts";
import { noFeedGap } from "./gaps.ts";
import { type Answers, lookUpAll, nameKey } from "./look-up.ts";
import { coverageGaps, hitProblem, listedNameProblem, observeAlterations } from "./observe.ts";
import { type ParsedLockfile, type ParsedLockfiles, withParsed } from "./parse.ts";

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
      source.kind.role === "lockfile" && !source.kind.format ? lockfile.format : undefined,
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

/**
 * A file of an ecosystem with no feed is skipped as a whole, whatever else is wrong with it.
 * It counts as unchecked if it is an SBOM, if the user named it, or if nothing else was checked.
 */
function allowForFeeds(
  gaps: Gap[],
  sources: LockfileSource[],
  { files }: ParsedLockfiles,
  withoutFeed: Ecosystem[],
): Gap[] {
  const lacking = (ecosystem?: Ecosystem) => withoutFeed.find((one) => one === ecosystem);
  const whole = new Map<string | undefined, Gap>();
  const read = sources.filter(({ kind }) => kind.role !== "unread");
  const ecosystemOf = ({ kind }: LockfileSource) => lacking("ecosystem" in kind ? kind.ecosystem : undefined);
  for (const source of read) {
    const ecosystem = ecosystemOf(source);
    if (!ecosystem || source.isUnchanged) continue;
    const skipped = !source.isNamed && (source.before !== undefined || !read.every(ecosystemOf));
    whole.set(source.path, { ...noFeedGap(source.path, ecosystem), skipped });
  }
  const inParts = files.flatMap(({ path, lockfile }) =>
    withoutFeed
      .filter((ecosystem) => !whole.has(path) && lockfile.packages.some((locked) => locked.ecosystem === ecosystem))
      .map((ecosystem) => ({ ...noFeedGap(path, ecosystem), skipped: false })),
  );
  return [...gaps.filter(({ location }) => !whole.has(location?.file)), ...whole.values(), ...inParts];
}

/** Checks any number of dependency files at once. */
export const checkTogether = (sources: LockfileSource[], connection: Connection): Promise<Checked> =>
  withParsed(sources, async (parsed) => {
    const { files, manifests, gaps, packages } = parsed;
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
    const observed = merge([
      { problems, gaps: [...gaps, ...answers.gaps] },
      ...files.map((file) => observeStructure(file, sources)),
    ]);
    return {
      ...observed,
      gaps: allowForFeeds(observed.gaps, sources, parsed, answers.withoutFeed),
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
