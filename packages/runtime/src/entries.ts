import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findDist(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); dir !== dirname(dir); dir = dirname(dir)) {
    if (existsSync(join(dir, "dist")) && existsSync(join(dir, "package.json"))) return join(dir, "dist");
  }
  throw new Error("Cupel is not built. Run `npm run build`.");
}

/** A path in the build's output, whether this code runs bundled or from source. */
export const distPath = (name: string): string => join(findDist(), name);

/** The bundle of a process that a workspace names under "entries" in its package.json. */
export const entryPath = (name: string): string => distPath(`${name}.js`);
