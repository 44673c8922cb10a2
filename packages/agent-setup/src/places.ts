// Turns the table's patterns into the paths that exist.
import { lstatSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";

export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
}

/** Gives the names in a folder, or none when it is missing. */
export type Lister = (folder: string) => string[];

export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  return inner.split(sep)[0] === ".." || isAbsolute(inner) ? undefined : inner.split(sep).join("/");
}

const alternatives = new Map<string, string[]>();

function withoutBraces(pattern: string): string[] {
  const [, before = "", inner, after = ""] = /^(.*)\{([^{}]*)\}(.*)$/.exec(pattern) ?? [];
  const all =
    alternatives.get(pattern) ??
    (inner === undefined
      ? [pattern]
      : [...new Set(inner.split(",").flatMap((one) => withoutBraces(before + one + after)))]);
  alternatives.set(pattern, all);
  return all;
}

/** The folders of every system are tried, since a home may be mounted from another. */
function valuesOf(variable: string, { home, env }: Machine): string[] {
  const usual = [".config", "Library/Application Support", "AppData/Roaming"].map((folder) => join(home, folder));
  const values = variable === "SETTINGS" ? [...usual, env.XDG_CONFIG_HOME, env.APPDATA] : [env[variable]];
  return values.flatMap((value) => (value ? resolve(home, value) : []));
}

const matchers = new Map<string, (name: string) => boolean>();

function namesLike(segment: string, names: string[]): string[] {
  if (!segment.includes("*")) return names.includes(segment) ? [segment] : [];
  const matches = matchers.get(segment) ?? picomatch(segment, { dot: true });
  matchers.set(segment, matches);
  return names.filter((name) => matches(name));
}

/** Where letter case does not count, a client finds `Agents.md` too. */
function spelledOtherwise(folder: string, segment: string, names: string[]): string[] {
  const other = names.find((name) => name.length === segment.length && name.toLowerCase() === segment.toLowerCase());
  return other && lstatSync(join(folder, segment), { throwIfNoEntry: false }) ? [other] : [];
}

function descend(folder: string, [segment, ...rest]: string[], list: Lister): string[] {
  if (segment === undefined) return [folder];
  if (segment === ".") return descend(folder, rest, list);
  const names = list(folder);
  const found = namesLike(segment, names);
  return (found.length > 0 ? found : spelledOtherwise(folder, segment, names)).flatMap((name) =>
    descend(join(folder, name), rest, list),
  );
}

export function pathsOf(pattern: string, base: string, list: Lister, machine?: Machine): string[] {
  return withoutBraces(pattern).flatMap((plain) => {
    const segments = plain.split("/");
    if (!plain.startsWith("$")) return descend(base, segments, list);
    const starts = machine ? valuesOf(segments[0]?.slice(1) ?? "", machine) : [];
    return starts.flatMap((start) => descend(start, segments.slice(1), list));
  });
}
