// How far apart two pieces of code are. Comments and blank space do not count, since anyone can add them.
import type { Site, Source } from "./source.ts";

const FILLER = /(?:^|[ \t;])(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|\s{4,}/gm;

/** Drops comments and runs of white space. It knows no strings, so it may drop more. */
export const withoutFiller = (text: string): string => text.replace(FILLER, " ");

const BLOCK = 1000;
const offsets = new WeakMap<Source, number[]>();

/** For each block of the text, how much code comes before it. */
function offsetsOf(source: Source): number[] {
  const known = offsets.get(source);
  if (known) return known;
  const before: number[] = [];
  let skipped = 0;
  for (const { 0: filler, index } of source.text.matchAll(FILLER)) {
    while (before.length * BLOCK < index + filler.length) before.push(Math.min(before.length * BLOCK, index) - skipped);
    skipped += filler.length;
  }
  while (before.length * BLOCK <= source.text.length) before.push(before.length * BLOCK - skipped);
  offsets.set(source, before);
  return before;
}

/** Which stretch of `size` characters of code a site lies in. */
export function stretchOf({ source, start }: Pick<Site, "source" | "start">, size: number): number {
  if (source.holder) return stretchOf(source.holder, size);
  return start < size ? 0 : Math.floor((offsetsOf(source)[Math.floor(start / BLOCK)] ?? start) / size);
}

export const isShorterThan = (source: Source, size: number): boolean =>
  stretchOf({ source, start: source.text.length }, size) === 0;
