import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as breathe } from "node:timers/promises";
import type { Ecosystem } from "@cupel/contract";
import { advisories, and, anyOf, type Bulk, eq } from "@cupel/db";
import type { Advisory } from "./record.ts";

export interface Stored {
  checksum: number;
  modified: number;
}

const BATCH = 4000;
/** Records between turns of the event loop, which is when a batch on its way to Postgres can move. */
const PER_TURN = 200;

/** Every value is free of control characters by now, which leaves COPY's text format one character to escape. */
const cell = (text: string): string => (text.includes("\\") ? text.replaceAll("\\", "\\\\") : text);

const arrayCell = (items: string[]): string => cell(`{${items.map((item) => JSON.stringify(item)).join(",")}}`);

function copyRows(ecosystem: Ecosystem, advisory: Advisory, checksum: number): string {
  const { id, firstSeen, summary, aliases, indicators } = advisory;
  const modified = new Date(advisory.modified).toISOString();
  const common = [ecosystem, id, checksum, modified, firstSeen, cell(summary), arrayCell(aliases)].join("\t");
  const cited = indicators.length > 0 ? arrayCell(indicators) : "\\N";
  let rows = "";
  for (const [key, affected] of advisory.packages) {
    rows += `${common}\t${cited}\t${cell(key)}\t${cell(JSON.stringify(affected))}\n`;
  }
  return rows;
}

/** Writes one ecosystem's advisories inside a sync's transaction. Postgres takes a batch while the next is read. */
export class AdvisoryWriter {
  /** What is stored, or will be once the writes are flushed, for the ids that were loaded or written. */
  readonly stored = new Map<string, Stored>();
  written = 0;
  removed = 0;
  private rows = new Map<string, string>();
  private outdated: string[] = [];
  private sending: Promise<unknown> = Promise.resolve();
  private calls = 0;

  constructor(
    private readonly bulk: Bulk,
    private readonly ecosystem: Ecosystem,
    /** False when the stored rows came from another version of the reader, so an equal checksum means nothing. */
    private readonly trustChecksums: boolean,
  ) {}

  /** Must cover an id before it is put or removed. With no ids, loads all. */
  async load(ids?: string[]): Promise<void> {
    await this.flush();
    // Raw, for its cursor: drizzle would hold a quarter of a million rows at once.
    const { driver: sql } = this.bulk;
    const pages = sql<[string, number, number][]>`
      select id, checksum::float8, round(extract(epoch from modified) * 1000)::float8 from advisories
      where ecosystem = ${this.ecosystem} ${ids ? sql`and id = any(${ids}::text[])` : sql``}`
      .values()
      .cursor(10_000);
    for await (const page of pages) {
      for (const [id, checksum, modified] of page as unknown as [string, number, number][]) {
        this.stored.set(id, { checksum, modified });
      }
    }
  }

  async put(advisory: Advisory, checksum: number): Promise<void> {
    const { id, modified, packages } = advisory;
    const earlier = this.stored.get(id);
    if (packages.size === 0) this.remove(id);
    else if (!this.trustChecksums || earlier?.checksum !== checksum || earlier.modified !== modified) {
      if (earlier) this.outdated.push(id);
      this.rows.set(id, copyRows(this.ecosystem, advisory, checksum));
      this.stored.set(id, { checksum, modified });
      this.written++;
    }
    if (this.rows.size >= BATCH) await this.send();
    else if (++this.calls % PER_TURN === 0) await breathe();
  }

  remove(id: string): void {
    if (!this.stored.delete(id)) return;
    this.rows.delete(id);
    this.outdated.push(id);
    this.removed++;
  }

  async flush(): Promise<void> {
    await this.send();
    await this.sending;
  }

  /** Waits for the batch in flight, since the transaction cannot be rolled back in the middle of a COPY. */
  async abandon(): Promise<void> {
    await this.sending.catch(() => {});
  }

  private async send(): Promise<void> {
    await this.sending;
    this.sending = this.write(this.outdated, [...this.rows.values()].join(""));
    // Its failure is thrown by the next wait.
    this.sending.catch(() => {});
    this.rows = new Map();
    this.outdated = [];
  }

  private async write(outdated: string[], rows: string): Promise<void> {
    const { tx, driver } = this.bulk;
    if (outdated.length > 0) {
      await tx.delete(advisories).where(and(eq(advisories.ecosystem, this.ecosystem), anyOf(advisories.id, outdated)));
    }
    if (rows === "") return;
    // drizzle has no COPY, and its inserts take more than ten times as long.
    const copy = await driver`
      copy advisories (ecosystem, id, checksum, modified, first_seen, summary, aliases, indicators, key, affected)
      from stdin`.writable();
    await pipeline(Readable.from([rows]), copy);
  }
}
