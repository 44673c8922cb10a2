import { endsBefore, endsInside } from "../cuts.ts";
import type { Format } from "../format.ts";
import { tracer } from "../graph.ts";
import { addDirect, addPypi, vcsSource } from "../identity/pypi.ts";
import { unknownVersion } from "../refusals.ts";
import { isTable, listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import {
  addMissing,
  filesOf,
  NO_PACKAGES,
  namesIn,
  type PackageTable,
  type PythonNode,
  packageTables,
  pythonGraph,
} from "./python-tables.ts";

const dependenciesOf = (table: Table): Table[] =>
  [
    table.dependencies,
    ...Object.values(tableOf(table["optional-dependencies"])),
    ...Object.values(tableOf(table["dev-dependencies"])),
  ]
    .flatMap(listOf)
    .map(tableOf);

const isWorkspace = ({ source }: Table): boolean => "editable" in tableOf(source) || "virtual" in tableOf(source);

/** A file typed by hand does not give the sizes of downloads. */
const hasSizes = ({ sdist, wheels }: Table): boolean =>
  [sdist, ...listOf(wheels)].some((file) => "size" in tableOf(file));

function signOfCut(lock: Table, tables: PackageTable[]): string | undefined {
  const last = tables.at(-1);
  // For a script without dependencies, uv writes its first lines alone.
  if (!last) return "requires-python" in lock && !lock["resolution-markers"] ? undefined : NO_PACKAGES;
  const lacksMetadata = "revision" in lock && isWorkspace(last.table) && !last.table.metadata;
  if (!last.table.source || (lacksMetadata && dependenciesOf(last.table).length > 0)) return endsInside(last.name);

  const all = tables.map(({ table }) => table);
  const { members, requirements, "dependency-groups": groups } = tableOf(lock.manifest);
  if (!(members ?? requirements ?? groups) && !all.some(isWorkspace) && all.some(hasSizes)) {
    return endsBefore("the project itself");
  }
  // A dependency on a name that is locked at several versions says which.
  const versions = new Set(tables.filter(({ name }) => name === last.name).map(({ version }) => version));
  const lacksVersion = ({ name, version }: Table) => name === last.name && version && !versions.has(textOf(version));
  return all.flatMap(dependenciesOf).some(lacksVersion) ? endsBefore(last.name) : undefined;
}

export const uv: Format<Table> = {
  name: "uv",
  // Cargo.lock has a `version` and a list of `package` too, but its version is 3 or more and its sources are texts.
  claims: (lock) =>
    typeof lock.version === "number" &&
    !lock.metadata &&
    ("requires-python" in lock ||
      listOf(lock.package).some((table) => lock.version === 1 || isTable(tableOf(table).source))),

  read(lock, entries, text) {
    if (lock.version !== 1) throw unknownVersion("uv", lock.version, "version 1");
    const tables = packageTables(lock, "package", text);
    entries.seemsCut(signOfCut(lock, tables));

    const nodes = tables.map(({ table, name, version, line }): PythonNode => {
      const { registry, git, url, path, directory, editable, virtual } = tableOf(table.source);
      const [direct] = textsOf([typeof git === "string" && vcsSource(git), url, path, directory, editable, virtual]);
      for (const folder of textsOf([directory, editable, virtual])) entries.folders.add(folder);
      const packages =
        direct === undefined || registry !== undefined
          ? addPypi(entries, { name, version, line, index: textOf(registry), ...filesOf(table.sdist, table.wheels) })
          : addDirect(entries, name, direct, line);
      return { name, packages, dependencies: namesIn(dependenciesOf(table)), isWorkspace: isWorkspace(table) };
    });
    const { members, requirements } = tableOf(lock.manifest);
    // A script's requirement with a marker may rightly have no entry.
    const ofScript = namesIn(listOf(requirements).filter((item) => !tableOf(item).marker));
    const wanted = [...nodes.flatMap((node) => node.dependencies), ...textsOf(members), ...ofScript];
    addMissing(entries, nodes, wanted);
    return tracer(() => pythonGraph(nodes));
  },
};
