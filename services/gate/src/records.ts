import { newId } from "@cupel/billing";
import type { PackageId } from "@cupel/contract";
import {
  daysAgo,
  excluded,
  gateDownloads,
  gateRefusals,
  inArray,
  insertRows,
  lt,
  NOW,
  type Queryable,
  sql,
  storable,
} from "@cupel/db";
import { coalesce } from "@cupel/runtime";
import type { Objection } from "./decide.ts";

/** Every version of some names is listed, so a key could make up refusals without end. */
const REFUSALS_PER_KEY = 5000;

type Download = PackageId & { keyId: string };

const releaseIn = (table: typeof gateDownloads | typeof gateRefusals) => ({
  target: [table.keyId, table.ecosystem, table.name, table.version],
  set: { lastAt: NOW, times: sql`${table.times} + ${excluded(table.times)}` },
});

/** What each key took and was refused: a row for each release, with when it was first and last asked for. */
export class Records {
  readonly download = coalesce(async (downloads: Download[]) => {
    const rows = new Map<string, Download & { times: number }>();
    for (const { keyId, ecosystem, name, version } of downloads) {
      const place = [keyId, ecosystem, name, version].join(" ");
      rows.set(place, { keyId, ecosystem, name, version, times: (rows.get(place)?.times ?? 0) + 1 });
    }
    // Every gate takes its locks in one order, so two cannot deadlock.
    const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
    await insertRows(this.db, gateDownloads, sorted).onConflictDoUpdate(releaseIn(gateDownloads));
    return downloads;
  });

  constructor(private readonly db: Queryable) {}

  async refusal(keyId: string, { id, rule, lines }: Objection, scanId: string | null = null): Promise<void> {
    const why = { rule, reason: storable(lines.join("\n")), scanId };
    const { target, set } = releaseIn(gateRefusals);
    await this.db
      .insert(gateRefusals)
      .values({ ...id, ...why, id: newId("refusal"), keyId })
      .onConflictDoUpdate({ target, set: { ...set, ...why } });
  }

  async dropOld(days: number): Promise<void> {
    for (const table of [gateDownloads, gateRefusals])
      await this.db.delete(table).where(lt(table.lastAt, daysAgo(days)));
    const { id, keyId, lastAt } = gateRefusals;
    const place = sql<number>`row_number() over (partition by ${keyId} order by ${lastAt} desc)`.as("place");
    const ranked = this.db.select({ id, place }).from(gateRefusals).as("ranked");
    const surplus = this.db.select({ id: ranked.id }).from(ranked).where(sql`${ranked.place} > ${REFUSALS_PER_KEY}`);
    await this.db.delete(gateRefusals).where(inArray(id, surplus));
  }
}
