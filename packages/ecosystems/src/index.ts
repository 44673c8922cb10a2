// Code elsewhere asks a descriptor, or keeps a `Record<Ecosystem, …>`, so that a new ecosystem cannot be half added.
import type { Ecosystem, PackageId, TargetType } from "@cupel/contract";
import type { Descriptor } from "./descriptor.ts";
import { npm } from "./npm.ts";
import { pypi } from "./pypi.ts";

export * from "./descriptor.ts";
export { SEMVER } from "./npm.ts";

export const DESCRIPTORS: Record<Ecosystem, Descriptor> = { npm, PyPI: pypi };

export const ALL_DESCRIPTORS = Object.values(DESCRIPTORS);

export const REGISTRY_PREFIXES = ALL_DESCRIPTORS.map(({ prefix }) => prefix);

export const PACKAGE_TARGET_TYPES = ALL_DESCRIPTORS.map(({ targetType }) => targetType);

/** The short words for target types, as in `npm:left-pad@1.3.0` or `github:owner/repo`. */
export const TARGET_PREFIXES: ReadonlyMap<string, TargetType> = new Map([
  ...ALL_DESCRIPTORS.map(({ prefix, targetType }): [string, TargetType] => [prefix, targetType]),
  ["github", "github_repo"],
  ["clawhub", "clawhub_skill"],
  ["mcp", "mcp_server"],
]);

export const perEcosystem = <T>(make: (ecosystem: Ecosystem) => T): Record<Ecosystem, T> =>
  Object.fromEntries(ALL_DESCRIPTORS.map(({ name }) => [name, make(name)])) as Record<Ecosystem, T>;

function finderBy(field: "name" | "prefix" | "purlType" | "targetType"): (text: string) => Descriptor | undefined {
  const known = new Map(ALL_DESCRIPTORS.map((descriptor) => [descriptor[field].toLowerCase(), descriptor]));
  return (text) => known.get(text.toLowerCase());
}

export const ecosystemNamed = finderBy("name");
export const ecosystemOfPrefix = finderBy("prefix");
export const ecosystemOfPurlType = finderBy("purlType");
export const ecosystemOfTarget = finderBy("targetType");

export const normalizeName = (ecosystem: Ecosystem, name: string): string => DESCRIPTORS[ecosystem].foldName(name);

/** `name@version` or `name==version`, as `packages[]` and a target's `ref` take it. */
export const packageRef = ({ ecosystem, name, version }: PackageId): string =>
  `${name}${DESCRIPTORS[ecosystem].separator}${version}`;

/** A package's ref, or its bare name where there is no version. */
export const refOf = (ecosystem: Ecosystem, name: string, version?: string): string =>
  version ? packageRef({ ecosystem, name, version }) : name;

export const packageTarget = ({
  ecosystem,
  name,
  version,
}: Omit<PackageId, "version"> & { version?: string }): { type: TargetType; ref: string } => ({
  type: DESCRIPTORS[ecosystem].targetType,
  ref: refOf(ecosystem, name, version),
});
