import { statSync } from "node:fs";
import type { Queryable } from "@cupel/db";
import { generateSigningKey, publishKey, readSigningKey, type SigningKey } from "./signing-key.ts";

/**
 * Gives the key that is in the file now, so that a rotation needs no restart, and only once it is published.
 * With no file it gives a throwaway key that is never published: attestations are then unverifiable.
 */
export function holdSigningKey(db: Queryable, path: string | undefined): () => Promise<SigningKey> {
  if (!path) {
    const throwaway = generateSigningKey();
    return () => throwaway;
  }
  let held: { stamp: string; key: SigningKey } | undefined;
  return async () => {
    const file = statSync(path, { throwIfNoEntry: false });
    const stamp = `${file?.ino} ${file?.mtimeMs}`;
    if (held?.stamp === stamp) return held.key;
    const key = await readSigningKey(path);
    await publishKey(db, key);
    held = { stamp, key };
    return key;
  };
}
