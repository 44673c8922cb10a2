// Where a listed version can go, as far as the advisories alone tell.
import type { Ecosystem, MaliciousPackage } from "@cupel/contract";
import { DESCRIPTORS } from "@cupel/ecosystems";
import { type Affected, coverage, coversAllVersions, type Range } from "./versions.ts";

export type WayOut = Pick<MaliciousPackage, "every_version" | "nearest_unlisted" | "unlisted_between">;

/** An advisory's text ends up in a command to paste. */
const PLAIN_VERSION = /^\w[\w.+-]{0,63}$/;
/** A package with more listed versions than this has no honest one to go back to. */
const MOST_VERSIONS = 100;

const majorOf = (version: string): string | undefined => /\d+/.exec(version)?.[0];

export function wayOut(ecosystem: Ecosystem, advisories: Affected[], version: string): WayOut {
  if (advisories.some(coversAllVersions)) return { every_version: true };
  const { order } = DESCRIPTORS[ecosystem];
  const events = advisories.flatMap(({ ranges }) => ranges.flatMap((range) => range.events));
  const named = [...advisories.flatMap(({ versions }) => versions), ...events.map(([, bound]) => bound)];
  const isPlain = (text: string): boolean => PLAIN_VERSION.test(text) && order.read(text) !== undefined;
  if (named.length > MOST_VERSIONS || !isPlain(version)) return {};
  const compare = (a: string, b: string): number => order.compare(order.read(a) ?? "", order.read(b) ?? "");

  const fixed = events
    .flatMap(([kind, bound]) => (kind === "fixed" && isPlain(bound) && compare(bound, version) > 0 ? bound : []))
    .sort(compare)
    .find((bound) => advisories.every((affected) => coverage(ecosystem, affected, bound) === "unaffected"));
  if (fixed) return { nearest_unlisted: fixed };

  // Between two neighbouring versions that the advisories name, either every version is listed or none is.
  if (!named.every(isPlain) || named.includes("0")) return {};
  const sorted = named.toSorted(compare);
  const below = sorted.find((one) => majorOf(one) === majorOf(version));
  if (!below || compare(below, version) > 0) return {};
  const above = sorted.findLast((one) => compare(one, below) < 0);
  const reachesGap = (range: Range): boolean => {
    const earlier = range.events.filter(([, bound]) => compare(bound, below) < 0);
    const opened = earlier.filter(([kind]) => kind === "introduced").length;
    return opened > 0 && (range.events.length > 2 || opened === earlier.length);
  };
  return advisories.some(({ ranges }) => ranges.some(reachesGap)) ? {} : { unlisted_between: { above, below } };
}
