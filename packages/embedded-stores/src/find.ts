import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Need, Program, StoreKind } from "./kinds.ts";
import { cacheDir, isExecutable, pathFolders, run } from "./machine.ts";

const BINARIES: Record<StoreKind, string[]> = { postgres: ["postgres"], redis: ["redis-server", "valkey-server"] };
const OLDEST_MAJOR: Record<StoreKind, number> = { postgres: 14, redis: 6 };

/** The folders in `parent` that match, the newest version first. */
function children(parent: string, pattern = /./): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(parent, name));
}

interface Folder {
  bin: string;
  env?: Record<string, string>;
}

function unpackedDebs(root: string): Folder[] {
  const libraries = ["usr/lib", "lib"].flatMap((lib) => children(join(root, lib), /-linux-/));
  const env = { LD_LIBRARY_PATH: libraries.join(":") };
  const prefixes = [join(root, "usr"), ...children(join(root, "usr/lib/postgresql"))];
  return prefixes.map((prefix) => ({ bin: join(prefix, "bin"), env }));
}

function folders(): Folder[] {
  const prefixes = [
    ...children("/usr/lib/postgresql"),
    ...children("/usr", /^pgsql-/),
    ...["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"].flatMap((brew) =>
      children(join(brew, "opt"), /^(postgresql|redis|valkey)(@|$)/),
    ),
    ...children(cacheDir(), /^conda-/),
  ];
  return [
    ...pathFolders().map((bin) => ({ bin })),
    ...prefixes.map((prefix) => ({ bin: join(prefix, "bin") })),
    ...children(cacheDir(), /^apt-/).flatMap(unpackedDebs),
  ];
}

async function suits({ kind, major }: Need, binary: string, env: Folder["env"]): Promise<boolean> {
  if (kind === "postgres" && !isExecutable(join(dirname(binary), "initdb"))) return false;
  const banner = await run(binary, ["--version"], { env: { ...process.env, ...env } }).catch(() => "");
  const found = Number(/(?:v=|\) )(\d+)/.exec(banner)?.[1]);
  return major ? found === major : found >= OLDEST_MAJOR[kind];
}

/** A server that is already on this machine: on PATH, in a package manager's folders, or in our cache. */
export async function findProgram(need: Need): Promise<Program | undefined> {
  for (const { bin, env } of folders()) {
    for (const path of BINARIES[need.kind].map((name) => join(bin, name)).filter(isExecutable)) {
      // initdb lies beside the real postgres, while Redis tells what to be from the name that it is called by.
      const binary = need.kind === "postgres" ? realpathSync(path) : path;
      if (await suits(need, binary, env)) return { binary, env };
    }
  }
  return undefined;
}
