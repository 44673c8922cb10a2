import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PREFIX = ".cache/osv-scanner";
const BINARY = fileURLToPath(new URL(`../../${PREFIX}/bin/osv-scanner`, import.meta.url));

/** One offline run. It loads the corpus on every run, which a server does once. */
export function timeOsvScanner(corpus: string, lockfile: string): void {
  if (!existsSync(BINARY)) {
    console.log(`To time osv-scanner too: micromamba create -p ./${PREFIX} -c conda-forge osv-scanner`);
    return;
  }
  const cache = mkdtempSync(join(tmpdir(), "cupel-bench-"));
  try {
    symlinkSync(corpus, join(cache, "osv-scanner"));
    const options = {
      env: { OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: cache },
      encoding: "utf8",
      timeout: 180_000,
    } as const;
    const [version] = spawnSync(BINARY, ["--version"], options).stdout.split("\n");
    const started = performance.now();
    const { status, stderr } = spawnSync(BINARY, ["scan", "source", "--offline", "--lockfile", lockfile], options);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    // 0 is nothing found and 1 is something found.
    const outcome = status === 0 || status === 1 ? `${seconds} s` : `stopped after ${seconds} s: ${stderr.slice(-300)}`;
    console.log(`${version}, offline, same pnpm file, ungrown corpus, loading included: ${outcome}`);
  } finally {
    rmSync(cache, { recursive: true });
  }
}
