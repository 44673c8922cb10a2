import { constants, createGunzip, gunzipSync, inflateRawSync, type Zlib } from "node:zlib";
import { CupelError, MiB, messageOf } from "@cupel/contract";
import type { Budget } from "../budget.ts";
import { ambiguous, corrupt, hasMagic, isAllZero } from "./entry.ts";

interface Inflated {
  bytes: Buffer;
  /** How much of the input the compressed stream took up. */
  consumed: number;
}

const TRUSTED_SIZE_HINT = 32 * MiB;
const MAX_DEFLATE_RATIO = 1032;

export const isGzip = (bytes: Buffer): boolean => hasMagic(bytes, "\x1f\x8b");

/** Inflates into one buffer of the expected size; collecting chunks and joining them would double the memory. */
function inflateAtMost(inflate: typeof gunzipSync, input: Buffer, size: number): Inflated {
  const options = { info: true, chunkSize: Math.max(size + 1, constants.Z_MIN_CHUNK), maxOutputLength: size || 1 };
  // With `info`, zlib returns the engine too, which Node's types leave out.
  const { buffer, engine } = inflate(input, options) as unknown as { buffer: Buffer; engine: Zlib };
  return { bytes: buffer, consumed: engine.bytesWritten };
}

/** A raw deflate stream, or null if it is broken or holds more than `size` bytes. */
export function inflateRaw(input: Buffer, size: number): Inflated | null {
  try {
    return inflateAtMost(inflateRawSync, input, size);
  } catch {
    return null;
  }
}

/** Every gzip member of `input`, joined. */
export async function gunzip(input: Buffer, budget: Budget): Promise<Buffer> {
  const { bytes, consumed } = gunzipByHint(input, budget) ?? (await gunzipByCount(input, budget));
  // zlib stops at zero padding, while Python skips it and reads on.
  if (!isAllZero(input.subarray(consumed))) throw ambiguous("more data follows the end of its gzip stream");
  return bytes;
}

/** The quick way: the trailer gives the size, unless it lies or there are several members. */
function gunzipByHint(input: Buffer, budget: Budget): Inflated | null {
  const hint = input.length >= 4 ? input.readUInt32LE(input.length - 4) : 0;
  if (hint > Math.min(TRUSTED_SIZE_HINT, budget.inflatableBytes, input.length * MAX_DEFLATE_RATIO)) return null;
  try {
    const inflated = inflateAtMost(gunzipSync, input, hint);
    budget.spendInflated(hint);
    return inflated;
  } catch {
    return null;
  }
}

/** Counts the bytes that arrive before keeping any, so that a bomb costs no memory. */
async function gunzipByCount(input: Buffer, budget: Budget): Promise<Inflated> {
  try {
    let size = 0;
    const chunkSize = Math.min(MiB, Math.max(input.length * 16, constants.Z_DEFAULT_CHUNK));
    for await (const chunk of createGunzip({ chunkSize }).end(input) as AsyncIterable<Buffer>) {
      budget.spendInflated(chunk.length);
      size += chunk.length;
    }
    return inflateAtMost(gunzipSync, input, size);
  } catch (error) {
    throw error instanceof CupelError ? error : corrupt(`its gzip stream is broken (${messageOf(error)})`);
  }
}
