import { type Entries, REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { type Graph, tracer } from "../graph.ts";
import { addNpm, sourceKind } from "../identity/npm.ts";
import { malformed, unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, listOf, type Table, tableOf, textOf } from "../syntax/values.ts";
import type { LockedPackage } from "../types.ts";
import { NestedFolders } from "./nested-folders.ts";

interface Installed {
  path: string;
  entry: Table;
  packages: LockedPackage[];
}

const MODULES = "node_modules/";
const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies", "requires"];
const LONGEST_PATH = 1024;

const isInstalled = (path: string): boolean => path.startsWith(MODULES) || path.includes(`/${MODULES}`);

const folderName = (path: string): string =>
  isInstalled(path) ? path.slice(`/${path}`.lastIndexOf(`/${MODULES}`) + MODULES.length) : path;

const wantedBy = (entry: Table): [string, unknown][] =>
  SECTIONS.flatMap((section) => Object.entries(tableOf(entry[section])));

/** For each name that something depends on, whether every dependent asks a registry for it. */
function requests(packages: Table): Map<string, boolean> {
  const asked = new Map<string, boolean>();
  for (const [name, spec] of Object.values(packages).flatMap((entry) => wantedBy(tableOf(entry)))) {
    asked.set(name, asked.get(name) !== false && !sourceKind(textOf(spec) ?? ""));
  }
  return asked;
}

const download = (entry: Table) => ({
  version: textOf(entry.version),
  resolved: textOf(entry.resolved),
  integrity: textOf(entry.integrity),
});

/** Versions 2 and 3: one flat map, keyed by folder. */
function readFolders(packages: Table, entries: Entries, lines: LineFinder): Installed[] {
  const links = Object.values(packages).filter((entry) => tableOf(entry).link === true);
  const linked = new Set(links.map((link) => tableOf(link).resolved));
  let asked: Map<string, boolean> | undefined;
  const askedFor = (name: string): boolean | undefined => {
    asked ??= requests(packages);
    return asked.get(name);
  };

  return Object.entries(packages).map(([path, value]) => {
    const entry = tableOf(value);
    const folder = folderName(path);
    const name = textOf(entry.name) ?? folder;
    const installed: Installed = { path, entry, packages: [] };
    if (!isTable(value)) {
      entries.cannotVerify(folder, "", REASONS.unreadable);
    } else if (entry.link === true) {
      entries.skip(folder, `file:${textOf(entry.resolved) ?? ""}`, "local");
    } else if (!isInstalled(path) && sourceKind(textOf(entry.resolved) ?? "") !== "url") {
      if (path !== "" && !linked.has(path)) entries.skip(name, `file:${path}`, "local");
    } else if (Object.keys(entry).length === 0 && askedFor(folder) === undefined) {
      entries.skip(name, path, "other", "An empty entry that nothing depends on installs nothing.");
    } else {
      const askedOfRegistry = () => askedFor(folder) === true;
      installed.packages = addNpm(entries, { name, ...download(entry), line: lines.key(path), askedOfRegistry });
    }
    return installed;
  });
}

/** The root entry is a copy of package.json, whose wishes `cupel check` reads from that file. */
const NOT_LOCKED = "The project asks for it, but the file does not lock it, so `npm ci` refuses to install.";

/** An optional or a peer dependency may rightly have no entry, and one that is bundled has none until it is unpacked. */
function addMissing(installed: Installed[], entries: Entries): void {
  const names = new Set(installed.map(({ path }) => folderName(path)));
  const hasWorkspaces = installed.some(({ path, entry }) => path === "" && entry.workspaces);
  for (const { path, entry } of installed) {
    // A linked folder that is no workspace installs its own dependencies, elsewhere.
    if (entry.extraneous || (path !== "" && !isInstalled(path) && (!hasWorkspaces || path.startsWith("../")))) continue;
    for (const section of isInstalled(path) ? ["dependencies", "requires"] : ["dependencies", "devDependencies"]) {
      const wanted = tableOf(entry[section]);
      for (const name in wanted) {
        if (names.has(name) || name in tableOf(entry.optionalDependencies)) continue;
        const spec = textOf(wanted[name]) ?? "";
        if (sourceKind(spec) === "local") entries.skip(name, spec, "local");
        else if (path === "") entries.skip(name, spec, "other", NOT_LOCKED);
        else if (listOf(entry.bundleDependencies).includes(name)) entries.skipBundled(name, folderName(path));
        else entries.lacks("npm", name, spec);
      }
    }
  }
}

/** Version 1: a tree, in which the version of a git, file or URL dependency is its source. */
function readTree(parent: Table, prefix: string, entries: Entries, lines: LineFinder | undefined): Installed[] {
  return Object.entries(tableSection(parent, "dependencies")).flatMap(([name, value]) => {
    const entry = tableOf(value);
    const path = `${prefix}${MODULES}${name}`;
    const packages = addNpm(entries, { name, ...download(entry), line: lines?.key(name), askedOfRegistry: () => true });
    return [{ path, entry: { requires: entry.requires }, packages }, ...readTree(entry, `${path}/`, entries, lines)];
  });
}

function graphOf(installed: Installed[]): Graph<Installed> {
  const folders = new NestedFolders<Installed>();
  const reachable = installed.filter(({ path }) => path.length <= LONGEST_PATH);
  for (const node of reachable.filter(({ path }) => isInstalled(path))) {
    const name = folderName(node.path);
    folders.add(node.path.slice(0, -`/${MODULES}${name}`.length), name, node);
  }
  const dependencies = ({ path, entry }: Installed): Installed[] =>
    folders.resolve(
      path,
      wantedBy(entry).map(([name]) => name),
    );
  return {
    workspaces: reachable
      .filter(({ path }) => !isInstalled(path))
      .map((node) => [node.path || ".", dependencies(node)]),
    nodes: reachable,
    dependencies,
    name: (node) => node.packages[0]?.name ?? folderName(node.path),
    packages: (node) => node.packages,
  };
}

/** npm writes version 4, in the layout of 3, only for a tree with one of these. */
const REPAIRS = [
  "patched",
  "packageExtensionsHash",
  "packageExtensionsApplied",
  "npmExtensionHash",
  "npmExtensionApplied",
];

const hasRepairs = ({ packages }: Table): boolean =>
  Object.values(tableOf(packages)).some((entry) => REPAIRS.some((key) => key in tableOf(entry)));

export const packageLock: Format<Table> = {
  name: "package-lock",
  claims: ({ lockfileVersion, workspaces, packages, dependencies }) =>
    (lockfileVersion !== undefined && !isTable(workspaces)) ||
    Object.entries(tableOf(packages)).some(([path, entry]) => isInstalled(path) && isTable(entry)) ||
    // A shrinkwrap from before npm 5 has no version of its own.
    Object.values(tableOf(dependencies)).some((entry) => typeof tableOf(entry).version === "string"),

  read(lock, entries, text) {
    const version = lock.lockfileVersion ?? 1;
    const isKnown = version === 1 || version === 2 || version === 3 || (version === 4 && hasRepairs(lock));
    if (!isKnown) throw unknownVersion("npm", version, "1 to 3, and 4 with patches or package extensions");
    if (version !== 1 && !lock.packages && !lock.dependencies) throw malformed("package-lock.json", 'no "packages"');
    const lines = new LineFinder(text);
    const folders = readFolders(tableSection(lock, "packages"), entries, lines);
    // Version 2 says everything twice, and npm 6 installs from the tree, so both halves are read.
    const tree = readTree(lock, "", entries, folders.length > 0 ? undefined : lines);
    addMissing(folders.length > 0 ? folders : tree, entries);
    for (const { path } of folders) if (!isInstalled(path)) entries.folders.add(path || ".");
    return tracer(() => graphOf(folders.length > 0 ? folders : tree));
  },
};
