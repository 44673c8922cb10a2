import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { cutOff, unknownVersion } from "../refusals.ts";
import { type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import {
  filesOf,
  missingNames,
  type PythonNode,
  packageTables,
  pythonGraph,
  refuseLastWithout,
} from "./python-tables.ts";

const nameIn = (requirement: string): string => /^\w[\w.-]*/.exec(requirement)?.[0] ?? "";

export const pdm: Format<Table> = {
  name: "pdm",
  claims: (lock) => "lock_version" in tableOf(lock.metadata),

  read(lock, entries, text) {
    const metadata = tableOf(lock.metadata);
    if (!/^[2-4](?:\.|$)/.test(textOf(metadata.lock_version) ?? "")) {
      throw unknownVersion("pdm", metadata.lock_version, "2 to 4");
    }
    const tables = packageTables(lock, "package", text);
    if (tables.length === 0) throw cutOff("it has no packages");
    refuseLastWithout(tables, ["files", "git", "hg", "svn", "bzr", "url", "path"]);

    const nodes = tables.map(({ table, name, version, line }): PythonNode => {
      const [repository] = textsOf([table.git, table.hg, table.svn, table.bzr]);
      const [direct] = textsOf([repository && vcsSource(repository, textOf(table.revision)), table.url, table.path]);
      const packages = direct
        ? addDirect(entries, name, direct, line)
        : addPypi(entries, { name, version, line, ...filesOf(table.files) });
      return { name, packages, dependencies: textsOf(table.dependencies).map(nameIn) };
    });
    // A dependency with a marker may rightly have no entry.
    const needed = tables.flatMap(({ table }) => textsOf(table.dependencies)).filter((item) => !item.includes(";"));
    missingNames(nodes, needed.map(nameIn));
    return tracer(() => pythonGraph(nodes));
  },
};
