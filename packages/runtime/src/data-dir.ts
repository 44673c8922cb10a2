// Client commands read this file at every start, so it imports nothing heavy.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

export function dataDir(env: Record<string, string | undefined>): string {
  if (env.CUPEL_DATA_DIR) return resolve(env.CUPEL_DATA_DIR);
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, "cupel");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share", "cupel");
}

/** Replaces a file whole, readable by its owner alone. */
export function writeSecret(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, path);
}

export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
