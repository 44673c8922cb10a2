import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

export const workspaces = ["packages", "services"].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => join(root, group, name))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map((dir) => ({ group, dir, manifest: readManifest(dir) })),
);

export const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
