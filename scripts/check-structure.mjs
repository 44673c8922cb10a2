// Holds the monorepo to its shape: who may import whom, and what the published package must depend on.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { readManifest, root, workspaces } from "./workspaces.mjs";

/** The trust boundaries: what each workspace must not reach, directly or through another package. */
const FORBIDDEN = {
  "@cupel/fetcher": ["@cupel/db", "@cupel/artifact", "@cupel/engine"],
  "@cupel/signer": ["@cupel/artifact", "@cupel/engine"],
  "@cupel/analyzer": ["@cupel/attestation", "@cupel/billing"],
  "@cupel/engine": ["@cupel/runtime", "@cupel/db"],
  "@cupel/artifact": ["@cupel/runtime", "@cupel/db"],
};

const faults = [];
const byName = new Map(workspaces.map((workspace) => [workspace.manifest.name, workspace]));
const dependenciesOf = (name) => Object.keys(byName.get(name)?.manifest.dependencies ?? {});
const rootManifest = readManifest(root);

function importsOf(dir) {
  const files = readdirSync(join(dir, "src"), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const text = files.map((file) => readFileSync(join(dir, "src", file), "utf8")).join("\n");
  const found = [...text.matchAll(/^(?:(?:import|export|\})[^"\n]* from|import) "([^".][^"]*)"(?: with .*)?;$/gm)];
  const names = found.filter(([, path]) => !isBuiltin(path)).map(([, path]) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  return { names: new Set(names), mentions: (name) => text.includes(`"${name}`) || text.includes(`\`${name}`) };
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
for (const { dir, manifest } of workspaces) {
  const { name, dependencies = {} } = manifest;
  const { names, mentions } = importsOf(dir);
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

for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
