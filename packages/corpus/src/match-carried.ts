// Listed packages that an artifact bundles or pins.
import { type CarriedPackage, excerpt, type KnownBad } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { LISTED_NAME_BUNDLED, type Sign } from "./findings.ts";
import { type Listing, listedAs } from "./listings.ts";

/** npm leaves an empty package in the place of one that it took down. */
const PLACEHOLDER = /-security(?:\.\d+)?$/;

/**
 * A pin fetches the listed package, and a copy with a listed version is that package. But where only the name is
 * listed, a copy may be the private package that the malware was named after; and a fixture may be any made-up one.
 */
const isCertain = ({ how, version }: CarriedPackage, { allVersionsOnly }: Listing): boolean =>
  how === "pinned" ? !PLACEHOLDER.test(version) : how === "bundled" && !allVersionsOnly;

export function matchCarried(
  packages: CarriedPackage[],
  listings: (Listing | undefined)[],
): { match?: KnownBad; signs: Sign[] } {
  const signs: Sign[] = [];
  for (const [index, carried] of packages.entries()) {
    const listing = listings[index];
    if (!listing || (carried.how === "fixture" && listing.allVersionsOnly)) continue;
    const { file, how } = carried;
    const snippet = packageRef(carried);
    if (isCertain(carried, listing)) {
      const reason = `It ${how === "pinned" ? "pins" : "bundles"} ${excerpt(snippet)}, which is listed as malware (${excerpt(file)}).`;
      return { match: listedAs("malicious_package", listing, reason), signs: [] };
    }
    signs.push({
      rule: LISTED_NAME_BUNDLED,
      file,
      line: 1,
      snippet,
      indicators: listing.ids.map((source) => ({ source })),
    });
  }
  return { signs };
}
