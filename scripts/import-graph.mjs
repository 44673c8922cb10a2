// The source's imports, file by file.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import { parseSync } from "oxc-parser";
import { packageOf, root, workspaces } from "./workspaces.mjs";

/** A file of ours as its path from the root, and another package as its name. */
function resolveImport(file, specifier) {
  if (specifier.startsWith(".")) return join(dirname(file), specifier);
  const name = packageOf(specifier);
  const workspace = workspaces.find(({ manifest }) => manifest.name === name);
  const exported = workspace?.manifest.exports?.[`.${specifier.slice(name.length)}`];
  return exported ? relative(root, join(workspace.dir, exported)) : name;
}

function importsIn(file) {
  const text = readFileSync(join(root, file), "utf8");
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const isLoaded = (entries) => entries.length === 0 || entries.some(({ isType }) => !isType);
  const reexports = staticExports.flatMap(({ entries }) => entries.filter(({ moduleRequest }) => moduleRequest));
  const literals = dynamicImports.map(({ moduleRequest: { start, end } }) => /^"(.*)"$/.exec(text.slice(start, end)));
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      specifier: moduleRequest.value,
      loads: isLoaded(entries),
    })),
    ...reexports.map(({ moduleRequest, isType }) => ({ specifier: moduleRequest.value, loads: !isType })),
    ...literals.flatMap((literal) => (literal ? { specifier: literal[1], loads: true } : [])),
  ]
    .filter(({ specifier }) => !isBuiltin(specifier))
    .map((found) => ({ ...found, target: resolveImport(file, found.specifier) }));
}

export const sourceFilesOf = ({ dir }) =>
  readdirSync(join(dir, "src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => relative(root, join(dir, "src", file)));

/** For each source file: `{ specifier, target, loads }`. `loads` is false where only types are imported. */
export const imports = new Map(workspaces.flatMap(sourceFilesOf).map((file) => [file, importsIn(file)]));

/** Everything that loading `entry` loads, each with the shortest chain of files that leads to it. */
export function loadedBy(entry) {
  const chains = new Map();
  const extend = (chain) => {
    for (const { target, loads } of imports.get(chain.at(-1)) ?? []) {
      if (loads && !chains.has(target)) chains.set(target, [...chain, target]);
    }
  };
  extend([entry]);
  for (const chain of chains.values()) extend(chain);
  return chains;
}
