import { MiB, unscannable } from "@cupel/contract";
import type { Semaphore } from "./semaphore.ts";

/** Up to here anyone may read. Past it, a reader needs one of a few places. */
const SMALL_BYTES = 4 * MiB;

export const TOO_LARGE = "download_too_large";

/** The memory that one download or document may fill. Its place is given back when `signal` aborts, at the latest. */
export class Allowance {
  private used = 0;
  private reserved = false;
  private place?: Promise<() => void>;

  constructor(
    readonly limit: number,
    private readonly largePlaces: Semaphore,
    private readonly signal: AbortSignal,
  ) {}

  /** Waits until `bytes` more may be held, without counting them yet. */
  async expect(bytes: number): Promise<void> {
    if (this.used + bytes > this.limit) {
      throw unscannable(TOO_LARGE, `The download is larger than the limit of ${this.limit / MiB} MiB.`);
    }
    if (this.used + bytes <= SMALL_BYTES) return;
    if (!this.place) {
      this.place = this.largePlaces.acquire(this.signal);
      this.signal.addEventListener("abort", this.release, { once: true });
    }
    await this.place;
  }

  /** For several bodies in a row: waits before any of them holds a connection, and keeps the place between them. */
  async reserve(bytes: number): Promise<void> {
    this.reserved = true;
    await this.expect(bytes);
  }

  async take(bytes: number): Promise<void> {
    this.used += bytes;
    await this.expect(0);
  }

  /** For bytes that were dropped because their transfer broke. */
  giveBack(bytes: number): void {
    this.used -= bytes;
    if (this.used === 0 && !this.reserved) this.release();
  }

  readonly release = (): void => {
    this.signal.removeEventListener("abort", this.release);
    this.place?.then(
      (leave) => leave(),
      () => {},
    );
    this.place = undefined;
  };
}

/** Chunks are gathered in a list only this far. A longer body is written straight into one buffer. */
const LIST_BYTES = MiB;

export async function readWithin(
  chunks: AsyncIterable<Buffer>,
  declaredBytes: number | undefined,
  allowance: Allowance,
): Promise<Buffer> {
  const list: Buffer[] = [];
  let whole: Buffer | undefined;
  let length = 0;
  try {
    await allowance.expect(declaredBytes ?? 0);
    for await (const chunk of chunks) {
      const offset = length;
      length += chunk.length;
      await allowance.take(chunk.length);
      // Joining at the end would hold everything twice; pages that are never written cost nothing.
      if (!whole && (length > LIST_BYTES || list.length > 4096)) {
        whole = Buffer.allocUnsafeSlow(declaredBytes ?? allowance.limit);
        Buffer.concat(list.splice(0)).copy(whole);
      }
      if (whole) chunk.copy(whole, offset);
      else list.push(chunk);
    }
  } catch (error) {
    allowance.giveBack(length);
    throw error;
  }
  return whole ? whole.subarray(0, length) : Buffer.concat(list, length);
}
