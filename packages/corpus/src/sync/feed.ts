// Brings one ecosystem up to date, from its zip, its list of changes, or both.

import { crc32 } from "node:zlib";
import type { Ecosystem } from "@cupel/contract";
import type { Bulk } from "@cupel/db";
import { DESCRIPTORS } from "@cupel/ecosystems";
import { AdvisoryWriter } from "./advisory-writer.ts";
import { type Bucket, sha256Of, type Validators } from "./bucket.ts";
import { type Change, readChanges } from "./changes.ts";
import { SyncError } from "./errors.ts";
import { type Advisory, readRecord } from "./record.ts";
import { DAY } from "./times.ts";
import { LARGEST_RECORD, readZip } from "./zip.ts";

/** Raise it when the same record would be stored differently: the next sync then rewrites every row. */
const READER_VERSION = 1;

const REBUILD_AFTER = DAY;
/** A record can reach the bucket well after its `modified` time, so the list is read this far past the newest seen. */
const OVERLAP = DAY;
/** With more changes than this, the zip is the cheaper download. */
const MOST_INCREMENTS = 2000;
const DOWNLOADS_AT_ONCE = 16;
/** A feed only grows, so one that lost more than this share is taken to be broken. */
const TOLERATED_LOSS = 0.4;
/** So few records say nothing about a share. */
const A_FEW = 10;

/** How far a feed has been read. */
export interface Progress {
  readerVersion: number;
  /** A hash of the feed's address. */
  origin: string;
  zip?: { validators: Validators; sha256: string; records: number };
  /** Epoch milliseconds: when the zip was last checked, and the newest change seen. */
  rebuiltAt: number;
  cursor: number;
  /** The changes within the overlap that are applied, as `<stamp>,<id>`. */
  applied: string[];
  /** The records that could not be read. */
  badIds: string[];
}

export interface FeedResult {
  ecosystem: Ecosystem;
  /** `full`: the first import. `rebuild`: a later one. `incremental`: single records. `absent`: the source has none. */
  mode: "full" | "rebuild" | "incremental" | "unchanged" | "absent";
  written: number;
  removed: number;
  badIds: string[];
}

export interface FeedOptions {
  bucket: Bucket;
  origin: string;
  signal?: AbortSignal;
  /** Look at the zip even if the list of changes would do. */
  full?: boolean;
  /** Take a zip that lost many of its records. */
  acceptLoss?: boolean;
}

/** What a zip held: each record's `modified` time. */
type Contents = Map<string, number>;

const rowOf = ({ stamp, id }: Change): string => `${stamp},${id}`;

export class Feed {
  private readonly writer: AdvisoryWriter;
  private readonly folder: string;
  /** Whether `earlier` describes this feed as this reader would have left it. */
  private readonly continues: boolean;
  private readonly applied: Set<string>;
  private badIds: Set<string>;
  private zip: Progress["zip"];
  private cursor: number;
  private rebuiltAt: number;

  constructor(
    bulk: Bulk,
    private readonly ecosystem: Ecosystem,
    private readonly earlier: Progress | undefined,
    private readonly options: FeedOptions,
  ) {
    const sameReader = earlier?.readerVersion === READER_VERSION;
    this.continues = sameReader && earlier.origin === options.origin;
    const kept = this.continues ? earlier : undefined;
    this.writer = new AdvisoryWriter(bulk, ecosystem, sameReader);
    this.folder = DESCRIPTORS[ecosystem].osvFolder;
    this.applied = new Set(kept?.applied);
    this.badIds = new Set(kept?.badIds);
    this.zip = kept?.zip;
    this.cursor = kept?.cursor ?? 0;
    this.rebuiltAt = kept?.rebuiltAt ?? 0;
  }

