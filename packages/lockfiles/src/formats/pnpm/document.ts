import { posix } from "node:path";
import { endsBefore, greatest } from "../../cuts.ts";
import type { Entries } from "../../entries.ts";
import { addNpm, sourceKind } from "../../identity/npm.ts";
import { malformed, unknownVersion } from "../../refusals.ts";
import { childrenOf, type YamlNode } from "../../syntax/yaml-node.ts";
import type { LockedPackage } from "../../types.ts";
import { type KeyLayout, layoutOf, withoutSuffix } from "./keys.ts";
import { PackageIndex } from "./package-index.ts";
import { usualPackage } from "./usual.ts";

export interface PnpmDocument {
  layout: KeyLayout;
  importers: readonly YamlNode[];
  /** The entries that list dependencies. */
  snapshots: readonly YamlNode[];
  checked: PackageIndex;
}

const DEPENDENCY_SECTIONS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
  "configDependencies",
  "packageManagerDependencies",
];

export const dependenciesOf = (node: YamlNode): [name: string, reference: string][] =>
  childrenOf(node, DEPENDENCY_SECTIONS).map((item) => [item.key, item.text ?? item.get("version")?.text ?? ""]);

function sourceOf(resolution: readonly YamlNode[]): string | undefined {
  const value = (key: string): string | undefined => resolution.findLast((part) => part.key === key)?.text;
  if (value("type") === "git") return `git+${value("repo")?.replace(/^git\+/, "")}#${value("commit")}`;
  return value("type") === "directory" ? `file:${value("directory")}` : value("tarball");
}

/** Nearly every resolution is written so. */
const ONLY_INTEGRITY = /^\{integrity: [\w+/=-]+\}$/;

function resolutionOf(node: YamlNode): { integrity?: string; resolved?: string } {
  const written = node.written?.("resolution") ?? "";
  if (ONLY_INTEGRITY.test(written)) return { integrity: written.slice("{integrity: ".length, -1), resolved: undefined };
  const parts = node.get("resolution")?.children ?? [];
  return { integrity: parts.findLast(({ key }) => key === "integrity")?.text, resolved: sourceOf(parts) };
}

const askedOfRegistry = (): boolean => true;

function addPackage(node: YamlNode, layout: KeyLayout, entries: Entries): LockedPackage[] {
  const { key, line } = node;
  const { integrity, resolved } = resolutionOf(node);
  const ownName = node.get("name")?.text;
  const ownVersion = node.get("version")?.text;
  const keyed = layout.parse(key);
  if (!keyed) {
    const version = ownVersion ?? (sourceKind(key) ? key : "");
    return addNpm(entries, { name: ownName ?? key, version, resolved, integrity, line });
  }
  const entry = { name: keyed[0], version: keyed[1], resolved, integrity, line, askedOfRegistry };
  const added = addNpm(entries, entry);
  if (added.length === 0 || (ownName === undefined && ownVersion === undefined)) return added;
  // pnpm believes an entry's own fields over its key.
  return [
    ...added,
    ...addNpm(entries, { ...entry, name: ownName ?? entry.name, version: ownVersion ?? entry.version }),
  ];
}

function section(root: YamlNode, key: string): readonly YamlNode[] {
  if (root.get(key)?.text) throw malformed("pnpm-lock.yaml", `"${key}" is not a mapping`);
  return childrenOf(root, [key]);
}

/** Accounts for links, and for dependencies that have no entry. Returns how many dependencies need an entry. */
function readReferences(from: YamlNode, folder: string, document: PnpmDocument, entries: Entries): number {
  const { layout, checked } = document;
  if (from.text || from.children.some((child) => DEPENDENCY_SECTIONS.includes(child.key) && child.text)) {
    throw malformed("pnpm-lock.yaml", `the dependencies at line ${from.line} are not a mapping`);
  }
  let count = 0;
  for (const [name, reference] of dependenciesOf(from)) {
    if (reference.startsWith("link:")) {
      entries.skip(name, `link:${posix.join(folder.slice(0, 256), reference.slice("link:".length))}`, "local");
      continue;
    }
    count += 1;
    const key = layout.keyOf(name, reference);
    if (!checked.has(layout.hasSnapshots ? withoutSuffix(key) : key)) entries.lacks("npm", name, reference);
  }
  return count;
}

function addBundled(node: YamlNode, entries: Entries): void {
  const bundled = node.get("bundledDependencies");
  if (bundled?.text === "true") entries.skipBundled(`the dependencies of ${node.key}`, node.key);
  for (const { text = "" } of bundled?.children ?? []) entries.skipBundled(text, node.key);
}

/** Before version 9, the file of a project without dependencies holds nothing but its settings. */
const SETTINGS = /^(?:lockfileVersion|settings|overrides|patchedDependencies|\w+Checksum|\w+BuiltDependencies)$/;

export function readDocument(root: YamlNode, entries: Entries, text: string): PnpmDocument {
  const version = root.get("lockfileVersion")?.text;
  const layout = layoutOf(version ?? "");
  if (!layout) throw unknownVersion("pnpm", version, "5, 6 and 9");
  if (!["importers", "packages", "specifiers", ...DEPENDENCY_SECTIONS].some((key) => root.get(key))) {
    const isEmpty = !layout.hasSnapshots && text.endsWith("\n") && root.children.every(({ key }) => SETTINGS.test(key));
    if (!isEmpty) entries.seemsCut("it has neither importers nor packages");
  }

  const packages = section(root, "packages");
  const snapshots = section(root, "snapshots");
  const checked = new PackageIndex(entries);
  const others: YamlNode[] = [];
  for (const node of packages) {
    const usual = layout.hasSnapshots && usualPackage(node);
    checked.set(node.key, usual ? [entries.add(usual, undefined, node.key)] : addPackage(node, layout, entries));
    if (!usual) others.push(node);
  }
  for (const node of others) addBundled(node, entries);
  let next = 0;
  for (const node of snapshots) {
    const key = withoutSuffix(node.key);
    // Both sections are in one order, and comparing is cheaper than hashing.
    if (key === packages[next]?.key) next += 1;
    else if (!checked.has(key)) checked.set(key, addPackage(node, layout, entries));
  }
  // Only a file with something missing needs it.
  let end: string | undefined;
  const lastKey = (): string => (end ??= greatest(packages.map(({ key }) => key)));

  // A project without workspaces was once its own importer.
  const importers = [root, ...section(root, "importers")];
  const document = { layout, importers, snapshots: layout.hasSnapshots ? snapshots : packages, checked };
  for (const { key } of importers) entries.folders.add(key || ".");
  let direct = 0;
  for (const importer of importers) direct += readReferences(importer, importer.key, document, entries);
  if (layout.hasSnapshots) {
    const endTogether = withoutSuffix(snapshots.at(-1)?.key ?? "") === packages.at(-1)?.key;
    const isWhole = endTogether || snapshots.some(({ key }) => withoutSuffix(key) === lastKey());
    if (direct > 0 && packages.length > 0 && !isWhole) entries.seemsCut(endsBefore(lastKey(), "snapshot"));
  } else {
    for (const node of packages) readReferences(node, "", document, entries);
  }
  return document;
}
