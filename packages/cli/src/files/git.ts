import { spawn, spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { LIMITS, MiB } from "@cupel/contract/limits";
import { shownPath, withSlashes } from "./paths.ts";

/** A repository's own settings may name a file monitor, which git would run. */
const SAFE = ["-c", "core.fsmonitor=false"];

// A hook's GIT_DIR is relative to the top of the repository, and would mislead git anywhere else.
const environment = () => ({ ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined });

/** Undefined when git fails or is missing. */
export function git(cwd: string, args: string[], input?: string): Buffer | undefined {
  const options = { cwd, input, env: environment(), maxBuffer: 1024 * MiB };
  const { status, stdout } = spawnSync("git", [...SAFE, ...args], options);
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

/** The objects of these names, in order, through one process. Undefined for one that is missing, too large or no file. */
export async function* readBlobs(cwd: string, names: string[]): AsyncGenerator<Buffer | undefined> {
  const child = spawn("git", [...SAFE, "cat-file", "--batch"], {
    cwd,
    env: environment(),
    stdio: ["pipe", "pipe", "ignore"],
  });
  child.on("error", () => {});
  child.stdin.on("error", () => {}).end(names.map((name) => `${name.replaceAll("\n", " ")}\n`).join(""));
  let [header, answered, left] = ["", 0, 0];
  let body: Buffer | undefined;
  try {
    for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length; ) {
        if (left > 0) {
          const end = Math.min(chunk.length, at + left);
          if (body) chunk.copy(body, body.length - left, at, end);
          [left, at] = [left - (end - at), end];
        } else {
          const end = chunk.indexOf("\n", at);
          header += chunk.toString("latin1", at, end < 0 ? undefined : end);
          if (end < 0) break;
          const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)$/.exec(header) ?? [];
          // A line break follows the content.
          [header, at, left] = ["", end + 1, size === undefined ? 0 : Number(size) + 1];
          body = type === "blob" && Number(size) <= LIMITS.lockfileBytes ? Buffer.allocUnsafe(left) : undefined;
        }
        if (left > 0) continue;
        answered += 1;
        yield body?.subarray(0, -1);
      }
    }
    for (; answered < names.length; answered += 1) yield undefined;
  } finally {
    child.kill();
  }
}

/** Undefined for a file that the commit does not have. */
export async function filesAt(folder: string, commit: string, paths: string[]): Promise<(Buffer | undefined)[]> {
  const blobs: (Buffer | undefined)[] = [];
  const names = paths.map((path) => `${commit}:./${withSlashes(relative(folder, path))}`);
  for await (const blob of readBlobs(folder, names)) blobs.push(blob);
  return blobs;
}
