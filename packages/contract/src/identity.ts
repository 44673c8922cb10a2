/** By OSV's names. Each has a descriptor in `@cupel/ecosystems`. */
export const ECOSYSTEMS = ["npm", "PyPI", "crates.io", "Go", "RubyGems", "NuGet"] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

export interface PackageId {
  ecosystem: Ecosystem;
  name: string;
  version: string;
}
