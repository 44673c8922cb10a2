import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, mkdirSync, openSync, type ReadStream, rm, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { unavailable } from "@cupel/contract";
import { LRUCache } from "lru-cache";
import { Once } from "./once.ts";

/** What a file takes on a disk, however small it is. */
const BLOCK_BYTES = 4096;

type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Writes a file's contents. Chunks that end in an error leave nothing behind. */
export type Write = (chunks: Chunks) => Promise<void>;

export interface Shelved {
  size: number;
  /** Read it to its end, or destroy it. */
  stream: ReadStream;
}

/**
 * Files on this gate's own disk, so that memory does not grow with them. The least recently used give way.
 * It starts empty: only what this process wrote and checked is ever served.
 */
export class Shelf {
  private readonly files: LRUCache<string, { path: string; size: number }>;
  private readonly filling = new Once<void>();

  constructor(
    private readonly dir: string,
    readonly capacity: number,
  ) {
    this.files = new LRUCache({
      maxSize: capacity + BLOCK_BYTES,
      sizeCalculation: ({ size }) => size + BLOCK_BYTES,
      dispose: ({ path }) => rm(path, () => {}),
    });
  }

  get bytes(): number {
    return this.files.calculatedSize;
  }

  clear(): void {
    this.files.clear();
    rmSync(this.dir, { recursive: true, force: true });
  }

  has(key: string): boolean {
    return this.files.get(key) !== undefined;
  }

  async put(key: string, chunks: Chunks): Promise<void> {
    mkdirSync(this.dir, { recursive: true, mode: 0o700 });
    const path = join(this.dir, randomUUID());
    const file = createWriteStream(path, { mode: 0o600 });
    try {
      await pipeline(chunks, file);
    } catch (error) {
      const remove = (): void => rm(path, () => {});
      if (file.closed) remove();
      else file.once("close", remove);
      throw error;
    }
    this.files.set(key, { path, size: file.bytesWritten });
  }

  /** An open file stays readable when it gives way. `range` leaves out its `end`. */
  open(key: string, range?: { start: number; end: number }): Shelved | undefined {
    const file = this.files.get(key);
    if (!file) return undefined;
    try {
      const part = range && { start: range.start, end: range.end - 1 };
      const stream = createReadStream("", { fd: openSync(file.path, "r"), highWaterMark: 256 * 1024, ...part });
      return { size: file.size, stream };
    } catch {
      this.files.delete(key);
      return undefined;
    }
  }

  /** Opens the file, after `fill` has written it if it is not there. */
  async obtain(key: string, fill: (write: Write) => Promise<void>): Promise<Shelved> {
    const there = this.open(key);
    if (there) return there;
    await this.filling.run(key, () => fill((chunks) => this.put(key, chunks)));
    return this.open(key) ?? Promise.reject(gaveWay());
  }
}

export const gaveWay = (): Error =>
  unavailable("overloaded", "The gate's files turn over too fast. Try again, or raise CUPEL_GATE_CACHE_MB.");
