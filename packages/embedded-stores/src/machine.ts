import { type ExecFileOptions, execFile, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Root's home is closed to the account that runs Postgres, so root's downloads go where it can read them. */
export function cacheDir(): string {
  if (process.env.CUPEL_CACHE_DIR) return process.env.CUPEL_CACHE_DIR;
  return isRoot() ? "/var/cache/cupel" : join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cupel");
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const pathFolders = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(Boolean);

export const which = (name: string): string | undefined =>
  pathFolders()
    .map((folder) => join(folder, name))
    .find(isExecutable);

/** Runs a command to its end and gives its output. */
export async function run(command: string, args: string[], options: ExecFileOptions = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { maxBuffer: 1 << 26, ...options, encoding: "utf8" });
  return stdout;
}

/** Signals a process and all below it. Each of Postgres's has a group of its own, so no one signal reaches them. */
export function signalTree(pid: number | undefined, signal: NodeJS.Signals): void {
  // To `kill`, 0 and -1 mean whole groups, and below 1 is every process of the machine.
  if (!pid || pid <= 1) return;
  const table = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout ?? "";
  const family = [pid];
  const rows = [...table.matchAll(/(\d+) +(\d+)/g)];
  for (const member of family) {
    for (const [, child, parent] of rows) if (Number(parent) === member) family.push(Number(child));
  }
  // Without `ps`, the group is the most that can be reached.
  for (const member of table ? family : [-pid]) {
    try {
      process.kill(member, signal);
    } catch {
      // It has ended meanwhile.
    }
  }
}

/** From below the range that the kernel hands out, so that nothing takes it by chance while its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
      await once(server.close(), "close");
      return port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
}
