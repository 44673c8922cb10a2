// TLSH (Oliver, Cheng and Chen, 2013), with 128 buckets and a one-byte checksum. npm's `tlsh` allocates for every
// byte and does not export the distance, so it only checks this file, in the tests.

export interface Digest {
  checksum: number;
  /** The input's length, on a logarithmic scale. */
  length: number;
  /** The first and the second quartile of the bucket counts, as shares of the third. */
  ratios: [number, number];
  /** For each bucket, the quartile that its count lies in. */
  quartiles: number[];
}

/** Below this distance, TLSH's authors measured 0.002% false matches per pair of files. */
export const NEAR = 30;

const SHORTEST_INPUT = 50;
const BUCKETS_USED = 128;
/** Pearson's permutation of the bytes, as published in 1990. */
const TABLE = Buffer.from(
  "0157310cb0b266a679c10654f9e62ca30ec5d5b5a155da5040ef18e2ec8e26c86eb168678dfdff324d6551122d601fde196bbe46" +
    "56edf02248f214d6f4e395eb61ea39163cfa52afd0057fc76f3e87f8aea9d33a429a6ac3f5ab11bbb6b300f38438944b80859e64" +
    "827e5b0d99f6d8db7744df4e5358c9637a0b5c208872340a8a1e30b79c233d1a8f4afb5e81a23f98aa0773a7f1ce0396373b97dc" +
    "5a3517837dad0fee4f5f59106989e1e0d9a0257b7649029d2e74099186e4cfd4cad745e51bbc437ca8fc2a041d6c15f713cd27cb" +
    "e928ba93c6c09b21a4bf62cca5b4754c8c24d2ac29369f08b9e871c4e72f927833411c90fedd5dbdc28b702b476db8d1",
  "hex",
);

const step = (state: number, byte: number): number => TABLE[state ^ byte] as number;
const mix = (salt: number, a: number, b: number, c: number): number => step(step(step(step(0, salt), a), b), c);

function lengthCode(length: number): number {
  const log = Math.log(length);
  if (length <= 656) return Math.floor(log / 0.4054651);
  return Math.floor(length <= 3199 ? log / 0.26236426 - 8.72777 : log / 0.09531018 - 62.5472) % 256;
}

const hex = (nibble: number): string => nibble.toString(16).toUpperCase();

/** The header's bytes are written low half first, and the buckets last to first, two to a digit. */
function format({ checksum, length, ratios, quartiles }: Digest): string {
  const header = [checksum & 15, checksum >> 4, length & 15, length >> 4, ...ratios];
  const body = quartiles.flatMap((low, at) => (at % 2 === 0 ? (quartiles[at + 1] as number) * 4 + low : []));
  return `T1${[...header, ...body.reverse()].map(hex).join("")}`;
}

/** The TLSH digest, or undefined for bytes that are too few or too uniform to have one. */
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
  const sorted = buckets.toSorted((a, b) => a - b);
  const [first, second, third] = [31, 63, 95].map((at) => sorted[at]) as [number, number, number];
  const ratio = (quartile: number): number => Math.floor((quartile * 100) / third) % 16;
  return format({
    checksum,
    length: lengthCode(bytes.length),
    ratios: [ratio(first), ratio(second)],
    quartiles: buckets.map((count) => Number(count > first) + Number(count > second) + Number(count > third)),
  });
}

/** `T1` and 70 upper-case hex digits. Some feeds write lower case and leave the prefix out. */
export function canonicalDigest(text: string): string | undefined {
  const digits = /^(?:T1)?([0-9A-F]{70})$/.exec(text.toUpperCase())?.[1];
  return digits && `T1${digits}`;
}

export function parseDigest(digest: string): Digest {
  const digits = [...digest.slice(2)].map((digit) => Number.parseInt(digit, 16));
  const at = (index: number): number => digits[index] as number;
  return {
    checksum: at(0) + at(1) * 16,
    length: at(2) + at(3) * 16,
    ratios: [at(4), at(5)],
    quartiles: digits
      .slice(6)
      .reverse()
      .flatMap((digit) => [digit & 3, digit >> 2]),
  };
}

/** The shorter way from `a` to `b` on a circle. */
const apart = (a: number, b: number, circle: number): number => Math.min(Math.abs(a - b), circle - Math.abs(a - b));

export function distance(a: Digest, b: Digest): number {
  const lengths = apart(a.length, b.length, 256);
  let total = Number(a.checksum !== b.checksum) + (lengths > 1 ? lengths * 12 : lengths);
  for (const at of [0, 1] as const) {
    const ratios = apart(a.ratios[at], b.ratios[at], 16);
    total += ratios > 1 ? (ratios - 1) * 12 : ratios;
  }
  for (let at = 0; at < BUCKETS_USED; at++) {
    const steps = Math.abs((a.quartiles[at] as number) - (b.quartiles[at] as number));
    total += steps === 3 ? 6 : steps;
  }
  return total;
}
