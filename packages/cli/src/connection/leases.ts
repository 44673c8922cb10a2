// Commands that share a temporary instance each leave a file, so that its owner does not stop it under them.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { birthOf } from "../instance.ts";

export type LeaseKind = "using" | "starting";

const folderOf = (dir: string, kind: LeaseKind): string => join(dir, "commands", kind);

/** Returns the function that gives the lease back. */
export function takeLease(dir: string, kind: LeaseKind): () => void {
  const folder = folderOf(dir, kind);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, `${process.pid}-${birthOf(process.pid)}`);
  writeFileSync(file, "");
  return () => rmSync(file, { force: true });
}

/** Whether another live process has one. Those of killed processes are removed. */
export function othersHoldLeases(dir: string, kind: LeaseKind): boolean {
  const folder = folderOf(dir, kind);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return readdirSync(folder).some((name) => {
    const pid = Number.parseInt(name, 10);
    if (name === `${pid}-${birthOf(pid)}`) return pid !== process.pid;
    rmSync(join(folder, name), { force: true });
    return false;
  });
}
