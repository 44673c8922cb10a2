import type { Claims, KnownBad, PackageIdentity, Recheck } from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import { packageBehind } from "@cupel/refs";

export const checkIdentity = async (corpus: Corpus, identity: PackageIdentity): Promise<KnownBad> =>
  (await corpus.matchArtifact({ identity, publisherIds: [] })).knownBad;

/** Asks today's corpus about an attestation's hash, and about the package behind it. */
export async function recheck(corpus: Corpus, claims: Claims): Promise<Recheck> {
  const identity = packageBehind(claims.target);
  const questions = [
    ...(identity ? [checkIdentity(corpus, identity)] : []),
    ...(claims.subject_kind === "content_hash" ? [corpus.lookupHash(claims.sub.replace("sha256:", ""))] : []),
  ];
  const answers = await Promise.all(questions).catch((): KnownBad[] => [{ matched: null }]);
  const hit = answers.find(({ matched }) => matched);
  const rechecked = hit !== undefined || answers.every(({ matched }) => matched === false);
  if (claims.verdict !== "malicious") {
    return hit ? { rechecked, contradicted: { now: "known_bad", known_bad: hit } } : { rechecked };
  }
  const withdrawn = rechecked && !hit && claims.known_bad.match_type === "malicious_package";
  return withdrawn ? { rechecked, no_longer_listed: true } : { rechecked };
}
