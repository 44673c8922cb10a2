import { normalizeName } from "@cupel/ecosystems";
import type { Format } from "../format.ts";
import { type KeyedNode, keyedTracer } from "../graph.ts";
import { addRelease } from "../identity/release.ts";
import { unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, type Table, tableOf, textOf } from "../syntax/values.ts";

const folded = (name: string): string => normalizeName("NuGet", name);

/** packages.lock.json: the whole graph once for each target framework, and additions for each runtime. */
export const nuget: Format<Table> = {
  name: "nuget",
  claims: (lock) =>
    typeof lock.version === "number" &&
    isTable(lock.dependencies) &&
    lock.lockfileVersion === undefined &&
    Object.values(lock.dependencies).every(isTable),

  read(lock, entries, text) {
    if (![1, 2, 3].includes(lock.version as number)) throw unknownVersion("NuGet", lock.version, "1 to 3");
    const lines = new LineFinder(text);
    const targets = tableSection(lock, "dependencies");
    const [nodes, direct, names, wanted] = [[] as KeyedNode[], [] as string[], new Set<string>(), new Set<string>()];
    for (const target of Object.keys(targets)) {
      const keyOf = (name: string): string => `${target.split("/", 1)[0]?.slice(0, 100)} ${folded(name)}`;
      for (const [name, value] of Object.entries(tableSection(targets, target))) {
        const entry = tableOf(value);
        const [type, hash] = [textOf(entry.type)?.toLowerCase(), textOf(entry.contentHash)];
        const needs = Object.keys(tableOf(entry.dependencies));
        const release = {
          name,
          version: textOf(entry.resolved),
          line: lines.key(name),
          checksum: hash && `sha512:${hash}`,
        };
        if (type === "project") entries.skip(name, "project", "local");
        else for (const need of needs) wanted.add(need);
        if (type === "project" || type === "direct") direct.push(keyOf(name));
        names.add(folded(name));
        const packages = type === "project" ? [] : addRelease(entries, "NuGet", release);
        nodes.push({ name, keys: [keyOf(name)], dependencies: needs.map(keyOf), packages });
      }
    }
    for (const name of wanted) if (!names.has(folded(name))) entries.lacks("NuGet", name);
    return keyedTracer(nodes, [[".", direct]]);
  },
};
