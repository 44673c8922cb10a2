import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { unknownVersion } from "../refusals.ts";
import { isTable, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import {
  addMissing,
  filesOf,
  lastWithout,
  NO_PACKAGES,
  namesIn,
  type PythonNode,
  packageTables,
  pythonGraph,
} from "./python-tables.ts";

function directSource({ vcs, directory, archive }: Table): string | undefined {
  const source = [vcs, directory, archive].find(isTable);
  if (!source) return undefined;
  const [location = ""] = textsOf([source.url, source.path]);
  return source === vcs ? vcsSource(location, textOf(tableOf(vcs)["commit-id"])) : location;
}

/** pylock.toml, as PEP 751 defines it. */
export const pylock: Format<Table> = {
  name: "pylock",
  claims: (lock) => "lock-version" in lock,

  read(lock, entries, text) {
    if (!/^1\.\d+$/.test(textOf(lock["lock-version"]) ?? ""))
      throw unknownVersion("pylock", lock["lock-version"], "1.x");
    if (lock.packages === undefined && !lock["created-by"]) entries.seemsCut(NO_PACKAGES);
    if (lock["created-by"] === "pipenv" && !lock.tool)
      entries.seemsCut("pipenv ends the file with [tool.pipenv], and there is none");
    const tables = packageTables(lock, "packages", text);
    entries.seemsCut(lastWithout(tables, ["wheels", "sdist", "vcs", "directory", "archive"]));
    const nodes = tables.map(({ table, name, version, line }): PythonNode => {
      const direct = directSource(table);
      const packages =
        direct === undefined
          ? addPypi(entries, { name, version, line, index: textOf(table.index), ...filesOf(table.sdist, table.wheels) })
          : addDirect(entries, name, direct, line);
      return { name, packages, dependencies: namesIn(table.dependencies) };
    });
    addMissing(
      entries,
      nodes,
      nodes.flatMap((node) => node.dependencies),
    );
    // Dependencies are optional here. Without any, every package would pass for a direct one.
    return nodes.some((node) => node.dependencies.length > 0) ? tracer(() => pythonGraph(nodes)) : undefined;
  },
};
