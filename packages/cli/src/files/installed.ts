// A package manager puts a package's dependencies inside its folder. Only the bundled ones came in its tarball.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@cupel/contract/record";
import { decodeText } from "@cupel/runtime/decode";

function manifestIn(folder: string): Record<string, unknown> {
  try {
    const manifest: unknown = JSON.parse(decodeText(readFileSync(join(folder, "package.json"))));
    return isRecord(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

const dependenciesOf = ({ dependencies, optionalDependencies }: Record<string, unknown>): string[] =>
  [dependencies, optionalDependencies].flatMap((table) => (isRecord(table) ? Object.keys(table) : []));

/** Tells, for a path within an installed package, whether the package manager added it. */
export function addedAtInstall(root: string): (path: string) => boolean {
  const manifest = manifestIn(root);
  const named = manifest.bundleDependencies ?? manifest.bundledDependencies;
  const bundled = new Set(Array.isArray(named) ? named.map(String) : named === true ? dependenciesOf(manifest) : []);
  for (const name of bundled) {
    for (const needed of dependenciesOf(manifestIn(join(root, "node_modules", name)))) bundled.add(needed);
  }
  return (path) => {
    const name = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    return name !== undefined && !bundled.has(name);
  };
}
