import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { unknownVersion } from "../refusals.ts";
import { listOf, type Table, tableOf, textOf } from "../syntax/values.ts";
import { filesOf, type PythonNode, packageTables, pythonGraph } from "./python-tables.ts";

/** The types of source that are not an index. */
const DIRECT = ["git", "directory", "file", "url"];

export const poetry: Format<Table> = {
  name: "poetry",
  claims: (lock) =>
    ["lock-version", "content-hash"].some((key) => key in tableOf(lock.metadata)) ||
    listOf(lock.package).some((table) => "python-versions" in tableOf(table)),

  read(lock, entries, text) {
    if (lock.metadata === undefined) entries.seemsCut("poetry ends the file with [metadata], and there is none");
    const metadata = tableOf(lock.metadata);
    const version = metadata["lock-version"] ?? "1.0";
    if (!/^[12]\.\d+$/.test(textOf(version) ?? "")) throw unknownVersion("poetry", version, "1 and 2");

    const nodes = packageTables(lock, "package", text).map(({ table, name, version, line }): PythonNode => {
      const source = tableOf(table.source);
      const url = textOf(source.url) ?? "";
      const files = filesOf(table.files, tableOf(metadata.files)[name]);
      const location = source.type === "git" ? vcsSource(url, textOf(source.resolved_reference)) : url;
      const packages = DIRECT.includes(textOf(source.type) ?? "")
        ? addDirect(entries, name, location, line)
        : addPypi(entries, { name, version, line, index: url, ...files });
      return { name, packages, dependencies: Object.keys(tableOf(table.dependencies)) };
    });
    return tracer(() => pythonGraph(nodes));
  },
};
