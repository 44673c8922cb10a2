import { hashMembers, hashText, sha256 } from "@cupel/artifact/hash";

export type Content = string | Uint8Array;

/** The files of a package or folder, by their paths without the archive's top folder. */
export type Files = Record<string, Content> | Iterable<readonly [path: string, content: Content]>;

/** The `target_hash` of one file's content, or of a set of files. Text is taken as UTF-8. */
export function targetHash(input: Content | Files): string {
  if (typeof input === "string" || input instanceof Uint8Array) return hashText(input);
  // Of two entries with one path, the last counts.
  const files = new Map(Symbol.iterator in input ? input : Object.entries(input));
  if (files.size === 0) throw new TypeError("An artifact with no files has no target_hash.");
  return hashMembers([...files].map(([path, content]) => ({ path, sha256: sha256(content) })));
}
