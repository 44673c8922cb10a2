import {
  type Claims,
  type Ecosystem,
  excerpt,
  type KnownBad,
  type PackageIdentity,
  type Recheck,
} from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import { eq, packageSets } from "@cupel/db";
import { packageRef } from "@cupel/ecosystems";
import { packageBehind } from "@cupel/refs";
import type { Stores } from "./stored-scans.ts";

export const checkIdentity = async (corpus: Corpus, identity: PackageIdentity): Promise<KnownBad> =>
  (await corpus.matchArtifact({ identity, publisherIds: [] })).knownBad;

async function askOfArtifact(
  corpus: Corpus,
  { sub, subject_kind, target: { type, ref } }: Claims,
): Promise<KnownBad[]> {
  const identity = type === "package_set" ? undefined : packageBehind({ type, ref });
  return Promise.all([
    ...(identity ? [checkIdentity(corpus, identity)] : []),
    ...(subject_kind === "content_hash" ? [corpus.lookupHash(sub.replace("sha256:", ""))] : []),
  ]);
}

/** What was listed when the set was signed comes last, as it is no news. */
async function askOfSet({ db, corpus }: Stores, { sub, known_bad: then }: Claims): Promise<KnownBad[]> {
  const [set] = await db
    .select({ members: packageSets.members })
    .from(packageSets)
    .where(eq(packageSets.subject, sub))
    .limit(1);
  if (!set) return [{ matched: null }];
  const members = (JSON.parse(set.members) as [Ecosystem, string, string][]).map(([ecosystem, name, version]) => ({
    ecosystem,
    name,
    version,
  }));
  const [{ ready }, matches] = await Promise.all([corpus.state(), corpus.matchScannedPackages(members)]);
  const answers = members.flatMap((member, index): KnownBad[] => {
    const match = matches[index];
    return match ? [{ ...match, reason: `${excerpt(packageRef(member))}: ${match.reason}` }] : [];
  });
  const isOld = (answer: KnownBad): number => Number(!isNews(answer, then));
  return [...answers.sort((a, b) => isOld(a) - isOld(b)), { matched: ready ? false : null }];
}

const isNews = ({ sources = [] }: KnownBad, then: KnownBad): boolean =>
  !sources.some((id) => then.sources?.includes(id));

/** Asks today's corpus about an attestation's hash and the package behind it, or about the members of its set. */
export async function recheck(stores: Stores, claims: Claims): Promise<Recheck> {
  const isSet = claims.subject_kind === "package_set";
  const asking = isSet ? askOfSet(stores, claims) : askOfArtifact(stores.corpus, claims);
  const answers = await asking.catch((): KnownBad[] => [{ matched: null }]);
  const hit = answers.find(({ matched }) => matched);
  const rechecked = hit !== undefined || answers.every(({ matched }) => matched === false);
  if (claims.verdict !== "malicious" || (isSet && hit && isNews(hit, claims.known_bad))) {
    return hit ? { rechecked, contradicted: { now: "known_bad", known_bad: hit } } : { rechecked };
  }
  const withdrawn = rechecked && !hit && claims.known_bad.match_type === "malicious_package";
  return withdrawn ? { rechecked, no_longer_listed: true } : { rechecked };
}
