// How commands find a running `cupel up`. Client commands load this, so it imports nothing heavy.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent, writeSecret } from "@cupel/runtime/data-dir";

export interface Instance {
  pid: number;
  /** When that process started, where the system tells, since a pid is reused after a reboot. */
  birth?: string;
  /** Set once the stores run. */
  databaseUrl?: string;
  signingKeyFile?: string;
  /** Set once scans can run. */
  url?: string;
  /** The `iss` of its attestations. */
  issuer?: string;
  /** A client command started it, and stops it once no other command is using it. */
  temporary?: boolean;
}

const instanceFile = (dir: string): string => join(dir, "instance.json");
export const operatorKeyFile = (dir: string): string => join(dir, "operator.key");
export const defaultSigningKeyFile = (dir: string): string => join(dir, "signing.key");

/** Undefined when there is no such process. */
export function birthOf(pid: number): string | undefined {
  if (process.platform === "linux") {
    const [state, ...fields] = readIfPresent(`/proc/${pid}/stat`)?.split(") ").at(-1)?.split(" ") ?? [];
    return state === "Z" ? undefined : fields[18];
  }
  try {
    return process.kill(pid, 0) && "";
  } catch {
    return undefined;
  }
}

/** The process that holds the data folder, if one does. */
export function runningInstance(dir: string): Instance | undefined {
  const instance = JSON.parse(readIfPresent(instanceFile(dir)) || "null") as Instance | null;
  const birth = instance ? birthOf(instance.pid) : undefined;
  return instance && birth !== undefined && birth === instance.birth ? instance : undefined;
}

export function recordInstance(dir: string, details: Omit<Instance, "pid" | "birth">): void {
  writeSecret(instanceFile(dir), JSON.stringify({ pid: process.pid, birth: birthOf(process.pid), ...details }));
}

export function forgetInstance(dir: string): void {
  if (runningInstance(dir)?.pid === process.pid) rmSync(instanceFile(dir));
}

export function configuredUrl(): string | undefined {
  const url = process.env.CUPEL_URL?.trim().replace(/\/+$/, "");
  if (!url) return undefined;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new Error("CUPEL_URL takes an http or https address, such as https://cupel.example.com.");
}
