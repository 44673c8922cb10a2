import type { ListedPackage } from "@cupel/client/client";
import { LIMITS } from "@cupel/contract/limits";
import { isScanned } from "@cupel/ecosystems";
import type { LockedPackage } from "@cupel/lockfiles";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";

type Listed = ListedPackage & Pick<LockedPackage, "ecosystem">;

/** The service takes no longer chain. */
const LONGEST_CHAIN = 32;

/** Of the places that pin one package, the one that speaks for it in an audit and its attestation. */
export const leadingPin = <Pin extends LockedPackage>(pins: Pin[]): Pin | undefined =>
  pins.find(({ integrity, hashes }) => integrity?.includes("sha512-") || hashes?.length) ??
  pins.find(({ integrity }) => integrity) ??
  pins[0];

/** The lists that cover each package that can be scanned once, an audit each. They hold no registry addresses. */
export async function auditLists({ packages, chains }: ParsedLockfiles): Promise<Listed[][]> {
  const ways = await chains();
  const listed = [...packages].flatMap(([ref, pins]): Listed[] => {
    const pin = leadingPin(pins);
    if (!pin || !isScanned(pin.ecosystem)) return [];
    const { ecosystem, name, version, integrity, hashes } = pin;
    const { chain, workspace } = ways.get(ref) ?? {};
    return [{ ecosystem, name, version, integrity, hashes, via: chain?.slice(-LONGEST_CHAIN), workspace }];
  });
  const size = LIMITS.packagesPerCheck;
  return Array.from({ length: Math.ceil(listed.length / size) }, (_, n) => listed.slice(n * size, (n + 1) * size));
}
