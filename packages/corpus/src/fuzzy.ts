import { createRequire } from "node:module";

interface Digest {
  calculateDifference(other: Digest, withLength: boolean): number;
  toString(): string;
}

// The library has no types, and its entry point does not export the distance.
const load = createRequire(import.meta.url);
const pearson: (bytes: number[]) => number = load("tlsh/lib/buckets/pearson-hash.js");
const Quartiles: new (buckets: number[]) => object = load("tlsh/lib/buckets/quartiles.js");
const Buckets: new (
  checksum: number[],
  buckets: number[],
  length: number,
  quartiles: object,
) => { buildDigest(): Digest } = load("tlsh/lib/buckets/processed-buckets.js");
const Parser: new () => { withHash(hex: string): { build(): Digest } } = load(
  "tlsh/lib/digests/digest-hash-builder.js",
);

export type { Digest };

/** Below this distance, TLSH's authors measured 0.002% false matches per pair of files. */
export const NEAR = 30;

const SHORTEST_INPUT = 50;
const BUCKETS_USED = 128;
const TABLE = Uint8Array.from({ length: 256 }, (_, byte) => pearson([byte]));

const step = (state: number, byte: number): number => TABLE[state ^ byte] as number;
const mix = (salt: number, a: number, b: number, c: number): number => step(step(step(step(0, salt), a), b), c);

/**
 * The TLSH digest, or undefined for bytes that are too few or too uniform to have one.
 * The library's own pass over the bytes allocates for each of them, so only that loop is replaced.
 */
export function fuzzyDigest(bytes: Uint8Array): string | undefined {
  if (bytes.length < SHORTEST_INPUT) return undefined;
  const counts = new Uint32Array(256);
  const count = (bucket: number): void => {
    counts[bucket] = (counts[bucket] as number) + 1;
  };
  let checksum = 0;
  let [back4 = 0, back3 = 0, back2 = 0, back1 = 0] = bytes.subarray(0, 4);
  for (let at = 4; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    checksum = mix(0, byte, back1, checksum);
    count(mix(2, byte, back1, back2));
    count(mix(3, byte, back1, back3));
    count(mix(5, byte, back2, back3));
    count(mix(7, byte, back2, back4));
    count(mix(11, byte, back1, back4));
    count(mix(13, byte, back3, back4));
    back4 = back3;
    back3 = back2;
    back2 = back1;
    back1 = byte;
  }
  const buckets = Array.from(counts.subarray(0, BUCKETS_USED));
  if (buckets.filter(Boolean).length <= BUCKETS_USED / 2) return undefined;
  return `T1${new Buckets([checksum], buckets, bytes.length, new Quartiles(buckets)).buildDigest()}`;
}

/** `T1` and 70 upper-case hex digits. Some feeds write lower case and leave the prefix out. */
export function canonicalDigest(text: string): string | undefined {
  const hex = /^(?:T1)?([0-9A-F]{70})$/.exec(text.toUpperCase())?.[1];
  return hex && `T1${hex}`;
}

export const parseDigest = (digest: string): Digest => new Parser().withHash(digest.slice(2)).build();

export const distance = (a: Digest, b: Digest): number => a.calculateDifference(b, true);
