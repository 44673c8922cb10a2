import { plural } from "@cupel/contract/text";
import { ageOfAdvisories } from "@cupel/lockfiles/wording";
import type { Gap, Review } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";
import type { CheckedHistory } from "../history/check-history.ts";
import { checkTogether } from "../lockfiles/check-together.ts";
import { collectLockfiles } from "../lockfiles/collect.ts";
import { NO_LOCKFILE } from "../lockfiles/find.ts";
import type { CommonOptions } from "../options.ts";
import { type Context, runCommand } from "../run-command.ts";

interface CheckOptions extends CommonOptions {
  base?: string;
  history?: boolean;
}

/** The last commit is in both, and a bare repository has lockfiles in its history alone. */
function withPast(gaps: Gap[], past: CheckedHistory): Gap[] {
  const all = [...gaps.filter(({ reason }) => reason !== NO_LOCKFILE || past.versions === 0), ...past.gaps];
  return [
    ...new Map(all.map((gap) => [[gap.subject, gap.reason, gap.location?.file, gap.skipped].join("\n"), gap])).values(),
  ];
}

async function checkTree(
  paths: string[],
  { base, history }: CheckOptions,
  { connection, policy }: Context,
): Promise<Review> {
  const { sources, unchanged, excluded, gaps: unread } = await collectLockfiles(paths, base, policy);
  const past = history
    ? await (await import("../history/check-history.ts")).checkHistory(paths, policy.excludes, connection)
    : undefined;
  const { problems, gaps, files, manifests, checked, syncedAt, newestAt } = await checkTogether(sources, connection);
  const what = `${plural(checked, "package")}${base ? ` added since ${base}` : ""}`;
  const where = `${plural(files.length, "lockfile")}${manifests.length > 0 ? ` and ${plural(manifests.length, "manifest")}` : ""}`;
  const against = syncedAt ? ` against the advisories of ${syncedAt.slice(0, 16).replace("T", " ")} UTC` : "";
  const summary = [
    `Checked ${what} in ${where}${against}.`,
    past?.summary,
    ageOfAdvisories(newestAt),
    unchanged > 0 && `Unchanged: ${plural(unchanged, "lockfile")}.`,
    excluded.length > 0 && `Excluded: ${plural(excluded.length, "dependency file")}.`,
  ];
  return {
    problems: [...problems, ...(past?.problems ?? [])],
    gaps: past ? withPast([...unread, ...gaps], past) : [...unread, ...gaps],
    summary: summary.filter((line) => typeof line === "string"),
    details: {
      checked,
      corpus_synced_at: syncedAt,
      newest_advisory_at: newestAt,
      lockfiles: files.map((file) => ({ ...file, path: shownPath(file.path) })),
      manifests: manifests.map(shownPath),
      excluded: excluded.map(shownPath),
      history: past?.entries,
    },
  };
}

export const check = (paths: string[], options: CheckOptions): Promise<void> =>
  runCommand("check", { ...options, projects: paths }, (context) => checkTree(paths, options, context));
