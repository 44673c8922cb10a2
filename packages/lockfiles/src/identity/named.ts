import { ECOSYSTEMS, type Ecosystem } from "@cupel/contract";
import type { Entries } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { addNpm } from "./npm.ts";
import { addPypi, pinnedVersion } from "./pypi.ts";
import { addRelease } from "./release.ts";

/** A package as a list or an SBOM names it, which can be of any ecosystem. */
export interface NamedPackage {
  name: string;
  version: string;
  /** Where it was installed from. */
  resolved?: string;
  line?: number;
  integrity?: string;
  hashes?: string[];
}

/** A gem that is built for a platform has that after a dash. */
export const withoutPlatform = (version: string): string => version.split("-", 1)[0] ?? "";

export const ADD_NAMED: Record<Ecosystem, (entries: Entries, entry: NamedPackage) => LockedPackage[]> = {
  npm: (entries, entry) => addNpm(entries, { ...entry, askedOfRegistry: () => true }),
  PyPI: (entries, entry) => addPypi(entries, { ...entry, version: pinnedVersion(entry.version) }),
  "crates.io": (entries, entry) => addRelease(entries, "crates.io", entry),
  Go: (entries, entry) => addRelease(entries, "Go", { ...entry, version: entry.version.replace(/^(?=\d)/, "v") }),
  RubyGems: (entries, entry) => addRelease(entries, "RubyGems", { ...entry, version: withoutPlatform(entry.version) }),
  NuGet: (entries, entry) => addRelease(entries, "NuGet", entry),
};

const COVERED = `${ECOSYSTEMS.slice(0, -1).join(", ")} and ${ECOSYSTEMS.at(-1)}`;

export const notCovered = (ecosystem: string): string => `The corpus covers ${COVERED}, not ${ecosystem}.`;
