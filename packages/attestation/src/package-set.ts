// `cupel verify` loads this file alone.
import { createHash } from "node:crypto";
import type { PackageId } from "@cupel/contract";

/** A package with the digests that its lockfile pins. */
export interface SetMember extends PackageId {
  integrity?: string;
  hashes?: string[];
}

function lineOf({ ecosystem, name, version, integrity = "", hashes = [] }: SetMember): string {
  const digests = new Set([...integrity.split(/\s+/), ...hashes].filter(Boolean));
  return `${[ecosystem, name, version, ...[...digests].sort()].join(" ")}\n`;
}

/** The `sub` of an audit's attestation, as docs/hashing.md defines it. It never changes. */
export function packageSetHash(members: Iterable<SetMember>): string {
  const hash = createHash("sha256");
  for (const line of [...new Set(Array.from(members, lineOf))].sort()) hash.update(line);
  return `sha256:${hash.digest("hex")}`;
}
