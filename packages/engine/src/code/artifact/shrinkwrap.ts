// npm installs a package's dependencies as its npm-shrinkwrap.json says, whatever package.json asks for.
// Loads no parser: known-bad matching reads the pins too.
import { asObject, type Json } from "./files.ts";

export interface Pin {
  name: string;
  version?: string;
  /** Where it is fetched from, unless that is the public registry. */
  address?: string;
}

const PUBLIC_REGISTRY = /^https?:\/\/registry\.(?:npmjs|yarnpkg)\.(?:org|com)\//;
const TARBALL = /\/((?:@[^/]+\/)?([^/]+))\/-\/(?:@[^/]+\/)?\2-(\d[^/]*)\.tgz$/;
const ALIAS = /^npm:(@?[^@]+)@(.+)$/;
const ELSEWHERE = /^(?!file:|npm:|link:)(?:[a-z+]+:|git@)/i;

function pinOf(key: string, entry: Json): Pin {
  const [name = key, version, resolved] = [entry.name, entry.version, entry.resolved].map((value) =>
    typeof value === "string" ? value.trim() : undefined,
  );
  // The first format keeps a git address or an alias in `version`.
  const from = [resolved, version].find((text) => text && ELSEWHERE.test(text));
  const address = from && !PUBLIC_REGISTRY.test(from) ? from : undefined;
  // What is downloaded counts, not what the entry calls it.
  const [, fetched, , fetchedVersion] = TARBALL.exec(URL.parse(from ?? "")?.pathname.replace(/%2f/gi, "/") ?? "") ?? [];
  if (fetched) return { name: fetched, version: fetchedVersion, address };
  const [, aliased = name, aliasedVersion = version] = ALIAS.exec(version ?? "") ?? [];
  return { name: aliased, version: address ? undefined : aliasedVersion, address };
}

/** Both layouts are read, since which one counts depends on npm's version. */
export function pinsOf(shrinkwrap: Json): Pin[] {
  const pins = new Map<string, Pin>();
  const waiting = [shrinkwrap.packages, shrinkwrap.dependencies];
  for (const group of waiting) {
    for (const [path, value] of Object.entries(asObject(group) ?? {})) {
      const entry = asObject(value);
      const isFolder = group === shrinkwrap.packages;
      if (!entry || entry.link || (isFolder && !path.includes("node_modules/"))) continue;
      const pin = pinOf(path.split("node_modules/").at(-1) ?? path, entry);
      pins.set(JSON.stringify(pin), pin);
      if (!isFolder) waiting.push(entry.dependencies);
    }
  }
  return [...pins.values()];
}
