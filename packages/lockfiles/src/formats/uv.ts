import { excerpt } from "@cupel/contract";
import { REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { endsBefore, isPastTheEnd } from "../missing.ts";
import { cutOff, unknownVersion } from "../refusals.ts";
import { type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import { filesOf, missingNames, namesIn, type PythonNode, packageTables, pythonGraph } from "./python-tables.ts";

const dependenciesOf = (table: Table): string[] =>
  [
    table.dependencies,
    ...Object.values(tableOf(table["optional-dependencies"])),
    ...Object.values(tableOf(table["dev-dependencies"])),
  ].flatMap(namesIn);

export const uv: Format<Table> = {
  name: "uv",
  claims: (lock) => typeof lock.version === "number" && (lock.package !== undefined || "requires-python" in lock),

  read(lock, entries, text) {
    if (lock.version !== 1) throw unknownVersion("uv", lock.version, "version 1");
    const tables = packageTables(lock, "package", text);
    const last = tables.at(-1);
    if (!last) throw cutOff("it has no packages");
    if (!last.table.source) throw cutOff(`its last entry, ${excerpt(last.name)}, is incomplete`);

    const nodes = tables.map(({ table, name, version, line }): PythonNode => {
      const { registry, git, url, path, directory, editable, virtual } = tableOf(table.source);
      const [direct] = textsOf([typeof git === "string" && vcsSource(git), url, path, directory, editable, virtual]);
      const packages =
        direct === undefined || registry !== undefined
          ? addPypi(entries, { name, version, line, index: textOf(registry), ...filesOf(table.sdist, table.wheels) })
          : addDirect(entries, name, direct, line);
      return { name, packages, dependencies: dependenciesOf(table), isWorkspace: (editable ?? virtual) !== undefined };
    });
    const members = textsOf(tableOf(lock.manifest).members);
    for (const name of [...missingNames(nodes), ...missingNames(nodes, members)]) {
      if (isPastTheEnd(name, last.name)) endsBefore(name, entries);
      else entries.cannotVerify(name, "", REASONS.noEntry);
    }
    return tracer(() => pythonGraph(nodes));
  },
};
