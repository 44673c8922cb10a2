import { excerpt, type PackageId, type WatchHit } from "@cupel/contract";
import type { Listing } from "@cupel/corpus";
import { DESCRIPTORS } from "@cupel/ecosystems";

/** An operator's source has no page at OSV. */
const OSV_ID = /^(?:MAL|GHSA|PYSEC|CVE|OSV)-[\w-]+$/;

export function hitOf({ name, version, ecosystem }: PackageId, { ids, summary }: Listing): WatchHit {
  const published = ids.find((id) => OSV_ID.test(id));
  const url = published ? `https://osv.dev/vulnerability/${published}` : null;
  return { name, version, ecosystem, ids, advisory_url: url, summary: excerpt(summary, 300) };
}

/** What a reader should know before acting on a hit. */
export function noteOn({ ecosystem, version }: PackageId, listing: Listing): string | undefined {
  const note = DESCRIPTORS[ecosystem].noteOnVersion?.(version);
  if (note) return note;
  if (!listing.allVersionsOnly) return undefined;
  return "The advisory covers all versions of this name, and does not name this one. A private package of the same name matches too.";
}
