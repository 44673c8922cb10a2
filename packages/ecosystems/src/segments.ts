/** Numbers of any length compare as numbers, and other texts by their characters. */
export function compareAlike(a: string, b: string): number {
  const [left, right] = isNumber(a) ? [BigInt(a), BigInt(b)] : [a, b];
  return left < right ? -1 : Number(left > right);
}

export const isNumber = (segment: string): boolean => /^\d+$/.test(segment);

/** The first difference between two lists, of which the shorter is filled up with `filler`. */
export function compareLists(
  a: string[],
  b: string[],
  filler: string,
  compare: (a: string, b: string) => number,
): number {
  for (let at = 0; at < Math.max(a.length, b.length); at += 1) {
    const order = compare(a[at] ?? filler, b[at] ?? filler);
    if (order !== 0) return order;
  }
  return 0;
}
