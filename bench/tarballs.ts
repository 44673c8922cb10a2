import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../.cache/tarballs", import.meta.url));

/** The honest packages that false alarms are counted on, as `name@version`. */
export const benignPackages = (data: string): string[] =>
  readFileSync(join(data, "benign", "npm-packages.txt"), "utf8")
    .split("\n")
    .filter(Boolean);

/** The path of a package's tarball. It is downloaded the first time, and none of its scripts is run. */
export function tarballPath(spec: string): string {
  const path = join(CACHE, `${spec.replace(/^@/, "").replace(/[/@]/g, "-")}.tgz`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--", spec], { cwd: CACHE, stdio: "pipe" });
  }
  return path;
}
