import type { Packages } from "@cupel/client/client";
import { LIMITS } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import type { LockedPackage } from "@cupel/lockfiles";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";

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
