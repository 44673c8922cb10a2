import { basename, resolve } from "node:path";
import { CupelApiError, type CupelClient } from "@cupel/client/client";
import { type AuditReport, gravity } from "@cupel/contract";
import { excerpt, plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import { merge, type Policy, type Review } from "@cupel/policy";
import { Bookmark } from "../audit/bookmark.ts";
import { follow, progressOf, resumePaused, sumOf } from "../audit/follow.ts";
import { observeAudits } from "../audit/observe.ts";
import { auditLists } from "../audit/plan.ts";
import { thisPlatform } from "../audit/platforms.ts";
import { canBeScanned, lookUpUnscanned } from "../audit/unscanned.ts";
import { compareUpgrades, describeChange, upgradesIn, withUpgrades } from "../audit/upgrades.ts";
import type { PolicyScope } from "../load-policy.ts";
import { observeStructure } from "../lockfiles/check-together.ts";
import { collectLockfiles } from "../lockfiles/collect.ts";
import { type ParsedLockfiles, withParsed } from "../lockfiles/parse.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";
import { confirm, say } from "../terminal.ts";

interface AuditOptions extends CommonOptions {
  base?: string;
  dryRun?: boolean;
  yes?: boolean;
  resume?: string;
  restart?: boolean;
  platform?: string[];
}

async function earlierAudits(client: CupelClient, bookmark: Bookmark, options: AuditOptions): Promise<AuditReport[]> {
  if (options.resume) return progressOf(client, options.resume.split(","));
  if (options.restart) return [];
  const audits = await progressOf(client, bookmark.read()).catch((error: unknown) => {
    if (error instanceof CupelApiError && error.status === 404) return [];
    throw error;
  });
  return audits.some(({ status }) => status === "cancelled") ? [] : audits;
}

function describeCost(scans: number, comparisons: number, credits: number | null): { cost: number; quote: string } {
  const cost = credits === null ? 0 : scans + 2 * comparisons;
  const work = `${plural(scans, "package")} to scan${comparisons ? ` and ${plural(comparisons, "upgrade")} to compare` : ""}`;
  const price =
    credits === null
      ? "0 credits, as the key is unmetered"
      : `at most ${plural(cost, "credit")}; the key has ${credits}`;
  return { cost, quote: `There ${scans === 1 ? "is" : "are"} ${work}. Cost: ${price}.` };
}

async function runAudit(
  client: CupelClient,
  parsed: ParsedLockfiles,
  options: AuditOptions,
  policy: Policy,
): Promise<Review> {
  const { packages } = parsed;
  const [lists, upgrades] = [await auditLists(parsed), upgradesIn(parsed)];
  const hasPython = lists.flat().some(({ ecosystem }) => ecosystem === "PyPI");
  const platforms = hasPython ? (options.platform ?? [thisPlatform()]) : undefined;
  const bookmark = new Bookmark([lists, platforms]);
  const { credits } = await client.usage();
  const earlier = await earlierAudits(client, bookmark, options);
  const left = Math.max(0, packages.size - sumOf(earlier, ({ total, remaining }) => total - remaining));
  const { cost, quote } = describeCost(left, upgrades.length, credits);
  if (options.dryRun) {
    const details = { total: left, comparisons: upgrades.length, cost_credits: cost, credits };
    return { problems: [], gaps: [], summary: [quote], details, dryRun: true };
  }
  say(quote);
  if (cost > 0 && !options.yes && !(await confirm("Go on?"))) throw new Error("Nothing was scanned.");

  const name = excerpt(basename(process.cwd()), 80) || undefined;
  await resumePaused(client, earlier);
  const ids = earlier.map(({ audit_id: id }) => id);
  for (const list of lists.slice(ids.length)) {
    const started = await client.startAudit({ packages: list }, { platforms, name }).catch((error: unknown) => {
      // An earlier audit has used up the credits, and its results are still wanted.
      if (ids.length === 0 || !(error instanceof CupelApiError) || error.status !== 402) throw error;
    });
    if (!started) break;
    ids.push(started.audit_id);
    bookmark.write(ids);
  }
  const verb = earlier.length > 0 ? "Resuming" : "Started";
  say(`${verb} ${ids.join(",")}. If it is interrupted, run this command again, or give that to --resume.`);

  const audits = await follow(client, ids);
  const rows = audits.flatMap(({ results }) => results).sort((a, b) => gravity(b) - gravity(a));
  // An old version that is known malware has no code to compare, and a new one needs no comparison.
  const known = new Set(rows.filter(({ verdict }) => verdict === "malicious").map(packageRef));
  const compared = await compareUpgrades(
    client,
    upgrades.filter(({ to }) => !known.has(packageRef(to))),
    parsed,
    { auditIds: ids, platforms },
  );
  const isDone = audits.length >= lists.length && audits.every(({ status }) => status === "done");
  const ranDry = credits !== null && credits < cost;
  if (isDone && !ranDry) bookmark.remove();

  const since = options.base ? ` added since ${options.base}` : "";
  return {
    ...withUpgrades(observeAudits(parsed, audits, policy), compared),
    lead: options.base ? describeChange(parsed, compared) : undefined,
    summary: [
      `Scanned ${rows.length} of ${plural(packages.size, "package")}${since} in ${plural(parsed.files.length, "lockfile")}.`,
      ...(platforms ? [`Of Python releases, the sdist and the wheels for ${platforms.join(", ")} were read.`] : []),
    ],
    details: {
      audit_ids: ids,
      attestation: audits.length === 1 ? audits[0]?.attestation : undefined,
      platforms,
      total: packages.size,
      scanned: rows.length,
      results: rows.map(({ line: _, ...row }) => row),
    },
  };
}

const acceptsOf = (paths: string[], { base, exclude }: AuditOptions): PolicyScope["accepts"] => ({
  section: "packages",
  seesAll: !base && !exclude && paths.every((path) => resolve(path) === process.cwd()),
});

export const audit = (paths: string[], options: AuditOptions): Promise<void> =>
  runCommand(
    "audit",
    { ...options, projects: paths, accepts: acceptsOf(paths, options) },
    async ({ connection, policy }) => {
      const { sources: all, excluded, gaps } = await collectLockfiles(paths, options.base, policy);
      const sources = all.filter(canBeScanned);
      return withParsed(sources, async (whole) => {
        const { parsed, rest } = await lookUpUnscanned(all, whole, connection);
        const nothing = options.base
          ? `No package has been added since ${options.base}.`
          : "There is no package to scan.";
        const outcome: Review =
          parsed.packages.size > 0
            ? await runAudit(await connection.client(), parsed, options, policy)
            : { problems: [], gaps: [], summary: [nothing] };
        const structure = parsed.files.map((file) => observeStructure(file, sources));
        const summary = [
          ...outcome.summary,
          ...(excluded.length > 0 ? [`Excluded: ${plural(excluded.length, "dependency file")}.`] : []),
        ];
        return {
          ...outcome,
          summary,
          ...merge([{ problems: [], gaps: [...gaps, ...parsed.gaps] }, outcome, rest, ...structure]),
        };
      });
    },
  );
