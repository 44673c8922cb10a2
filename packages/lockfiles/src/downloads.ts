// Where a lockfile says that its entries are to be downloaded from.
import type { LockfileFormat, PackageId } from "@cupel/contract";
import type { Copy } from "./entries.ts";
import { readLockfile } from "./read.ts";

export type Download = PackageId & Copy;

export interface Downloads {
  format: LockfileFormat;
  /** One for each copy, since two copies of a version may come from two hosts. */
  downloads: Download[];
  /** Git and URL dependencies, and entries that name no one release. */
  others: { name: string; source: string }[];
}

export function downloadsIn(bytes: Uint8Array): Downloads {
  const { format, entries } = readLockfile(bytes, true);
  const downloads = entries.packages.flatMap((locked) => {
    const { ecosystem, name, version } = locked;
    return entries.copiesOf(locked).map((copy) => ({ ecosystem, name, version, ...copy }));
  });
  const remote = [...entries.skipped.values()].filter(({ kind }) => kind === "git" || kind === "url");
  const unknown = [...entries.unverified.values()].map(({ name }) => ({
    name,
    source: "an entry that pins no release",
  }));
  return { format, downloads, others: [...remote, ...unknown] };
}
