// What keys have held, read a part at a time, so that neither memory nor one statement grows with a key's quota.
import type { Ecosystem, UnverifiedEntry } from "@cupel/contract";
import {
  and,
  anyOf,
  auditItems,
  audits,
  eq,
  gateDownloads,
  type Queryable,
  sql,
  watches,
  watchPackages,
} from "@cupel/db";

const ENTRIES_PER_PART = 20_000;

/** A watch, an audit, or one release's downloads. */
export interface Holder {
  through: "watch" | "audit" | "gate";
  keyId: string;
  id?: string;
  name?: string | null;
  from: Date;
  to: Date | null;
}

export interface Holding {
  name: string;
  version: string;
  /** Missing for an entry that cannot be looked up. */
  ecosystem?: Ecosystem;
  /** Why its lockfile's reader left it unverified. */
  reason?: string;
  /** A function, since few holdings turn out to matter. */
  holders(): Holder[];
}

export interface Part {
  holders: Holder[];
  holdings: Holding[];
}

const CUT_OFF: UnverifiedEntry = {
  name: "(the rest)",
  version: "",
  reason: "The lockfile had more entries than a watch or an audit takes.",
};

const STORED = {
  watch: {
    table: watches,
    entries: watches.entries,
    gaps: watches.uncovered,
    items: watchPackages,
    owner: watchPackages.watchId,
  },
  audit: {
    table: audits,
    entries: sql<number>`${audits.entries} + ${audits.gapEntries}`,
    gaps: audits.coverage,
    items: auditItems,
    owner: auditItems.auditId,
  },
};

async function partOf(db: Queryable, through: "watch" | "audit", byId: Map<string, Holder>): Promise<Part> {
  const { table, gaps, items, owner } = STORED[through];
  const { ecosystem, name, version } = items;
  const ids = [...byId.keys()];
  // Audits of one project hold much the same, so each package comes once, with the ids of all that hold it.
  const packages = await db
    .select({ ecosystem, name, version, owners: sql<string>`string_agg(${owner}, ' ')` })
    .from(items)
    .where(anyOf(owner, ids))
    .groupBy(ecosystem, name, version);
  const holdersOf = (owners: string): Holder[] => owners.split(" ").flatMap((id) => byId.get(id) ?? []);
  const holdings: Holding[] = packages.map(({ owners, ...id }) => ({ ...id, holders: () => holdersOf(owners) }));
  for (const row of await db.select({ id: table.id, gaps }).from(table).where(anyOf(table.id, ids))) {
    const { unverified, truncated } = JSON.parse(row.gaps) as { unverified: UnverifiedEntry[]; truncated: boolean };
    for (const entry of truncated ? [...unverified, CUT_OFF] : unverified) {
      holdings.push({ ...entry, holders: () => holdersOf(row.id) });
    }
  }
  return { holders: [...byId.values()], holdings };
}

async function* storedParts(db: Queryable, through: "watch" | "audit", keyId?: string): AsyncGenerator<Part> {
  const { table, entries } = STORED[through];
  const rows = await db
    .select({ id: table.id, keyId: table.keyId, name: table.name, from: table.createdAt, entries })
    .from(table)
    .where(keyId ? eq(table.keyId, keyId) : undefined)
    .orderBy(table.createdAt);
  let [byId, size] = [new Map<string, Holder>(), 0];
  for (const [index, { entries, ...row }] of rows.entries()) {
    byId.set(row.id, { ...row, through, to: through === "audit" ? row.from : null });
    size += entries;
    if (size < ENTRIES_PER_PART && index < rows.length - 1) continue;
    yield await partOf(db, through, byId);
    [byId, size] = [new Map(), 0];
  }
}

async function* downloadParts(db: Queryable, onlyKey?: string): AsyncGenerator<Part> {
  const { keyId, ecosystem, name, version, firstAt, lastAt } = gateDownloads;
  let last: { keyId: string; ecosystem: string; name: string; version: string } | undefined;
  do {
    const after =
      last &&
      sql`(${keyId}, ${ecosystem}, ${name}, ${version}) > (${last.keyId}, ${last.ecosystem}, ${last.name}, ${last.version})`;
    const rows = await db
      .select({ keyId, ecosystem, name, version, from: firstAt, to: lastAt })
      .from(gateDownloads)
      .where(and(onlyKey ? eq(keyId, onlyKey) : undefined, after))
      .orderBy(keyId, ecosystem, name, version)
      .limit(ENTRIES_PER_PART);
    const holders = rows.map(({ keyId, from, to }): Holder => ({ through: "gate", keyId, from, to }));
    const holdings = rows.map(({ ecosystem, name, version }, index) => ({
      ...{ ecosystem: ecosystem as Ecosystem, name, version },
      holders: () => holders.slice(index, index + 1),
    }));
    yield { holders, holdings };
    last = rows[ENTRIES_PER_PART - 1];
  } while (last);
}

/** Of one key, or of all. */
export async function* partsHeld(db: Queryable, keyId?: string): AsyncGenerator<Part> {
  yield* storedParts(db, "watch", keyId);
  yield* storedParts(db, "audit", keyId);
  yield* downloadParts(db, keyId);
}
