import { REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { type Graph, tracer } from "../graph.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { parseUrl } from "../identity/npm-url.ts";
import { unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, listOf, type Table, tableOf, textOf } from "../syntax/values.ts";
import type { LockedPackage } from "../types.ts";
import { NestedFolders } from "./nested-folders.ts";

interface Installed {
  /** The names that it is nested under and its own, joined by slashes. */
  key: string;
  name: string;
  manifest: Table;
  packages: LockedPackage[];
}

/** Version 2 only makes bun stricter, and 3 adds nested overrides. */
const VERSIONS: unknown[] = [0, 1, 2, 3];
const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

function splitKey(key: string): [parent: string, name: string] {
  const segments = key.split("/");
  const name = segments.splice(segments.at(-2)?.startsWith("@") ? -2 : -1).join("/");
  return [segments.join("/"), name];
}

function graphOf(installed: Installed[], workspaces: Table): Graph<Installed> {
  const folders = new NestedFolders<Installed>();
  for (const node of installed) folders.add(...splitKey(node.key), node);
  const dependencies = ({ key, manifest }: Pick<Installed, "key" | "manifest">): Installed[] =>
    folders.resolve(
      key,
      SECTIONS.flatMap((section) => Object.keys(tableOf(manifest[section]))),
    );
  return {
    workspaces: Object.entries(workspaces).map(([path, value]) => {
      const manifest = tableOf(value);
      return [path || ".", dependencies({ key: (path && textOf(manifest.name)) || "", manifest })];
    }),
    nodes: installed,
    dependencies,
    name: (node) => node.name,
    packages: (node) => node.packages,
  };
}

/** A registry package is `["name@version", tarball URL or "", manifest, integrity]`; others have no URL. */
export const bun: Format<Table> = {
  name: "bun",
  claims: (lock) => lock.lockfileVersion !== undefined && isTable(lock.workspaces),

  read(lock, entries, text) {
    if (!VERSIONS.includes(lock.lockfileVersion)) throw unknownVersion("bun", lock.lockfileVersion, "0 to 3");
    const lines = new LineFinder(text);
    lines.key("packages");
    const installed = Object.entries(tableSection(lock, "packages")).flatMap(([key, value]): Installed[] => {
      const [locator, location, , integrity] = listOf(value).map(textOf);
      if (locator === undefined) {
        entries.cannotVerify(key, "", REASONS.unreadable);
        return [];
      }
      const [name, version] = splitName(locator);
      const isRegistryRoot = location?.endsWith("/") || (location && parseUrl(location)?.pathname === "/");
      const resolved = isRegistryRoot ? undefined : location;
      const line = lines.key(key);
      const packages = addNpm(entries, { name, version, resolved, integrity, line, askedOfRegistry: () => true });
      return [{ key, name, manifest: tableOf(listOf(value).find(isTable)), packages }];
    });
    const names = new Set(installed.map(({ key }) => splitKey(key)[1]));
    const projects = Object.entries(tableOf(lock.workspaces));
    for (const manifest of [
      ...projects.map(([, value]) => tableOf(value)),
      ...installed.map((node) => node.manifest),
    ]) {
      for (const [name, range] of Object.entries(tableOf(manifest.dependencies))) {
        if (!names.has(name)) entries.lacks("npm", name, textOf(range));
      }
    }
    for (const [path] of projects) entries.folders.add(path || ".");
    return tracer(() => graphOf(installed, tableOf(lock.workspaces)));
  },
};
