import type { PackageId } from "@cupel/contract";
import { advisories, anyOf, type Database, eq, operatorIndicators, sql } from "@cupel/db";
import { normalizeName } from "@cupel/ecosystems";
import { type Digest, parseDigest } from "@cupel/engine/tlsh";
import { KeyFilter } from "./key-filter.ts";
import { packageKeyPrefix } from "./keys.ts";
import { type Affected, ALL_VERSIONS, EVERY_VERSION } from "./versions.ts";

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

const BY_OPERATOR = {
  key: operatorIndicators.key,
  source: operatorIndicators.source,
  firstSeen: operatorIndicators.firstSeen,
  byOperator: sql<boolean>`true`,
};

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
    private readonly db: Database,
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
    // Raw, for its cursor: drizzle would hold all the keys at once, and keep every request waiting meanwhile.
    await this.db.bulk(async ({ driver }) => {
      const pages = driver<{ keys: string }[]>`
      select string_agg(key, chr(10)) as keys from (
        select key, row_number() over () / ${KEYS_PER_PAGE}::int as page from (
          select key from advisories
          union all select distinct unnest(indicators) from advisories where indicators is not null
          union all select key from operator_indicators
        ) every
      ) numbered group by page`.cursor();
      for await (const [page] of pages) for (const key of page?.keys.split("\n") ?? []) filter.add(key);
    });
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

    const { key, id, aliases, summary, firstSeen, affected } = advisories;
    const [published, imported] = await Promise.all([
      this.db.select({ key, id, aliases, summary, firstSeen, affected }).from(advisories).where(anyOf(key, wanted)),
      this.db.select().from(operatorIndicators).where(anyOf(operatorIndicators.key, wanted)),
    ]);
    const note = (name: string, entry: Entry): void => {
      if (!found.get(name)?.push(entry)) found.set(name, [entry]);
    };
    for (const { key, ...row } of published) note(key, { ...row, affected: JSON.parse(row.affected) });
    for (const { key, source, firstSeen, value } of imported) {
      const versions = value.split(/[@=]/).slice(-1);
      const affected = versions[0] === EVERY_VERSION ? ALL_VERSIONS : { versions, ranges: [] };
      note(key, { id: source, aliases: [], summary: "Listed as malware by the operator", firstSeen, affected });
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
    const citing = this.db
      .select({ source: advisories.id, firstSeen: advisories.firstSeen })
      .from(advisories)
      .where(sql`${advisories.indicators} @> array[wanted.key]`)
      .orderBy(advisories.firstSeen, advisories.id)
      .limit(SOURCES_PER_INDICATOR)
      .as("citing");
    const cited = this.db
      .select({
        key: sql<string>`wanted.key`,
        source: citing.source,
        firstSeen: citing.firstSeen,
        byOperator: sql<boolean>`false`,
      })
      .from(sql`unnest(${sql.param(wanted)}::text[]) as wanted (key)`)
      .crossJoinLateral(citing);
    const rows = await this.db
      .select(BY_OPERATOR)
      .from(operatorIndicators)
      .where(anyOf(operatorIndicators.key, wanted))
      .unionAll(cited)
      .orderBy(sql`first_seen, source`);
    for (const row of rows) found.set(row.key, [...(found.get(row.key) ?? []), row]);
    return found;
  }

  fuzzyIndicators(): Promise<FuzzyIndicator[]> {
    this.digests ??= this.db
      .select({ ...BY_OPERATOR, value: operatorIndicators.value })
      .from(operatorIndicators)
      .where(eq(operatorIndicators.type, "tlsh"))
      .then(
        (rows) => rows.map(({ value, ...indicator }) => ({ ...indicator, digest: parseDigest(value) })),
        (error: unknown) => {
          this.digests = undefined;
          throw error;
        },
      );
    return this.digests;
  }
}
