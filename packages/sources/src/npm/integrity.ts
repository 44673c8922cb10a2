import { createHash } from "node:crypto";
import { unscannable } from "@cupel/contract";

/** Strongest first. */
const ALGORITHMS = ["sha512", "sha384", "sha256", "sha1"];

/** As npm does, only the strongest algorithm counts, and any one of its digests may match. */
export interface Integrity {
  algorithm: string;
  digests: string[];
}

export function integrityOf({ integrity, shasum }: { integrity?: string; shasum?: string }): Integrity | undefined {
  const entries = (integrity ?? "").split(/\s+/).map((entry) => entry.split("?")[0] ?? "");
  for (const algorithm of ALGORITHMS) {
    const digests = entries
      .filter((entry) => entry.startsWith(`${algorithm}-`))
      .map((entry) => Buffer.from(entry.slice(algorithm.length + 1), "base64").toString("base64"));
    if (digests.length > 0) return { algorithm, digests };
  }
  return shasum ? { algorithm: "sha1", digests: [Buffer.from(shasum, "hex").toString("base64")] } : undefined;
}

/** SHA-1 can be made to collide, and a choice of digests fixes nothing. */
export const strongDigest = (integrity: Integrity | undefined): string | undefined =>
  integrity && integrity.algorithm !== "sha1" && integrity.digests.length === 1
    ? `${integrity.algorithm}-${integrity.digests[0]}`
    : undefined;

export function verifyIntegrity(bytes: Uint8Array, { algorithm, digests }: Integrity): void {
  if (digests.includes(createHash(algorithm).update(bytes).digest("base64"))) return;
  throw unscannable(
    "integrity_mismatch",
    `The tarball does not match the ${algorithm} integrity digest that the registry lists for it. Do not install it.`,
  );
}
