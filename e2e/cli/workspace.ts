import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cupel-cli-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes files into a folder. An object is written as JSON. */
export function write(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return dir;
}

export const folder = (files = {}) => write(mkdtempSync(join(scratch, "f")), files);

export const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: "pipe",
  });

export function repository(files) {
  const dir = folder(files);
  git(dir, "init", "-b", "main");
  git(dir, "add", "--force", ".");
  git(dir, "commit", "-m", "Start");
  return dir;
}

/** Commits these files and whatever is staged, at noon on a day of March 2025, and gives the commit's id. */
export function commitOn(dir, day, files) {
  const date = new Date(Date.UTC(2025, 2, day, 12)).toISOString();
  git(write(dir, files), "add", ".");
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Change"], {
    cwd: dir,
    env: { PATH: process.env.PATH, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
  });
  return git(dir, "rev-parse", "HEAD").toString().trim();
}

/** Takes each name's version, or its whole entry. */
export const packageLock = (packages) => ({
  lockfileVersion: 3,
  packages: Object.fromEntries(
    Object.entries(packages).map(([name, entry]) => [
      `node_modules/${name}`,
      typeof entry === "string" ? { version: entry } : entry,
    ]),
  ),
});

export const findings = (report) => report.problems.map(({ rule, subject }) => `${rule} ${subject}`);
