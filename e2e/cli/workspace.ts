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
