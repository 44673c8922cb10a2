import type { Ecosystem, TargetType } from "@cupel/contract";

export interface VersionOrder {
  /** The version as `compare` takes it, or undefined when this order has no place for it. */
  read(version: string): string | undefined;
  compare(a: string, b: string): number;
}

/** What a ref asks for: a name, with an exact version, a tag or neither. */
export interface WantedRelease {
  name: string;
  version?: string;
  tag?: string;
}

/** All that the rest of Cupel may know about an ecosystem. */
export interface Descriptor {
  name: Ecosystem;
  /** Stands before a name in a command's target, a waiver and an indicator, as in `npm:left-pad`. */
  prefix: string;
  purlType: string;
  /** Its folder in the OSV bucket. */
  osvFolder: string;
  /** Stands before the name in a ref, where the separator alone would not tell the ecosystem. */
  refPrefix: string;
  /** Stands between a name and its version. */
  separator: string;
  order: VersionOrder;
  /** The names that an advisory may list. Wider than those of a ref, since malware takes odd ones. */
  listedName: RegExp;
  /** One spelling for the names that the registry takes as one. */
  foldName(name: string): string;
  /** What a reader should know about a listed version, if anything. */
  noteOnVersion?(version: string): string | undefined;
}

/** An ecosystem whose packages can be fetched and scanned. The others are only looked up. */
export interface ScannedDescriptor extends Descriptor {
  targetType: TargetType;
  /** Whether text after the separator that is no version is a range, rather than a version of an older scheme. */
  refsTakeRanges: boolean;
  /** One spelling for the well-formed refs that name one release. It is stored, so it must not change. */
  foldRef(ref: string): string;
  /** `fault` says how to write it instead. */
  readRef(ref: string): WantedRelease | { fault: string };
}

/** Splits at the first `separator` that does not start the text, as a scope's `@` does. */
export function splitRef(ref: string, separator: string): [name: string, version?: string] {
  const at = ref.indexOf(separator, 1);
  return at < 0 ? [ref] : [ref.slice(0, at), ref.slice(at + separator.length)];
}
