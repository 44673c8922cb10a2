import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const RECORD = here("rules-version.json");
export const VERSION_FILE = here("../src/version.ts");

/** Covers the source that decides an analysis: the engine, and the unpacking that feeds it. */
export function engineDigest() {
  const hash = createHash("sha256");
  for (const folder of [here("../src"), here("../../artifact/src")]) {
    for (const name of readdirSync(folder, { recursive: true }).sort()) {
      const path = join(folder, name);
      if (name.endsWith(".ts") && path !== VERSION_FILE) hash.update(`${name}\n`).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}