  async sync(): Promise<{ result: FeedResult; progress: Progress }> {
    const { ecosystem, writer } = this;
    try {
      const imported = await this.update();
      await writer.flush();
      const { written, removed } = writer;
      const byZip = this.earlier ? "rebuild" : "full";
      const mode = imported ? byZip : written + removed > 0 ? "incremental" : "unchanged";
      const badIds = [...this.badIds];
      const { zip, cursor, rebuiltAt } = this;
      const { origin } = this.options;
      return {
        result: { ecosystem, mode, written, removed, badIds },
        progress: { readerVersion: READER_VERSION, origin, zip, cursor, rebuiltAt, applied: [...this.applied], badIds },
      };
    } catch (error) {
      await writer.abandon();
      throw error;
    }
  }

  /** True when the zip was imported. */
  private async update(): Promise<boolean> {
    const { bucket, full } = this.options;
    // A folder's zip costs nothing to check, and replacing it is how an air-gapped site updates.
    const zipIsDue = !this.continues || full || bucket.isLocal || Date.now() - this.rebuiltAt >= REBUILD_AFTER;
    const changes = this.continues ? await this.changes() : undefined;
    const isShort = changes && changes.filter((change) => this.isDue(change)).length <= MOST_INCREMENTS;
    // A record that is listed but absent may have left the ecosystem, which only the zip can tell.
    if (!zipIsDue && isShort && (await this.replay(changes)).newlyAbsent === 0) return false;

    const contents = await this.importZip((changes ?? []).filter((change) => this.applied.has(rowOf(change))));
    await this.replay((await this.changes()) ?? [], contents);
    return contents !== undefined;
  }

  private changes(): Promise<Change[] | undefined> {
    return readChanges(this.options.bucket, this.folder, this.cursor - OVERLAP);
  }

  private isDue(change: Change, zipped?: Contents): boolean {
    return !this.applied.has(rowOf(change)) && (zipped?.get(change.id) ?? -1) < change.time;
  }

  /** Undefined when the zip is the one that was imported last. */
  private async importZip(applied: Change[]): Promise<Contents | undefined> {
    const path = `${this.folder}/all.zip`;
    const opened = await this.options.bucket.zip(path, this.options.full ? undefined : this.zip?.validators);
    this.rebuiltAt = Date.now();
    if (!opened) return undefined;
    const { file, validators } = opened;
    try {
      const sha256 = await sha256Of(file);
      if (sha256 === this.zip?.sha256 && !this.options.full) {
        this.zip = { ...this.zip, validators };
        return undefined;
      }
      const contents = await this.importRecords(file.fd, path, applied);
      this.zip = { validators, sha256, records: contents.size };
      return contents;
    } finally {
      await file.close();
    }
  }

  /** The zip lags behind the list of changes, so it does not undo those of them that are `applied`. */
  private async importRecords(fd: number, path: string, applied: Change[]): Promise<Contents> {
    const { writer } = this;
    await writer.load();
    const storedBefore = writer.stored.size;
    const contents: Contents = new Map();
    this.badIds = new Set();
    const changedAt = new Map(applied.map(({ id, time }) => [id, time]));
    const changedAfter = (id: string, time: number): boolean => (changedAt.get(id) ?? -1) > time;
    let newest = 0;
    for await (const { name, bytes, checksum } of readZip(fd, path)) {
      this.options.signal?.throwIfAborted();
      const advisory = bytes && readRecord(this.ecosystem, bytes);
      if (!advisory) this.badIds.add(name.slice(0, 128));
      if (!advisory || (contents.get(advisory.id) ?? -1) > advisory.modified) continue;
      contents.set(advisory.id, advisory.modified);
      newest = Math.max(newest, advisory.modified);
      if (!changedAfter(advisory.id, advisory.modified)) await writer.put(advisory, checksum);
    }
    // An unreadable record keeps its earlier form.
    const vanished = [...writer.stored.keys()].filter(
      (id) => !contents.has(id) && !this.badIds.has(id) && !changedAfter(id, newest),
    );
    this.checkWhole(path, contents.size, vanished.length, storedBefore);
    for (const id of vanished) writer.remove(id);
    // The other rows are now as old as the zip, so their later changes are due again.
    this.applied.clear();
    for (const change of applied) {
      if (change.time > (contents.get(change.id) ?? newest)) this.applied.add(rowOf(change));
    }
    this.cursor = Math.min(newest, Date.now());
    return contents;
  }

