// OSV's evaluation of `affected[]`: https://ossf.github.io/osv-schema/#evaluation
import type { Ecosystem } from "@cupel/contract";
import { DESCRIPTORS, SEMVER, type VersionOrder } from "@cupel/ecosystems";

export const EVENT_KINDS = ["introduced", "fixed", "last_affected", "limit"] as const;
export type RangeEvent = [kind: (typeof EVENT_KINDS)[number], version: string];

export interface Range {
  type: "SEMVER" | "ECOSYSTEM";
  events: RangeEvent[];
}

/** What one advisory says of one package. */
export interface Affected {
  versions: string[];
  ranges: Range[];
}

/** In an operator's indicator, stands for the version where all of a name's are meant. */
export const EVERY_VERSION = "*";
export const ALL_VERSIONS: Affected = { versions: [], ranges: [{ type: "ECOSYSTEM", events: [["introduced", "0"]] }] };

/** `all_versions`: covered only by a range that covers every version. `undecided`: a version could not be compared. */
export type Coverage = "listed" | "all_versions" | "undecided" | "unaffected";

/** Advisories sometimes shorten a SemVer bound to `2` or `2.1`. */
const readBound = (order: VersionOrder, bound: string): string | undefined =>
  order.read(bound) ?? order.read(`${bound}.0`) ?? order.read(`${bound}.0.0`);

const isOrigin = ([kind, version]: RangeEvent): boolean => kind === "introduced" && version === "0";

const isEndless = ([kind, version]: RangeEvent): boolean => kind === "limit" && version === "*";

const isEverything = ({ events }: Range): boolean =>
  events.some(isOrigin) && events.every((event) => event[0] === "introduced" || isEndless(event));

export const coversAllVersions = ({ ranges }: Affected): boolean => ranges.some(isEverything);

/** Undefined when the version or a bound has no place in the order. */
function inRange(order: VersionOrder, { events }: Range, text: string): boolean | undefined {
  const version = order.read(text);
  if (version === undefined) return undefined;
  const bounds: RangeEvent[] = [];
  for (const event of events) {
    if (isOrigin(event) || isEndless(event)) continue;
    const bound = readBound(order, event[1]);
    if (bound === undefined) return undefined;
    bounds.push([event[0], bound]);
  }

  const limits = bounds.filter(([kind]) => kind === "limit");
  const unlimited = limits.length === 0 || events.some(isEndless);
  if (!unlimited && limits.every(([, limit]) => order.compare(version, limit) >= 0)) return false;

  // Of the events at one version, `last_affected` takes effect last.
  const lateness = ([kind]: RangeEvent): number => Number(kind === "last_affected");
  bounds.sort((a, b) => order.compare(a[1], b[1]) || lateness(a) - lateness(b));
  const has = (wanted: RangeEvent[0], at: string): boolean =>
    bounds.some(([kind, bound]) => kind === wanted && order.compare(bound, at) === 0);

  let affected = events.some(isOrigin);
  for (const [kind, bound] of bounds) {
    const position = order.compare(version, bound);
    // `introduced` and `fixed` at one version cancel out, whichever of them came first.
    if (kind === "introduced" && position >= 0 && !has("fixed", bound)) affected = true;
    else if (kind === "fixed" && position >= 0 && !has("introduced", bound)) affected = false;
    else if (kind === "last_affected" && position > 0) affected = false;
  }
  return affected;
}

function inList(order: VersionOrder, versions: string[], text: string): boolean | undefined {
  if (versions.length === 0) return false;
  if (versions.includes(text)) return true;
  const version = order.read(text);
  if (version === undefined) return undefined;
  return versions.some((other) => {
    const listed = order.read(other);
    return listed !== undefined && order.compare(listed, version) === 0;
  });
}

export function coverage(ecosystem: Ecosystem, affected: Affected, version: string): Coverage {
  const native = DESCRIPTORS[ecosystem].order;
  const answers = [inList(native, affected.versions, version)];
  for (const range of affected.ranges) {
    if (isEverything(range)) continue;
    const bySemver = range.type === "SEMVER" ? inRange(SEMVER, range, version) : undefined;
    answers.push(bySemver ?? inRange(native, range, version));
  }
  if (answers.includes(true)) return "listed";
  if (coversAllVersions(affected)) return "all_versions";
  // An advisory that gives only commits, or no versions at all, clears no version.
  const silent = affected.versions.length === 0 && affected.ranges.length === 0;
  return silent || answers.includes(undefined) ? "undecided" : "unaffected";
}
