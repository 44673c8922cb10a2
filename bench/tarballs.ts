import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const CACHE = resolve(".cache/tarballs");

/** The honest packages that false alarms are counted on, as `name@version`. */
export const benignPackages = (data: string): string[] =>
  readFileSync(join(data, "benign", "npm-packages.txt"), "utf8")
    .split("\n")
    .filter(Boolean);

const cached = (spec: string): string => join(CACHE, `${spec.replace(/^@/, "").replace(/[/@]/g, "-")}.tgz`);

/** Downloads the tarballs that are not yet in the cache. None of their scripts is run. */
export function download(specs: string[]): void {
  const missing = specs.filter((spec) => !existsSync(cached(spec)));
  if (missing.length === 0) return;
  mkdirSync(CACHE, { recursive: true });
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--", ...missing], { cwd: CACHE, stdio: "pipe" });
}

export function tarballPath(spec: string): string {
  download([spec]);
  return cached(spec);
}
