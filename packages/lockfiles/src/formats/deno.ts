import type { Format } from "../format.ts";
import { type Graph, lookUp, tracer } from "../graph.ts";
import { cdnRelease } from "../identity/cdn.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import type { LockedPackage } from "../types.ts";

interface Installed {
  key: string;
  entry: Table;
  packages: LockedPackage[];
}

/** Each version of the format keeps the same three maps in another place. */
function sectionsOf(lock: Table): { npm: Table; jsr: Table; specifiers: Table } {
  if (lock.version === "2") {
    const npm = tableSection(lock, "npm");
    return { npm: tableSection(npm, "packages"), jsr: {}, specifiers: tableOf(npm.specifiers) };
  }
  if (lock.version !== "3" && lock.version !== "4" && lock.version !== "5") {
    throw unknownVersion("deno", lock.version, "2 to 5");
  }
  const holder = lock.version === "3" ? tableSection(lock, "packages") : lock;
  return { npm: tableSection(holder, "npm"), jsr: tableSection(holder, "jsr"), specifiers: tableOf(holder.specifiers) };
}

const withoutScheme = (text: string): string => text.replace(/^npm:/, "");

function graphOf(installed: Installed[], specifiers: Table): Graph<Installed> {
  // A dependency is named without its version when the file holds only one.
  const index = new Map(installed.flatMap((node) => [node.key, splitName(node.key)[0]].map((key) => [key, node])));
  const direct = Object.entries(specifiers).map(([specifier, value]) => {
    const target = withoutScheme(textOf(value) ?? "");
    return index.has(target) ? target : `${splitName(withoutScheme(specifier))[0]}@${target}`;
  });
  return {
    workspaces: [[".", lookUp(index, direct)]],
    nodes: installed,
    dependencies: ({ entry }) => {
      const references = [entry.dependencies, entry.optionalDependencies].flatMap((section) =>
        textsOf(isTable(section) ? Object.values(section) : section),
      );
      return lookUp(
        index,
        references.map((reference) => reference.split("@npm:").at(-1) ?? ""),
      );
    },
    name: (node) => splitName(node.key)[0],
    packages: (node) => node.packages,
  };
}

export const deno: Format<Table> = {
  name: "deno",
  claims: (lock) =>
    /^\d+$/.test(textOf(lock.version) ?? "") &&
    lock.lockfileVersion === undefined &&
    (Object.keys(lock).length === 1 ||
      ["npm", "jsr", "remote", "specifiers", "workspace", "packages"].some((key) => isTable(lock[key]))),

  read(lock, entries, text) {
    const { npm, jsr, specifiers } = sectionsOf(lock);
    const lines = new LineFinder(text);
    const installed = Object.entries(npm).map(([key, value]): Installed => {
      const entry = tableOf(value);
      const [name, versionAndPeers] = splitName(key);
      const packages = addNpm(entries, {
        name,
        version: versionAndPeers.split("_", 1)[0],
        resolved: textOf(entry.tarball),
        integrity: textOf(entry.integrity),
        line: lines.key(key),
        askedOfRegistry: () => true,
      });
      return { key, entry, packages };
    });
    for (const key of Object.keys(jsr)) entries.skip(splitName(key)[0], `jsr:${key}`, "other");
    const remoteLines = new LineFinder(text);
    remoteLines.key("remote");
    const redirected = textsOf(Object.values(tableOf(lock.redirects)));
    for (const url of new Set([...Object.keys(tableSection(lock, "remote")), ...redirected])) {
      const release = cdnRelease(url);
      if (release?.version) addNpm(entries, { ...release, line: remoteLines.next(JSON.stringify(url)) });
      else entries.skip(url, url, "url");
    }
    return tracer(() => graphOf(installed, specifiers));
  },
};
