// Clients load this file alone, so it imports nothing but node:crypto.
import { createHash } from "node:crypto";

export interface HashedFile {
  path: string;
  sha256: string;
}

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** The `target_hash` of a single file. */
export const hashText = (content: string | Uint8Array): string => `sha256:${sha256(content)}`;

/** The multi-file rule, whatever the number of files. MCP targets always follow it. */
export function hashMemberList(files: readonly HashedFile[]): string {
  const records = files.map((file) => `${file.path}\n${file.sha256}`).sort();
  return hashText(`${records.join("\n")}\n`);
}

/** The `target_hash` of an archive or folder: the single-file rule for one member, else the multi-file rule. */
export function hashMembers(files: readonly HashedFile[]): string {
  const [only] = files;
  return only && files.length === 1 ? `sha256:${only.sha256}` : hashMemberList(files);
}

/** Whether a file reads as the text that the multi-file rule hashes, and so could borrow an archive's hash. */
export function isMemberList(bytes: Buffer): boolean {
  let at = 0;
  while (at < bytes.length) {
    const pathEnd = bytes.indexOf("\n", at);
    if (pathEnd <= at || !/^[0-9a-f]{64}\n$/.test(bytes.toString("latin1", pathEnd + 1, pathEnd + 66))) return false;
    at = pathEnd + 66;
  }
  return at > 0;
}
