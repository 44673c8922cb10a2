import { spawnSync } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { shownPath } from "./paths.ts";

/** Undefined when git fails or is missing. */
function git(cwd: string, args: string[]): Buffer | undefined {
  // A repository's own settings may name a file monitor, which git would run.
  const { status, stdout } = spawnSync("git", ["-c", "core.fsmonitor=false", ...args], {
    cwd,
    // A hook's GIT_DIR is relative to the top of the repository, and would mislead git anywhere else.
    env: { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined },
    maxBuffer: 2 * LIMITS.lockfileBytes,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return status === 0 ? stdout : undefined;
}

/** Files that are committed although .gitignore names them. They are installed from like any other. */
export function trackedButIgnored(folder: string): string[] {
  const names = git(folder, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"])?.toString() ?? "";
  return names.split("\0").flatMap((name) => (name ? join(folder, name) : []));
}

/** The commit from which the work in `folder` left `ref`, so that later commits on `ref` do not count as changes. */
export function forkPoint(folder: string, ref: string): string {
  const commit = git(folder, ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`])
    ?.toString()
    .trim();
  if (!commit) {
    throw new Error(
      git(folder, ["rev-parse", "--git-dir"])
        ? `git knows no commit "${ref}" in the repository of "${shownPath(folder)}". Fetch it first; a CI checkout is often shallow.`
        : `--base needs git, and ${shownPath(folder)} to be in a repository.`,
    );
  }
  return git(folder, ["merge-base", commit, "HEAD"])?.toString().trim() ?? commit;
}

/** Undefined when the commit has no such file. */
export const fileAt = (commit: string, path: string): Buffer | undefined =>
  git(dirname(path), ["cat-file", "blob", `${commit}:./${basename(path)}`]);
