import { packageSetHash } from "@cupel/attestation/package-set";
import { auditLists } from "../audit/plan.ts";
import { canBeScanned } from "../audit/unscanned.ts";
import { collectLockfiles } from "../lockfiles/collect.ts";
import { withParsed } from "../lockfiles/parse.ts";
import type { LocalHash } from "./subject-hash.ts";

/** The subject that an audit of this lockfile, or of this tree, would be signed with. */
export async function hashPackageSet(path: string): Promise<LocalHash> {
  const { sources, gaps } = await collectLockfiles([path], undefined);
  return withParsed(sources.filter(canBeScanned), async (parsed) => ({
    hash: packageSetHash((await auditLists(parsed)).flat()),
    gaps: [...gaps, ...parsed.gaps],
  }));
}
