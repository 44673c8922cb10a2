// Code elsewhere asks a descriptor, or keeps a `Record<Ecosystem, …>`, so that a new ecosystem cannot be half added.
import type { Ecosystem, PackageId, TargetType } from "@cupel/contract";
import { crates } from "./crates.ts";
import { type Descriptor, type ScannedDescriptor, splitRef } from "./descriptor.ts";
import { go } from "./go.ts";
import { npm } from "./npm.ts";
import { nuget } from "./nuget.ts";
import { pypi } from "./pypi.ts";
import { rubygems } from "./rubygems.ts";

export * from "./descriptor.ts";
export { npm as NPM, SEMVER } from "./npm.ts";
export { pypi as PYPI } from "./pypi.ts";

export const DESCRIPTORS: Record<Ecosystem, Descriptor> = {
  npm,
  PyPI: pypi,
  "crates.io": crates,
  Go: go,
  RubyGems: rubygems,
  NuGet: nuget,
};

export const ALL_DESCRIPTORS = Object.values(DESCRIPTORS);

export const SCANNED_DESCRIPTORS = ALL_DESCRIPTORS.filter((one): one is ScannedDescriptor => "targetType" in one);

export const isScanned = (ecosystem: Ecosystem): boolean => "targetType" in DESCRIPTORS[ecosystem];

/** Why a package is unverified when the advisory source never had its ecosystem's zip. */
export const noFeedFor = (ecosystem: Ecosystem): string =>
  `No ${ecosystem} advisories are loaded. Add ${DESCRIPTORS[ecosystem].osvFolder}/all.zip under CUPEL_OSV_URL.`;

export const REGISTRY_PREFIXES = ALL_DESCRIPTORS.map(({ prefix }) => prefix);

export const PACKAGE_TARGET_TYPES = SCANNED_DESCRIPTORS.map(({ targetType }) => targetType);

/** The short words for target types, as in `npm:left-pad@1.3.0` or `github:owner/repo`. */
export const TARGET_PREFIXES: ReadonlyMap<string, TargetType> = new Map([
  ...SCANNED_DESCRIPTORS.map(({ prefix, targetType }): [string, TargetType] => [prefix, targetType]),
  ["github", "github_repo"],
  ["clawhub", "clawhub_skill"],
  ["mcp", "mcp_server"],
]);

export const perEcosystem = <T>(make: (ecosystem: Ecosystem) => T): Record<Ecosystem, T> =>
  Object.fromEntries(ALL_DESCRIPTORS.map(({ name }) => [name, make(name)])) as Record<Ecosystem, T>;

function finder<One>(descriptors: One[], keyOf: (descriptor: One) => string): (text: string) => One | undefined {
  const known = new Map(descriptors.map((descriptor) => [keyOf(descriptor).toLowerCase(), descriptor]));
  return (text) => known.get(text.toLowerCase());
}

export const ecosystemNamed = finder(ALL_DESCRIPTORS, ({ name }) => name);
export const ecosystemOfPrefix = finder(ALL_DESCRIPTORS, ({ prefix }) => prefix);
export const ecosystemOfPurlType = finder(ALL_DESCRIPTORS, ({ purlType }) => purlType);
/** By any of the three. */
export const ecosystemCalled = (word: string): Descriptor | undefined =>
  ecosystemNamed(word) ?? ecosystemOfPrefix(word) ?? ecosystemOfPurlType(word);
export const ecosystemOfTarget = finder(SCANNED_DESCRIPTORS, ({ targetType }) => targetType);

export const normalizeName = (ecosystem: Ecosystem, name: string): string => DESCRIPTORS[ecosystem].foldName(name);

/** `name@version`, `name==version` or `cargo:name@version`, as `packages[]` and a target's `ref` take it. */
export const packageRef = ({ ecosystem, name, version }: PackageId): string =>
  `${DESCRIPTORS[ecosystem].refPrefix}${name}${DESCRIPTORS[ecosystem].separator}${version}`;

/** The same, with the registry's prefix for npm and PyPI too. */
export const prefixedRef = ({ ecosystem, name, version }: PackageId): string =>
  `${DESCRIPTORS[ecosystem].prefix}:${name}${DESCRIPTORS[ecosystem].separator}${version}`;

/** A package's ref, or its bare name where there is no version. */
export const refOf = (ecosystem: Ecosystem, name: string, version?: string): string =>
  version ? packageRef({ ecosystem, name, version }) : name;

export function packageTarget({ ecosystem, name, version }: Omit<PackageId, "version"> & { version?: string }): {
  type: TargetType;
  ref: string;
} {
  const descriptor = SCANNED_DESCRIPTORS.find((one) => one.name === ecosystem);
  if (!descriptor) throw new Error(`${ecosystem} packages are looked up, not scanned.`);
  return { type: descriptor.targetType, ref: refOf(ecosystem, name, version) };
}

const PURL = /^pkg:\/*([a-z0-9.+-]+)\/([^?#]*)(?:\?([^#]*))?/i;

/** A package URL, taken apart. `ecosystem` is undefined for a type that no descriptor has. */
export function readPurl(
  purl: string,
): { type: string; ecosystem?: Descriptor; name: string; version: string; qualifiers: string } | undefined {
  const [, type, path = "", qualifiers = ""] = PURL.exec(purl) ?? [];
  if (!type) return undefined;
  const [name, version = ""] = splitRef(percentDecoded(path), "@");
  return { type, ecosystem: ecosystemOfPurlType(type), name, version, qualifiers };
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
