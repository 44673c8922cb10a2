// Packages of the ecosystems that have no scanner are looked up instead, so an audit still fails on a listed one.
import { isScanned, packageRef } from "@cupel/ecosystems";
import { NOT_SCANNED } from "@cupel/lockfiles";
import type { Observations } from "@cupel/policy";
import type { Connection } from "../connection/connect.ts";
import { checkTogether } from "../lockfiles/check-together.ts";
import type { LockfileSource } from "../lockfiles/collect.ts";
import { fileGap, lastingGap } from "../lockfiles/gaps.ts";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";

export const canBeScanned = ({ kind }: LockfileSource): boolean =>
  !("ecosystem" in kind) || !kind.ecosystem || isScanned(kind.ecosystem);

/** Gives `whole` without such packages, which an SBOM can hold among others, and what was found about them. */
export async function lookUpUnscanned(
  all: LockfileSource[],
  whole: ParsedLockfiles,
  connection: Connection,
): Promise<{ parsed: ParsedLockfiles; rest: Observations }> {
  const others = all.filter((source) => !canBeScanned(source));
  const mixed = whole.files.flatMap(({ lockfile, source }) => {
    const packages = lockfile.packages.filter(({ ecosystem }) => !isScanned(ecosystem)).map(packageRef);
    return packages.length > 0
      ? { path: source.path, kind: source.kind, bytes: Buffer.from(JSON.stringify({ packages })) }
      : [];
  });
  if (others.length + mixed.length === 0) return { parsed: whole, rest: { problems: [], gaps: [] } };

  const { problems } = await checkTogether([...others, ...mixed], connection);
  const packages = new Map([...whole.packages].filter(([, [pin]]) => pin && isScanned(pin.ecosystem)));
  const gaps = [...others, ...mixed].flatMap(({ path, isNamed, isUnchanged }: LockfileSource) => {
    const skipped =
      others.some((other) => other.path === path) &&
      !isNamed &&
      (others.length < all.length || others[0]?.before !== undefined);
    return isUnchanged ? [] : lastingGap({ ...fileGap(path, NOT_SCANNED), skipped }, "not read");
  });
  return { parsed: { ...whole, packages }, rest: { problems, gaps } };
}
