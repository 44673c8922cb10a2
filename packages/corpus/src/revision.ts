import type { PackageId } from "@cupel/contract";
import type { Sql } from "@cupel/db";
import { normalizeName } from "@cupel/ecosystems";
import { type Digest, parseDigest } from "@cupel/engine/tlsh";
import { KeyFilter } from "./key-filter.ts";
import { packageKeyPrefix } from "./keys.ts";
import type { Affected } from "./versions.ts";

/** What one advisory, or one operator's `package` indicator, says of one package. */
export interface Entry {
  id: string;
  aliases: string[];
  summary: string;
  firstSeen: string;
  affected: Affected;
}

export interface Indicator {
  key: string;
  /** An advisory's id, or the operator's name for a source. */
  source: string;
  firstSeen: string;
  byOperator: boolean;
}

export interface FuzzyIndicator extends Indicator {
  digest: Digest;
}

type EntryRow = Omit<Entry, "affected"> & { key: string; affected: string | null; version: string | null };

const REMEMBERED_NAMES = 20_000;
const KEYS_PER_PAGE = 4000;
/** One URL can stand in thousands of advisories. */
const SOURCES_PER_INDICATOR = 10;

/** Postgres rejects a NUL, and no stored key holds one. */
const isStorable = (key: string): boolean => !key.includes("\0");

/** Lookups against one revision of the corpus, and what is worth remembering until the next. */
export class Revision {
  private filter?: KeyFilter;
  private loading?: Promise<void>;
  private digests?: Promise<FuzzyIndicator[]>;
  private readonly remembered = new Map<string, Entry[]>();

  constructor(
    private readonly sql: Sql,
    readonly id: string,
    private readonly size: number,
  ) {}

  /** Loads the filter a page at a time. Lookups do not wait for it: until then they ask Postgres about every key. */
  warm(): Promise<void> {
    this.loading ??= this.loadFilter().catch(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  private async loadFilter(): Promise<void> {
    const filter = new KeyFilter(this.size);
    const pages = this.sql<{ keys: string }[]>`
      select string_agg(key, chr(10)) as keys from (
        select key, row_number() over () / ${KEYS_PER_PAGE}::int as page from (
          select key from advisories
          union all select distinct unnest(indicators) from advisories where indicators is not null
          union all select key from operator_indicators
        ) every
      ) numbered group by page`.cursor();
    for await (const [page] of pages) for (const key of page?.keys.split("\n") ?? []) filter.add(key);
    this.filter = filter;
  }

  /** False only for a name that is certainly not listed. */
  mayList({ ecosystem, name }: PackageId): boolean {
    return this.filter?.mayHold(packageKeyPrefix(ecosystem), normalizeName(ecosystem, name)) ?? true;
  }

  private candidates(keys: Iterable<string>): string[] {
    void this.warm();
    const found = new Set<string>();
    for (const key of keys) if ((this.filter?.mayHold(key) ?? true) && isStorable(key)) found.add(key);
    return [...found];
  }

  /** The entries of those package keys that have any. */
  async entries(keys: Iterable<string>): Promise<Map<string, Entry[]>> {
    const found = new Map<string, Entry[]>();
    const wanted: string[] = [];
    for (const key of this.candidates(keys)) {
      const known = this.remembered.get(key);
      if (!known) wanted.push(key);
      else if (known.length > 0) found.set(key, known);
    }
    if (wanted.length === 0) return found;

    const rows = await this.sql<EntryRow[]>`
      select key, id, aliases, summary, first_seen::text as "firstSeen", affected, null as version
        from advisories where key = any(${wanted}::text[])
      union all
      select key, source, '{}', 'Listed as malware by the operator', first_seen::text, null, substring(value from '[^@=]+$')
        from operator_indicators where key = any(${wanted}::text[])`;
    for (const { key, affected, version, ...entry } of rows) {
      const entries = found.get(key) ?? [];
      entries.push({ ...entry, affected: affected ? JSON.parse(affected) : { versions: [version], ranges: [] } });
      found.set(key, entries);
    }
    if (this.remembered.size + wanted.length > REMEMBERED_NAMES) this.remembered.clear();
    for (const key of wanted.slice(0, REMEMBERED_NAMES)) {
      if (key.length <= 300) this.remembered.set(key, found.get(key) ?? []);
    }
    return found;
  }

  /** The indicators under those keys, oldest first. */
  async indicators(keys: Iterable<string>): Promise<Map<string, Indicator[]>> {
    const found = new Map<string, Indicator[]>();
    const wanted = this.candidates(keys);
    if (wanted.length === 0) return found;
    const rows = await this.sql<Indicator[]>`
      select key, source, first_seen::text as "firstSeen", true as "byOperator"
        from operator_indicators where key = any(${wanted}::text[])
      union all
      select wanted.key, id, first_seen::text, false from unnest(${wanted}::text[]) wanted (key), lateral (
        select id, first_seen from advisories where indicators @> array[wanted.key]
        order by first_seen, id limit ${SOURCES_PER_INDICATOR}
      ) citing
      order by 3, 2`;
    for (const row of rows) found.set(row.key, [...(found.get(row.key) ?? []), row]);
    return found;
  }

  fuzzyIndicators(): Promise<FuzzyIndicator[]> {
    this.digests ??= this.sql<(Indicator & { value: string })[]>`
      select key, value, source, first_seen::text as "firstSeen", true as "byOperator"
      from operator_indicators where type = 'tlsh'`.then(
      (rows) => rows.map(({ value, ...indicator }) => ({ ...indicator, digest: parseDigest(value) })),
      (error: unknown) => {
        this.digests = undefined;
        throw error;
      },
    );
    return this.digests;
  }
}
