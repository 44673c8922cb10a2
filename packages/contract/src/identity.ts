export const ECOSYSTEMS = ["npm", "PyPI"] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

export interface PackageId {
  ecosystem: Ecosystem;
  name: string;
  version: string;
}

/** PyPI names fold as PEP 503 says; npm names are case-sensitive. */
export const normalizeName = (ecosystem: Ecosystem, name: string): string =>
  ecosystem === "PyPI" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name;

/** `name@version` or `name==version`, as `packages[]` and a target's `ref` take it. */
export const packageRef = ({ ecosystem, name, version }: PackageId): string =>
  `${name}${ecosystem === "PyPI" ? "==" : "@"}${version}`;
