import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { unknownVersion } from "../refusals.ts";
import { type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import {
  addMissing,
  filesOf,
  lastWithout,
  NO_PACKAGES,
  type PythonNode,
  packageTables,
  pythonGraph,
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
    if (tables.length === 0 && !metadata.content_hash) entries.seemsCut(NO_PACKAGES);
    entries.seemsCut(lastWithout(tables, ["files", "git", "hg", "svn", "bzr", "url", "path"]));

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
    addMissing(entries, nodes, needed.map(nameIn));
    return tracer(() => pythonGraph(nodes));
  },
};
