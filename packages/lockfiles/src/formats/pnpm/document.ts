import { posix } from "node:path";
import { excerpt } from "@cupel/contract";
import { type Entries, REASONS } from "../../entries.ts";
import { addNpm, sourceKind } from "../../identity/npm.ts";
import { refuseIfPastTheEnd } from "../../missing.ts";
import { cutOff, malformed, unknownVersion } from "../../refusals.ts";
import { childrenOf, type YamlNode } from "../../syntax/yaml-node.ts";
import type { LockedPackage } from "../../types.ts";
import { type KeyLayout, layoutOf, withoutSuffix } from "./keys.ts";

export interface PnpmDocument {
  layout: KeyLayout;
  importers: readonly YamlNode[];
  /** The entries that list dependencies. */
  snapshots: readonly YamlNode[];
  /** What each key of `packages` is checked as. */
  checked: Map<string, LockedPackage[]>;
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

/** The scalars of a mapping that decide what is installed. */
interface Fields {
  name?: string;
  version?: string;
  integrity?: string;
  source?: string;
}

function fieldsOf(node: YamlNode): Fields {
  const fields: Fields = { name: undefined, version: undefined, integrity: undefined, source: undefined };
  for (const field of node.children) {
    if (field.key === "name") fields.name = field.text;
    if (field.key === "version") fields.version = field.text;
    if (field.key !== "resolution") continue;
    const resolution = field.children;
    const value = (key: string): string | undefined => resolution.findLast((part) => part.key === key)?.text;
    fields.integrity = value("integrity");
    if (resolution.length === 1 && fields.integrity !== undefined) continue;
    if (value("type") === "git") fields.source = `git+${value("repo")?.replace(/^git\+/, "")}#${value("commit")}`;
    else fields.source = value("type") === "directory" ? `file:${value("directory")}` : value("tarball");
  }
  return fields;
}

function addPackage(node: YamlNode, layout: KeyLayout, entries: Entries): LockedPackage[] {
  const { key, line } = node;
  const fields = fieldsOf(node);
  const { integrity, source: resolved } = fields;
  const keyed = layout.parse(key);
  if (!keyed) {
    const version = fields.version ?? (sourceKind(key) ? key : "");
    return addNpm(entries, { name: fields.name ?? key, version, resolved, integrity, line });
  }
  const [name, version] = keyed;
  const askedOfRegistry = () => true;
  const added = addNpm(entries, { name, version, resolved, integrity, line, askedOfRegistry });
  if (added.length === 0 || (fields.name === undefined && fields.version === undefined)) return added;
  // pnpm believes an entry's own fields over its key.
  const own = { name: fields.name ?? name, version: fields.version ?? version };
  return [...added, ...addNpm(entries, { ...own, resolved, integrity, line, askedOfRegistry })];
}

function section(root: YamlNode, key: string): readonly YamlNode[] {
  if (root.get(key)?.text) throw malformed("pnpm-lock.yaml", `"${key}" is not a mapping`);
  return childrenOf(root, [key]);
}

/** Accounts for links, and for dependencies that have no entry. Returns how many dependencies need an entry. */
function readReferences(from: YamlNode, folder: string, document: PnpmDocument, lastKey: string, entries: Entries) {
  const { layout, checked } = document;
  if (from.text || from.children.some((child) => DEPENDENCY_SECTIONS.includes(child.key) && child.text)) {
    throw malformed("pnpm-lock.yaml", `the dependencies at line ${from.line} are not a mapping`);
  }
  let count = 0;
  for (const [name, reference] of dependenciesOf(from)) {
    if (reference.startsWith("link:")) {
      entries.skip(name, `link:${posix.join(folder, reference.slice("link:".length))}`, "local");
      continue;
    }
    count += 1;
    const key = layout.keyOf(name, reference);
    if (checked.has(layout.hasSnapshots ? withoutSuffix(key) : key)) continue;
    refuseIfPastTheEnd(key, lastKey);
    entries.cannotVerify(name, reference, REASONS.noEntry);
  }
  return count;
}

export function readDocument(root: YamlNode, entries: Entries): PnpmDocument {
  const version = root.get("lockfileVersion")?.text;
  const layout = layoutOf(version ?? "");
  if (!layout) throw unknownVersion("pnpm", version, "5, 6 and 9");
  if (!["importers", "packages", "specifiers", ...DEPENDENCY_SECTIONS].some((key) => root.get(key))) {
    throw cutOff("it has neither importers nor packages");
  }

  const packages = section(root, "packages");
  const snapshots = section(root, "snapshots");
  const checked = new Map<string, LockedPackage[]>();
  for (const node of packages) checked.set(node.key, addPackage(node, layout, entries));
  const last = packages.at(-1);
  const lastKey = last?.key ?? "";
  let lastHasSnapshot = false;
  for (const node of snapshots) {
    const key = withoutSuffix(node.key);
    lastHasSnapshot ||= key === lastKey;
    if (!checked.has(key)) checked.set(key, addPackage(node, layout, entries));
  }

  // A project without workspaces was once its own importer.
  const importers = [root, ...section(root, "importers")];
  const document = { layout, importers, snapshots: layout.hasSnapshots ? snapshots : packages, checked };
  let direct = 0;
  for (const importer of importers) direct += readReferences(importer, importer.key, document, lastKey, entries);
  if (layout.hasSnapshots) {
    if (direct > 0 && !lastHasSnapshot) throw cutOff(`it ends before the snapshot of ${excerpt(lastKey)}`);
  } else {
    for (const node of packages) readReferences(node, "", document, lastKey, entries);
  }
  return document;
}
