import { ecosystemOfPurlType } from "@cupel/ecosystems";
import type { Entries } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { ADD_NAMED, notCovered } from "./named.ts";
import { splitName } from "./npm.ts";
import { percentDecoded } from "./npm-url.ts";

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
  const [, type, path = ""] = /^pkg:\/*([a-z0-9.+-]+)\/([^?#]*)/i.exec(purl ?? "") ?? [];
  const [packageName, stated] = splitName(percentDecoded(path));
  const ecosystem = type && ecosystemOfPurlType(type);
  if (ecosystem)
    return ADD_NAMED[ecosystem.name](entries, { name: packageName, version: stated || version, resolved, line });
  const reason = type ? notCovered(type.slice(0, 40)) : "It has no package URL.";
  entries.cannotVerify(name || packageName, version || stated, reason);
  return [];
}