  private checkWhole(path: string, records: number, vanished: number, storedBefore: number): void {
    const bad = this.badIds.size;
    if (records === 0) throw new SyncError(bad > 0 ? `${path} holds no readable record.` : `${path} is empty.`);
    if (this.options.acceptLoss) return;
    const refuse = (problem: string): never => {
      throw new SyncError(`${path} ${problem}. If that is right, run \`CUPEL_SYNC_ACCEPT_LOSS=on cupel sync\`.`);
    };
    if (bad > A_FEW && bad > (records + bad) / 10) refuse(`has ${bad} unreadable records of ${records + bad}`);
    const before = this.earlier?.zip?.records ?? 0;
    if (before - (records + bad) > before * TOLERATED_LOSS) refuse(`shrank from ${before} records to ${records + bad}`);
    if (vanished > A_FEW && vanished > storedBefore * TOLERATED_LOSS) {
      refuse(`lacks ${vanished} of the ${storedBefore} advisories that are loaded`);
    }
  }

  /** Applies the changes that are newer than what is stored. */
  private async replay(changes: Change[], zipped?: Contents): Promise<{ newlyAbsent: number }> {
    const due = changes.filter((change) => this.isDue(change, zipped));
    const waiting = new Set(due);
    let newlyAbsent = 0;
    let unread = 0;
    if (due.length > 0) await this.writer.load(due.map(({ id }) => id));
    for (let start = 0; start < due.length; start += DOWNLOADS_AT_ONCE) {
      this.options.signal?.throwIfAborted();
      const group = due.slice(start, start + DOWNLOADS_AT_ONCE);
      const downloads = await Promise.all(group.map(({ id }) => this.download(id)));
      for (const [index, change] of group.entries()) {
        const bytes = downloads[index];
        const advisory = bytes && readRecord(this.ecosystem, bytes);
        if (advisory?.id === change.id && bytes) {
          await this.apply(advisory, crc32(bytes));
          // A cache may still serve the earlier form, which is then asked for again.
          if (advisory.modified >= change.time - 1000) waiting.delete(change);
        } else {
          if (!bytes && !this.badIds.has(change.id)) newlyAbsent++;
          this.badIds.add(change.id);
          unread++;
        }
      }
    }
    if (unread > A_FEW && unread > due.length / 2 && newlyAbsent === 0 && !this.options.acceptLoss) {
      throw new SyncError(
        `${unread} of the ${due.length} records that changed under ${this.folder}/ could not be read.`,
      );
    }
    this.applied.clear();
    for (const change of changes) {
      if (!waiting.has(change)) this.applied.add(rowOf(change));
      // A record dated in the future must not hide the changes before that date.
      this.cursor = Math.max(this.cursor, Math.min(change.time, Date.now()));
    }
    return { newlyAbsent };
  }

  private async apply(advisory: Advisory, checksum: number): Promise<void> {
    this.badIds.delete(advisory.id);
    const stored = this.writer.stored.get(advisory.id);
    if (!stored || stored.modified <= advisory.modified) await this.writer.put(advisory, checksum);
  }

  /** Undefined when the record is absent; empty when it is too large. */
  private async download(id: string): Promise<Buffer | undefined> {
    const chunks = await this.options.bucket.stream(`${this.folder}/${id}.json`);
    if (!chunks) return undefined;
    const parts: Buffer[] = [];
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > LARGEST_RECORD) return Buffer.alloc(0);
      parts.push(chunk);
    }
    return Buffer.concat(parts);
  }
}
