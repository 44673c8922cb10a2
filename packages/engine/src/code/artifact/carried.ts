// The other packages that come with an artifact. Their names are matched against the advisories on every scan.
import type { CarriedPackage, Member, Unread } from "@cupel/contract";
import { hardLimit } from "../../limits.ts";
import { baseName, folderOf } from "../knowledge/paths.ts";
import { parseObject } from "./files.ts";
import { isAsidePath, isInstalledPackage } from "./folders.ts";
import { pinsOf } from "./shrinkwrap.ts";

const PACKAGES = hardLimit(50_000, "names too many packages to match");
/** No registry has a longer name or version. */
const PLAUSIBLE = /^[^\p{Cc}\p{Cs}]{1,256}$/u;

type Named = Pick<CarriedPackage, "ecosystem" | "how"> & { name: unknown; version?: unknown };

function namedIn(member: Member, path: string): Named[] {
  const [name, folder] = [baseName(path), folderOf(path)];
  if (name === "package.json" && isInstalledPackage(folder)) {
    const manifest = parseObject(member.text) ?? {};
    const byFolder = folder.split("node_modules/").at(-1)?.slice(0, -1);
    return [{ ecosystem: "npm", how: "bundled", name: manifest.name ?? byFolder, version: manifest.version }];
  }
  if (name === "npm-shrinkwrap.json") {
    return pinsOf(parseObject(member.text) ?? {}).map((pin) => ({ ...pin, ecosystem: "npm", how: "pinned" }));
  }
  // A wheel's own record is at its top. One further down is a vendored distribution's.
  if (name !== "METADATA" || !/\/[^/]+\.dist-info\/$/.test(folder)) return [];
  const header = (key: string): string | undefined => new RegExp(`^${key}: *(\\S+)`, "mi").exec(member.text ?? "")?.[1];
  return [{ ecosystem: "PyPI", how: "bundled", name: header("Name"), version: header("Version") }];
}

const isPlausible = (text: unknown): text is string => typeof text === "string" && PLAUSIBLE.test(text);

export function carriedPackages(members: Member[]): { packages: CarriedPackage[]; unread: Unread[] } {
  const packages: CarriedPackage[] = [];
  const unread: Unread[] = [];
  for (const member of members) {
    const { path: file, root } = member;
    const path = file.slice(root.length);
    const reader = { giveUp: (reason: string): void => void unread.push({ file, reason }) };
    for (const { ecosystem, name, version, how } of namedIn(member, path)) {
      if (!isPlausible(name) || !isPlausible(version)) continue;
      if (!PACKAGES.allows(packages.length + 1, reader)) break;
      // A bundled package may itself be called `test` or `spec`.
      const isFixture = isAsidePath(folderOf(path).replace(/node_modules\/(?:@[^/]+\/)?[^/]+\//g, ""));
      packages.push({ ecosystem, name, version, file, how: isFixture ? "fixture" : how });
    }
  }
  return { packages, unread };
}
