import type { Entries } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { addNpm, splitName } from "./npm.ts";
import { percentDecoded } from "./npm-url.ts";
import { addPypi } from "./pypi.ts";

export interface Component {
  name: string;
  version?: string;
  purl?: string;
  /** Where it was installed from. Given only for a writer that is known not to put its repository here. */
  resolved?: string;
  line?: number;
}

/** Accounts for a component of an SBOM. Only its package URL says which ecosystem it belongs to. */
export function addComponent(
  entries: Entries,
  { name, version = "", purl, resolved, line }: Component,
): LockedPackage[] {
  const [, type, path = ""] = /^pkg:\/*([a-z0-9.+-]+)\/([^?#]*)/i.exec(purl ?? "") ?? [];
  const [packageName, stated] = splitName(percentDecoded(path));
  const entry = { name: packageName, version: stated || version, line };
  if (type?.toLowerCase() === "npm") return addNpm(entries, { ...entry, resolved, askedOfRegistry: () => true });
  if (type?.toLowerCase() === "pypi") return addPypi(entries, entry);
  const reason = type ? `The corpus covers npm and PyPI, not ${type.slice(0, 40)}.` : "It has no package URL.";
  entries.cannotVerify(name || packageName, version || stated, reason);
  return [];
}
