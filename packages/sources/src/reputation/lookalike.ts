import type { Ecosystem } from "@cupel/contract";
import { perEcosystem } from "@cupel/ecosystems";
import { isYoungProject } from "./age.ts";
import { POPULAR_NAMES } from "./popular-names.ts";

/** Nearly every shorter name is one letter away from another real one. */
const SHORTEST_NAME = 5;

/** Folds the spellings that read alike: case, separators, a scope's marks, and letters that resemble digits. */
const skeleton = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[@/._-]/g, "")
    .replaceAll("rn", "m")
    .replaceAll("0", "o")
    .replaceAll("1", "l");

/** Whether one letter was added, dropped or changed, or two neighbours were swapped. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length !== b.length) return a.slice(at + 1) === b.slice(at) || a.slice(at) === b.slice(at + 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (swapped ? 2 : 1)) === b.slice(at + (swapped ? 2 : 1));
}

const scopeOf = (name: string): string | undefined => (name.startsWith("@") ? name.split("/")[0] : undefined);

const withSkeletons = (names: string[]) => new Map(names.map((name) => [name, skeleton(name)]));
const POPULAR = perEcosystem((ecosystem) => withSkeletons(POPULAR_NAMES[ecosystem] ?? []));

function popularNameLike(ecosystem: Ecosystem, name: string): string | undefined {
  const popular = POPULAR[ecosystem];
  if (popular.has(name)) return undefined;
  const [folded, scope] = [skeleton(name), scopeOf(name)];
  for (const [other, otherFolded] of popular) {
    const alike = folded === otherFolded || (other.length >= SHORTEST_NAME && isOneSlipApart(name, other));
    // Only its owner can publish under a scope.
    if (alike && (scope === undefined || scope !== scopeOf(other))) return other;
  }
  return undefined;
}

export function lookalikeNotes(ecosystem: Ecosystem, name: string): string[] {
  const other = popularNameLike(ecosystem, name);
  return other
    ? [`The name is one slip away from the popular package ${other}. Check that it is the one you meant.`]
    : [];
}

/** An old neighbour of a popular name has had time to be noticed, so only a new one is a finding. */
export const imitatedBy = (ecosystem: Ecosystem, name: string, createdAt: string | undefined): string | undefined =>
  isYoungProject(createdAt) ? popularNameLike(ecosystem, name) : undefined;
