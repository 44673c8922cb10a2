// Holds the monorepo to its shape: who may import whom, and what the published package must depend on.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { imports, loadedBy, sourceFilesOf } from "./import-graph.mjs";
import { packageOf, readManifest, root, workspaces } from "./workspaces.mjs";

/** The trust boundaries: what each workspace must not depend on, directly or through another package. */
const FORBIDDEN = {
  "@cupel/gateway": ["@cupel/sources", "@cupel/artifact"],
  "@cupel/gate": ["@cupel/artifact", "@cupel/payments"],
  "@cupel/fetcher": ["@cupel/db", "@cupel/artifact", "@cupel/engine"],
  "@cupel/signer": ["@cupel/artifact", "@cupel/engine"],
  "@cupel/analyzer": ["@cupel/attestation", "@cupel/billing", "@cupel/sources"],
  "@cupel/advisory-sync": ["@cupel/sources", "@cupel/artifact"],
  "@cupel/engine": ["@cupel/runtime", "@cupel/db"],
  "@cupel/artifact": ["@cupel/runtime", "@cupel/db"],
  "@cupel/policy": ["@cupel/db"],
};

const READERS_OF_ARTIFACTS = [
  "packages/engine/src/index.ts",
  "packages/engine/src/traces/index.ts",
  "oxc-parser",
  "web-tree-sitter",
];

/** Where a process needs part of a package: the files and libraries that it must still never load. */
const NEVER_LOADED = {
  "services/gateway/src/main.ts": [...READERS_OF_ARTIFACTS, "packages/http/src/client.ts"],
  // It may reach the operator's registries, but no source that opens an address of a caller's choice.
  "services/gate/src/main.ts": [...READERS_OF_ARTIFACTS, "packages/sources/src/index.ts"],
  "services/advisory-sync/src/main.ts": READERS_OF_ARTIFACTS,
  "packages/policy/src/index.ts": READERS_OF_ARTIFACTS,
  // Only its child opens hostile bytes.
  "services/analyzer/src/main.ts": [...READERS_OF_ARTIFACTS, "packages/artifact/src/open.ts", "got"],
};

const faults = [];
const byName = new Map(workspaces.map((workspace) => [workspace.manifest.name, workspace]));
const dependenciesOf = (name) => Object.keys(byName.get(name)?.manifest.dependencies ?? {});
const rootManifest = readManifest(root);

function importsOf(workspace) {
  const files = sourceFilesOf(workspace);
  const specifiers = files.flatMap((file) => imports.get(file).map(({ specifier }) => specifier));
  const names = new Set(specifiers.filter((specifier) => !specifier.startsWith(".")).map(packageOf));
  // A grammar is named in a string, since it is a file to read.
  const text = files.map((file) => readFileSync(join(root, file), "utf8")).join("\n");
  return { names, mentions: (name) => text.includes(`"${name}`) || text.includes(`\`${name}`) };
}

function checkReach(name, path = [name]) {
  for (const next of dependenciesOf(path.at(-1)).filter((dependency) => byName.has(dependency))) {
    const chain = [...path, next].join(" → ");
    if (next === name) faults.push(`cycle: ${chain}`);
    else if (FORBIDDEN[name]?.includes(next)) faults.push(`crosses a trust boundary: ${chain}`);
    else if (!path.includes(next)) checkReach(name, [...path, next]);
  }
}

const needed = new Map();
for (const workspace of workspaces) {
  const { manifest } = workspace;
  const { name, dependencies = {} } = manifest;
  const { names, mentions } = importsOf(workspace);
  const forTests = name === "@cupel/testing";
  for (const imported of names) {
    const fromRoot = imported in rootManifest.devDependencies || (forTests && imported in rootManifest.dependencies);
    const declared = imported in dependencies || imported in (manifest.devDependencies ?? {}) || (forTests && fromRoot);
    if (!declared) faults.push(`${name} imports ${imported} without depending on it`);
  }
  for (const [dependency, range] of Object.entries(dependencies)) {
    if (byName.get(dependency)?.group === "services") faults.push(`${name} depends on the service ${dependency}`);
    if (dependency === "@cupel/testing") faults.push(`${name} depends on the test kit`);
    if (!mentions(dependency)) faults.push(`${name} depends on ${dependency} without using it`);
    if (!byName.has(dependency) && !forTests) needed.set(dependency, range);
  }
  checkReach(name);
}

for (const dependency of new Set([...needed.keys(), ...Object.keys(rootManifest.dependencies)])) {
  const [ours, theirs] = [rootManifest.dependencies[dependency], needed.get(dependency)];
  if (ours !== theirs)
    faults.push(`${dependency} is ${ours ?? "missing"} in the root and ${theirs ?? "unused"} in the workspaces`);
}

for (const [entry, forbidden] of Object.entries(NEVER_LOADED)) {
  const loaded = loadedBy(entry);
  for (const target of forbidden) {
    if (loaded.has(target)) faults.push(`crosses a trust boundary: ${loaded.get(target).join(" → ")}`);
  }
}

// Files of one folder may call each other, as the parts of a recursive interpreter must. Folders may not.
for (const file of imports.keys()) {
  for (const { target, loads } of imports.get(file)) {
    const way = loads && dirname(target) !== dirname(file) && loadedBy(target).get(file);
    if (way) faults.push(`cycle: ${[file, ...way].join(" → ")}`);
  }
}

for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
