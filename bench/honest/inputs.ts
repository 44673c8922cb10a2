import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { ArtifactKind, Part } from "@cupel/contract";
import { tar } from "@cupel/testing/archives";

/** The folders of a set, and what each is scanned as. */
export const KINDS = {
  skills: "archive",
  tools: "mcp_tools",
  npm: "npm_package",
  servers: "npm_package",
  python: "pypi_package",
} as const satisfies Record<string, ArtifactKind>;

export type Kind = keyof typeof KINDS;

/** The paths of a kind's inputs, from the top of the set. */
export function listInputs(set: string, kind: Kind): string[] {
  const inside = (folder: string): string[] =>
    readdirSync(join(set, folder))
      .sort()
      .map((name) => `${folder}/${name}`);
  if (!existsSync(join(set, kind))) return [];
  if (kind === "skills") return inside(kind).flatMap(inside);
  return inside(kind).filter((path) => /\.(json|tgz|tar\.gz|whl)$/.test(path));
}

function packSkill(folder: string): Promise<Buffer> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return tar(Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)])), { prefix: "" });
}

export async function partOf(path: string, kind: Kind): Promise<Part> {
  if (kind === "skills") return { name: "upload", layout: "upload", bytes: await packSkill(path) };
  const bytes = readFileSync(path);
  if (kind === "tools") return { name: "tools", layout: "mcp", bytes };
  if (kind === "python") return { name: basename(path), layout: path.endsWith(".whl") ? "wheel" : "sdist", bytes };
  return { name: "package.tgz", layout: "npm", bytes };
}
