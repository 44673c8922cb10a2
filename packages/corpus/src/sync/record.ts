import { type Ecosystem, excerpt } from "@cupel/contract";
import { z } from "zod";
import { packageKey } from "../keys.ts";
import { type Affected, EVENT_KINDS, type Range, type RangeEvent } from "../versions.ts";
import { indicatorsOf } from "./record-indicators.ts";
import { isoDay, parseTime } from "./times.ts";

export interface Advisory {
  id: string;
  /** Epoch milliseconds. */
  modified: number;
  firstSeen: string;
  summary: string;
  aliases: string[];
  /** By package key. Empty for a withdrawn record or an ordinary vulnerability, which clears what it said before. */
  packages: Map<string, Affected>;
  indicators: string[];
}

/** An id becomes part of a URL and of a file's path. */
export const ADVISORY_ID = /^[A-Za-z0-9][\w.:-]{0,127}$/;

const PACKAGE_NAME = /^[^\p{Cc}\p{Cs}]{1,300}$/u;
const EMBEDDED_MALICIOUS_CODE = "CWE-506";

const Head = z.object({
  id: z.string().regex(ADVISORY_ID),
  modified: z.string(),
  published: z.string().nullish().catch(undefined),
  withdrawn: z.string().nullish(),
  summary: z.string().nullish().catch(undefined),
  aliases: z.array(z.string()).nullish().catch(undefined),
  affected: z.unknown().optional(),
  database_specific: z
    .object({ cwe_ids: z.array(z.string()).nullish().catch(undefined), iocs: z.unknown().optional() })
    .nullish()
    .catch(undefined),
});

const Bound = z.string().optional();
const Event = z.object({ introduced: Bound, fixed: Bound, last_affected: Bound, limit: Bound });

const Entries = z
  .array(
    z.object({
      package: z.object({ ecosystem: z.string(), name: z.string().regex(PACKAGE_NAME) }).nullish(),
      versions: z.array(z.string()).nullish(),
      ranges: z.array(z.object({ type: z.string(), events: z.array(Event) })).nullish(),
      database_specific: z.object({ indicators: z.unknown().optional() }).nullish().catch(undefined),
    }),
  )
  .min(1);
type Entry = z.infer<typeof Entries>[number];

function rangesOf(entry: Entry): Range[] {
  const ranges: Range[] = [];
  for (const { type, events } of entry.ranges ?? []) {
    // A GIT range holds commits, which say nothing of a registry's versions.
    if ((type !== "SEMVER" && type !== "ECOSYSTEM") || !events.some(({ introduced }) => introduced)) continue;
    const pairs: RangeEvent[] = [];
    for (const event of events) for (const kind of EVENT_KINDS) if (event[kind]) pairs.push([kind, event[kind]]);
    ranges.push({ type, events: pairs });
  }
  return ranges;
}

function packagesOf(ecosystem: Ecosystem, entries: Entry[]): Map<string, Affected> {
  const packages = new Map<string, Affected>();
  for (const entry of entries) {
    if (entry.package?.ecosystem !== ecosystem) continue;
    const key = packageKey(ecosystem, entry.package.name);
    const earlier = packages.get(key) ?? { versions: [], ranges: [] };
    packages.set(key, {
      versions: earlier.versions.concat(entry.versions ?? []),
      ranges: earlier.ranges.concat(rangesOf(entry)),
    });
  }
  return packages;
}

function parseJson(bytes: Buffer): unknown {
  try {
    const text = bytes.toString();
    return JSON.parse(text.startsWith("\uFEFF") ? text.slice(1) : text);
  } catch {
    return undefined;
  }
}

/** What one OSV record says of one ecosystem's packages, or undefined when it cannot be read. */
export function readRecord(ecosystem: Ecosystem, bytes: Buffer): Advisory | undefined {
  const head = Head.safeParse(parseJson(bytes)).data;
  const modified = parseTime(head?.modified);
  if (!head || modified === undefined) return undefined;
  const advisory: Advisory = {
    id: head.id,
    modified,
    firstSeen: isoDay(parseTime(head.published) ?? modified),
    summary: excerpt(head.summary || "Listed as malware", 200),
    aliases: head.aliases?.filter((alias) => ADVISORY_ID.test(alias)) ?? [],
    packages: new Map(),
    indicators: [],
  };
  const isMalware = head.id.startsWith("MAL-") || head.database_specific?.cwe_ids?.includes(EMBEDDED_MALICIOUS_CODE);
  if (!isMalware || head.withdrawn) return advisory;

  const entries = Entries.safeParse(head.affected).data;
  if (!entries?.some((entry) => entry.package)) return undefined;
  advisory.packages = packagesOf(ecosystem, entries);
  const cited = entries.map((entry) => entry.database_specific?.indicators);
  advisory.indicators = indicatorsOf(head.database_specific?.iocs, cited);
  return advisory;
}
