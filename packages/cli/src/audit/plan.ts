import type { Packages } from "@cupel/client/client";
import { LIMITS, type PackageId } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import type { LockedPackage } from "@cupel/lockfiles";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";

export interface Upgrade {
  from: PackageId;
  to: PackageId;
}

/** A list of names cannot carry digests, so npm packages travel as a lockfile made for the purpose. */
function asPackageLock(packages: LockedPackage[]): string {
  const entries = packages.map(({ name, version, integrity }, index) => [
    `node_modules/${index}`,
    { name, version, integrity },
  ]);
  return JSON.stringify({ lockfileVersion: 3, packages: Object.fromEntries(entries) });
}

function inSlices(packages: LockedPackage[]): LockedPackage[][] {
  const size = LIMITS.packagesPerCheck;
  return Array.from({ length: Math.ceil(packages.length / size) }, (_, n) => packages.slice(n * size, (n + 1) * size));
}

/** The bodies of the audits that cover each distinct package once. They hold no paths and no registry addresses. */
export function auditBodies({ packages }: ParsedLockfiles): Packages[] {
  const distinct = [...packages.values()].flatMap((pins) => pins.find(({ integrity }) => integrity) ?? pins[0] ?? []);
  const npm = distinct.filter(({ ecosystem }) => ecosystem === "npm");
  const others = distinct.filter(({ ecosystem }) => ecosystem !== "npm");
  return [
    ...inSlices(npm).map(asPackageLock),
    ...inSlices(others).map((slice) => ({ packages: slice.map(packageRef) })),
  ];
}

export function upgradesIn({ files }: ParsedLockfiles): Upgrade[] {
  const upgrades = files.flatMap(({ lockfile: { changes } }) =>
    (changes?.upgraded ?? []).flatMap(({ name, from, to }): Upgrade[] => {
      const added = changes?.added.find((id) => id.name === name && id.version === to);
      return added ? [{ from: { ...added, version: from }, to: added }] : [];
    }),
  );
  return [...new Map(upgrades.map((upgrade) => [JSON.stringify(upgrade), upgrade])).values()];
}
