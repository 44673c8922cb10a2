import { CupelApiError } from "@cupel/client/client";
import { plural } from "@cupel/contract/text";
import type { Connection } from "../connection/connect.ts";
import { shownPath } from "../files/paths.ts";
import type { Checked } from "../lockfiles/check-together.ts";
import { collectLockfiles, fileGap, type LockfileSource } from "../lockfiles/collect.ts";
import { lookUp } from "../lockfiles/look-up.ts";
import { coverageGaps, hitProblem } from "../lockfiles/observe.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

const NOTHING: Checked = { problems: [], gaps: [], files: [], checked: 0, syncedAt: null };

/** One lockfile is one request as it is, so the readers, which are slow to load, are left to the service. */
async function checkAlone({ path, bytes }: LockfileSource, connection: Connection): Promise<Checked> {
  try {
    const { check, gaps } = await lookUp(await connection.client(), bytes);
    return {
      problems: check.malicious.map((hit) => hitProblem(hit, path)),
      gaps: [...gaps, ...coverageGaps({ ...check, skipped: check.skipped.entries }, path)],
      files: [{ path, format: check.format, packages: check.checked }],
      checked: check.checked,
      syncedAt: check.corpus_synced_at,
    };
  } catch (error) {
    if (!(error instanceof CupelApiError) || error.code !== "invalid_request") throw error;
    return { ...NOTHING, gaps: [fileGap(path, error.message)] };
  }
}

async function checkAll(sources: LockfileSource[], connection: Connection): Promise<Checked> {
  const [first] = sources;
  if (!first) return NOTHING;
  if (sources.length === 1 && first.before === undefined) return checkAlone(first, connection);
  return (await import("../lockfiles/check-together.ts")).checkTogether(sources, connection);
}

export const check = (paths: string[], options: CommonOptions & { base?: string }): Promise<void> =>
  runCommand("check", { ...options, projects: paths }, async ({ connection }) => {
    const { sources, unchanged, gaps: unread } = await collectLockfiles(paths, options.base);
    const { problems, gaps, files, checked, syncedAt } = await checkAll(sources, connection);
    const what = options.base
      ? `${plural(checked, "package")} added since ${options.base}`
      : plural(checked, "package");
    const against = syncedAt ? ` against the advisories of ${syncedAt.slice(0, 16).replace("T", " ")} UTC` : "";
    return {
      problems,
      gaps: [...unread, ...gaps],
      summary: [
        `Checked ${what} in ${plural(files.length, "lockfile")}${against}.`,
        ...(unchanged > 0 ? [`Unchanged: ${plural(unchanged, "lockfile")}.`] : []),
      ],
      details: {
        checked,
        corpus_synced_at: syncedAt,
        lockfiles: files.map((file) => ({ ...file, path: shownPath(file.path) })),
      },
    };
  });
