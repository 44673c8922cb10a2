import type { Descriptor } from "./descriptor.ts";
import { compareAlike, compareLists, isNumber } from "./segments.ts";

const VERSION = /^\d+(?:\.[0-9A-Za-z]+)*(?:-[0-9A-Za-z.-]+)?$/;

/** As Gem::Version has them: letters start a pre-release, and zeros just before it say nothing. */
function segmentsOf(version: string): string[] {
  const segments = version.replaceAll("-", ".pre.").match(/\d+|[A-Za-z]+/g) ?? [];
  const letters = segments.findIndex((segment) => !isNumber(segment));
  if (letters < 0) return segments;
  const numbers = segments.slice(0, letters);
  while (Number(numbers.at(-1)) === 0) numbers.pop();
  return [...numbers, ...segments.slice(letters)];
}

const lettersFirst = (a: string, b: string): number => Number(isNumber(a)) - Number(isNumber(b)) || compareAlike(a, b);

export const rubygems: Descriptor = {
  name: "RubyGems",
  prefix: "gem",
  purlType: "gem",
  osvFolder: "RubyGems",
  refPrefix: "gem:",
  separator: "@",
  order: {
    read: (version) => (version.length <= 256 && VERSION.test(version) ? version : undefined),
    compare: (a, b) => compareLists(segmentsOf(a), segmentsOf(b), "0", lettersFirst),
  },
  listedName: /^[\w.-]+$/,
  foldName: (name) => name,
};
