import { readPurl } from "@cupel/ecosystems";
import type { Entries } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { ADD_NAMED, notCovered } from "./named.ts";

export interface Component {
  name: string;
  version?: string;
  purl?: string;
  /** Where it was installed from. Given only for a writer that is known not to put its repository here. */
  resolved?: string;
  line?: number;
}

export const DESCRIBED_PROJECT = "It is the project that the SBOM describes.";

/** Accounts for a component of an SBOM. Only its package URL says which ecosystem it belongs to. */
export function addComponent(
  entries: Entries,
  { name, version = "", purl, resolved, line }: Component,
): LockedPackage[] {
  const read = readPurl(purl ?? "");
  if (!read?.ecosystem) {
    const reason = read ? notCovered(read.type.slice(0, 40)) : "It has no package URL.";
    entries.cannotVerify(name || (read?.name ?? ""), version || (read?.version ?? ""), reason);
    return [];
  }
  const ecosystem = read.ecosystem.name;
  // Cargo's SBOM writers qualify only what does not come from the registry. Others also name a package's homepage so.
  const qualifiers = new URLSearchParams(ecosystem === "crates.io" ? read.qualifiers : "");
  const [repository, download] = [qualifiers.get("vcs_url"), qualifiers.get("download_url")];
  if (repository || download?.startsWith("file:")) {
    entries.skip(read.name, repository || download || "", repository ? "git" : "local");
    return [];
  }
  // A package URL has a Go module's path in lower case, though the case counts.
  const spelled = ecosystem === "Go" && name.toLowerCase() === read.name ? name : read.name;
  return ADD_NAMED[ecosystem](entries, { name: spelled, version: read.version || version, resolved, line });
}
