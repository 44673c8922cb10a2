import type { PackageId, ResolvedTarget } from "@cupel/contract";
import { ALL_DESCRIPTORS, DESCRIPTORS, packageRef, refOf, TARGET_PREFIXES } from "@cupel/ecosystems";
import type { Subject } from "./observations.ts";

export const namedSubject = (label: string): Subject => ({ label, names: [label] });

/** The name and the version in a target's ref. */
export function nameAndVersion(ref: string): [name: string, version?: string] {
  const [, name, version] = /^(@?[^@=]+)(?:@|==)(.+)$/.exec(ref) ?? [];
  return name ? [name, version] : [ref];
}

/** Undefined for pasted or uploaded content, which has no name of its own. */
export function targetSubject({ type, ref }: ResolvedTarget): Subject | undefined {
  if (!ref) return undefined;
  const prefix = [...TARGET_PREFIXES].find(([, candidate]) => candidate === type)?.[0];
  if (!prefix) return namedSubject(ref);
  const bare = type === "mcp_server" ? [ref] : [ref, nameAndVersion(ref)[0]];
  const names = bare.flatMap((name) => [name, `${prefix}:${name}`]);
  return { label: `${prefix}:${ref}`, names, key: names.at(-1) };
}

export function packageSubject(id: PackageId): Subject {
  const { prefix } = DESCRIPTORS[id.ecosystem];
  const names = [packageRef(id), id.name].flatMap((name) => [name, `${prefix}:${name}`]);
  return { label: packageRef(id), names, key: `${prefix}:${id.name}` };
}

/** A waiver's `package` as written, and as each registry that takes a name in several spellings would spell it. */
export const waiverSpellings = (written: string): string[] => [
  written,
  ...ALL_DESCRIPTORS.map(({ name: ecosystem, prefix, foldName }) => {
    const [name, version] = nameAndVersion(
      written.startsWith(`${prefix}:`) ? written.slice(prefix.length + 1) : written,
    );
    return `${prefix}:${refOf(ecosystem, foldName(name), version)}`;
  }),
];
