import { LIMITS } from "@cupel/contract/limits";
import { isScanned } from "@cupel/ecosystems";
import type { Lockfile } from "./types.ts";

export const NOT_SCANNED = "Packages of this ecosystem can be looked up, but their code is not scanned.";

/** The lockfile as a batch or an audit takes it: what cannot be scanned is unverified, and so is never billed. */
export function scannable<Read extends Lockfile>(lockfile: Read): Read {
  const others = lockfile.packages.filter(({ ecosystem }) => !isScanned(ecosystem));
  if (others.length === 0) return lockfile;
  const unverified = [
    ...lockfile.unverified,
    ...others.map(({ name, version, ecosystem }) => ({ name, version, ecosystem, reason: NOT_SCANNED })),
  ];
  return {
    ...lockfile,
    packages: lockfile.packages.filter(({ ecosystem }) => isScanned(ecosystem)),
    unverified: unverified.slice(0, LIMITS.packagesPerCheck),
    truncated: lockfile.truncated || unverified.length > LIMITS.packagesPerCheck,
    totals: { ...lockfile.totals, packages: lockfile.totals.packages - others.length },
  };
}
