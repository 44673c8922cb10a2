// Writes dist/types, the declarations of what the package exports.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix, relative, sep } from "node:path";
import { root, workspaces } from "./workspaces.mjs";

const outDir = join(root, "dist/types");

/** Each workspace import, and its source file. npm builds a git dependency without pnpm's links. */
const sources = new Map(
  workspaces.flatMap(({ dir, manifest }) =>
    Object.entries(manifest.exports ?? {}).map(([subpath, file]) => [
      posix.join(manifest.name, subpath),
      join(dir, file),
    ]),
  ),
);

function emit() {
  const config = join(outDir, "tsconfig.json");
  const compilerOptions = {
    ...{ noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: root, outDir },
    paths: Object.fromEntries([...sources].map(([name, file]) => [name, [file]])),
  };
  const files = [sources.get("@cupel/client")];
  writeFileSync(
    config,
    JSON.stringify({ extends: join(root, "tsconfig.base.json"), compilerOptions, files, include: [] }),
  );
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", config], { stdio: ["ignore", 2, 2] });
  rmSync(config);
}

/** The published package has no workspaces and no `.ts` files to import. */
function relink(file) {
  const text = readFileSync(file, "utf8").replace(/"(@cupel\/[^"]+|\.[^"]+\.ts)"/g, (_, name) => {
    const source = sources.get(name);
    const path = source ? `./${relative(dirname(file), join(outDir, relative(root, source)))}` : name;
    return `"${path.split(sep).join("/").replace(/\.ts$/, ".js")}"`;
  });
  writeFileSync(file, text);
}

export function writeDeclarations() {
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir, { recursive: true });
  emit();
  for (const name of readdirSync(outDir, { recursive: true })) if (name.endsWith(".d.ts")) relink(join(outDir, name));
}
