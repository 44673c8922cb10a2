import type { Descriptor } from "./descriptor.ts";
import { compareAlike, compareLists, isNumber } from "./segments.ts";

/** SemVer with one to four numbers. Letter case and build metadata make no difference. */
const VERSION = /^(\d+(?:\.\d+){0,3}(?:-[0-9a-z.-]+)?)(?:\+[0-9a-z.-]+)?$/i;

function partsOf(version: string): [numbers: string[], labels: string[]] {
  const dash = version.indexOf("-");
  return dash < 0 ? [version.split("."), []] : [version.slice(0, dash).split("."), version.slice(dash + 1).split(".")];
}

/** A missing label comes first, then a number, then a word. */
const rankOf = (label: string): number => (label === "" ? 0 : isNumber(label) ? 1 : 2);

function compare(a: string, b: string): number {
  const [[aNumbers, aLabels], [bNumbers, bLabels]] = [partsOf(a), partsOf(b)];
  return (
    compareLists(aNumbers, bNumbers, "0", compareAlike) ||
    Number(aLabels.length === 0) - Number(bLabels.length === 0) ||
    compareLists(aLabels, bLabels, "", (left, right) => rankOf(left) - rankOf(right) || compareAlike(left, right))
  );
}

export const nuget: Descriptor = {
  name: "NuGet",
  prefix: "nuget",
  purlType: "nuget",
  osvFolder: "NuGet",
  refPrefix: "nuget:",
  separator: "@",
  order: {
    read: (version) => (version.length <= 256 ? VERSION.exec(version)?.[1]?.toLowerCase() : undefined),
    compare,
  },
  listedName: /^[\p{L}\p{M}\p{N}_.-]+$/u,
  // Malware here takes look-alike letters, and folding any of those would condemn the honest package.
  foldName: (name) => name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
};
