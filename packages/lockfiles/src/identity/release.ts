import type { Ecosystem } from "@cupel/contract";
import { DESCRIPTORS } from "@cupel/ecosystems";
import { type Entries, REASONS } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { parseUrl } from "./npm-url.ts";

export interface Release {
  name: string;
  version?: string;
  line?: number;
  /** The registry's URL. */
  registry?: string;
  /** `algorithm:digest`. */
  checksum?: string;
}

const LONGEST = 256;

/** Accounts for a package of an ecosystem whose files give a plain name and version. The name keeps its spelling. */
export function addRelease(entries: Entries, ecosystem: Ecosystem, release: Release): LockedPackage[] {
  const { name, version = "", line, registry, checksum } = release;
  const { listedName, order } = DESCRIPTORS[ecosystem];
  if (name.length > LONGEST || !listedName.test(name)) {
    entries.cannotVerify(name, version, REASONS.badName);
    return [];
  }
  if (!/^\w[\w.+-]*$/.test(version) || order.read(version) === undefined) {
    entries.cannotVerify(name, version, version === "" ? REASONS.noVersion : REASONS.notPinned, ecosystem);
    return [];
  }
  const resolvedHost = (registry && parseUrl(registry.slice(0, 2048))?.host.slice(0, LONGEST)) || undefined;
  return [entries.add({ ecosystem, name, version, line, resolvedHost }, checksum)];
}
