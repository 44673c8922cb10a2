import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const TIMEOUT_MS = 600_000;

/** One offline run of the osv-scanner on the PATH. It loads the corpus on every run, which a server does once. */
export function timeOsvScanner(corpus: string, lockfile: string): void {
  const cache = mkdtempSync(join(tmpdir(), "cupel-bench-"));
  const env = { PATH: process.env.PATH, OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: cache };
  const run = (...args: string[]) => spawnSync("osv-scanner", args, { env, encoding: "utf8", timeout: TIMEOUT_MS });
  try {
    const about = run("--version");
    if (about.error) {
      console.log("To time osv-scanner too, put it on the PATH. conda-forge has it.");
      return;
    }
    symlinkSync(corpus, join(cache, "osv-scanner"));
    const started = performance.now();
    const { status, stdout, stderr } = run("scan", "source", "--offline", "--lockfile", lockfile);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const [, packages] = /found (\d+) packages/.exec(stdout + stderr) ?? [];
    // 0 is nothing found and 1 is something found.
    const outcome =
      status === 0 || status === 1
        ? `${seconds} s for ${packages} packages`
        : `stopped after ${seconds} s: ${stderr.slice(-300)}`;
    console.log(
      `${about.stdout.split("\n")[0]}, offline, same pnpm file, ungrown corpus, loading included: ${outcome}`,
    );
  } finally {
    rmSync(cache, { recursive: true });
  }
}
