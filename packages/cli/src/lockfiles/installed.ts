// What is installed in a node_modules or site-packages folder, by the metadata that the installer left there.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { PackageId } from "@cupel/contract";
import { normalizeName, packageRef } from "@cupel/ecosystems";
import type { Gap } from "@cupel/policy";
import { decodeText } from "@cupel/runtime/decode";
import { whyUnreadable } from "../files/paths.ts";
import type { LockfileSource } from "./collect.ts";
import { fileGap } from "./gaps.ts";

const NOT_FROM_REGISTRY = "It was installed from a folder or a repository, and so has no registry identity.";
/** Where pnpm, bun, deno, yarn and npm's linked mode keep the real folders. */
const STORES = [".pnpm", ".bun", ".deno", ".store"];

const textAt = (path: string): string => decodeText(readFileSync(path));
const foldersIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? [] : join(folder, entry.name)))
    .sort();

class Installation {
  readonly packages = new Map<string, PackageId & { file: string }>();
  private readonly seen = new Set<string>();

  constructor(private readonly gaps: Gap[]) {}

  readModules(folder: string): void {
    if (!existsSync(folder) || !this.isNew(folder)) return;
    for (const path of foldersIn(folder)) {
      const name = basename(path);
      this.attempt(path, () => {
        if (STORES.includes(name)) {
          for (const held of foldersIn(path))
            this.readModules(basename(held) === "node_modules" ? held : join(held, "node_modules"));
          // Yarn's store has no inner node_modules around the package.
          for (const held of foldersIn(path))
            if (existsSync(join(held, "package"))) this.readModule(join(held, "package"));
        } else if (name.startsWith("@"))
          for (const scoped of foldersIn(path)) this.attempt(scoped, () => this.readModule(scoped));
        else if (!name.startsWith(".")) this.readModule(path);
      });
    }
  }

  readSitePackages(folder: string): void {
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name);
      if (name.endsWith(".egg-link")) this.skip(path);
      else if (/\.(?:dist-info|egg-info|egg)$/.test(name)) this.attempt(path, () => this.readDistribution(path));
    }
  }

  private readModule(path: string): void {
    const real = realpathSync(path);
    if (!this.isNew(real)) return;
    if (!real.split(sep).includes("node_modules")) {
      this.skip(path);
      return;
    }
    const file = join(real, "package.json");
    const { name, version } = JSON.parse(textAt(file));
    if (typeof name === "string" && typeof version === "string") this.add({ ecosystem: "npm", name, version }, file);
    else this.gaps.push(fileGap(file, "It gives no name or no version."));
    this.readModules(join(real, "node_modules"));
    // In a store, a package's dependencies lie beside it.
    if (real.split(sep).some((part) => STORES.includes(part))) {
      const beside = basename(dirname(real)).startsWith("@") ? dirname(dirname(real)) : dirname(real);
      if (basename(beside) === "node_modules") this.readModules(beside);
    }
  }

  private readDistribution(path: string): void {
    const origin = join(path, "direct_url.json");
    if (existsSync(origin) && /"(?:dir|vcs)_info"/.test(textAt(origin))) {
      this.skip(path);
      return;
    }
    const inner = ["METADATA", "PKG-INFO", "EGG-INFO/PKG-INFO"].map((name) => join(path, name));
    const file = statSync(path).isDirectory() ? inner.find(existsSync) : path.endsWith(".egg") ? undefined : path;
    const [headers = ""] = file ? textAt(file).split("\n\n", 1) : [];
    const [, folderName, folderVersion] =
      /^([^-]+)-([^-]+?)(?:-.*)?\.(?:dist-info|egg-info|egg)$/.exec(basename(path)) ?? [];
    const name = /^Name: *(\S+)/im.exec(headers)?.[1] ?? folderName;
    const version = /^Version: *(\S+)/im.exec(headers)?.[1] ?? folderVersion;
    if (name && version) this.add({ ecosystem: "PyPI", name, version }, file ?? path);
    else this.gaps.push(fileGap(path, "It gives no name or no version."));
  }

  private add({ ecosystem, name, version }: PackageId, file: string): void {
    const id = { ecosystem, name: normalizeName(ecosystem, name), version };
    if (!this.packages.has(packageRef(id))) this.packages.set(packageRef(id), { ...id, file });
  }

  private skip(path: string): void {
    this.gaps.push({ ...fileGap(path, NOT_FROM_REGISTRY), skipped: true });
  }

  private isNew(path: string): boolean {
    return this.seen.size < this.seen.add(realpathSync(path)).size;
  }

  private attempt(path: string, read: () => void): void {
    try {
      read();
    } catch (error) {
      // The parser's message would quote the file.
      this.gaps.push(
        fileGap(path, error instanceof SyntaxError ? "Its package.json is not valid JSON." : whyUnreadable(error)),
      );
    }
  }
}

/** The folder as one list of packages, or as none when it holds none. */
export function readInstalled(folder: string, gaps: Gap[]): LockfileSource[] {
  const installation = new Installation(gaps);
  if (basename(folder) === "node_modules") installation.readModules(folder);
  else installation.readSitePackages(folder);
  const found = [...installation.packages];
  if (found.length === 0) {
    gaps.push(fileGap(folder, "No installed package was found in it."));
    return [];
  }
  const packages = found.map(([, { file: _, ...id }]) => id);
  const places = new Map(found.map(([ref, { file }]) => [ref, file]));
  return [{ path: folder, kind: { role: "lockfile" }, bytes: Buffer.from(JSON.stringify({ packages })), places }];
}
