import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { createGzip } from "node:zlib";
import { LIMITS, MiB } from "@cupel/contract/limits";
import type { Gap } from "@cupel/policy";
import { shownPath, whyUnreadable } from "./paths.ts";

export interface Folder {
  root: string;
  /** By their paths within it. */
  files: string[];
  /** Links are recorded and never followed. */
  links: { path: string; target: string }[];
  gaps: Gap[];
}

/** Everything in a folder but its git history. An artifact's own .gitignore is not heeded, as it could hide code. */
export function listFolder(root: string, isLeftOut = (_path: string): boolean => false): Folder {
  const folder: Folder = { root, files: [], links: [], gaps: [] };
  const leaveOut = (path: string, reason: string, skipped = false): void => {
    folder.gaps.push({ subject: shownPath(join(root, path)), reason, skipped });
  };
  let bytes = 0;
  const pending = [""];
  for (let inner = pending.pop(); inner !== undefined; inner = pending.pop()) {
    try {
      for (const entry of readdirSync(join(root, inner), { withFileTypes: true })) {
        const path = `${inner}${entry.name}`;
        if (path === ".git" && entry.isDirectory()) leaveOut(path, "Git's own folder is not sent.", true);
        else if (entry.isDirectory()) pending.push(`${path}/`);
        else if (isLeftOut(path)) continue;
        else if (entry.isSymbolicLink()) folder.links.push({ path, target: readlinkSync(join(root, path)) });
        else if (!entry.isFile()) leaveOut(path, "It is not a regular file.");
        else {
          folder.files.push(path);
          bytes += statSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
        }
      }
    } catch (error) {
      leaveOut(inner, whyUnreadable(error));
    }
    if (bytes > LIMITS.unpackedBytes || folder.files.length > LIMITS.members) {
      const limit = `${LIMITS.unpackedBytes / MiB} MiB or ${LIMITS.members} files`;
      throw new Error(
        `${shownPath(root)} holds more than ${limit}. Scan its parts; for dependencies, use \`cupel audit\`.`,
      );
    }
  }
  folder.files.sort();
  return folder;
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export interface Packed {
  archive: Buffer;
  /** The SHA-256 of each file as it was packed. */
  digests: Map<string, string>;
  gaps: Gap[];
}

/** A tar.gz in memory. `read` gives a file's bytes. */
export async function packFolder(
  { root, files, links, gaps }: Folder,
  read = (path: string): Buffer => readFileSync(join(root, path)),
): Promise<Packed> {
  const tar = (await import("tar-stream")).pack();
  const compressed = tar.pipe(createGzip({ level: 1 })).toArray();
  const packed: Omit<Packed, "archive"> = { digests: new Map(), gaps: [...gaps] };
  // The service drops a top folder that all members share, so without this one it could drop a real one.
  const headerOf = (path: string) => ({ name: `upload/${path}`, mtime: new Date(0) });
  for (const path of files) {
    try {
      const bytes = read(path);
      packed.digests.set(path, createHash("sha256").update(bytes).digest("hex"));
      await new Promise((resolve) => tar.entry(headerOf(path), bytes, resolve));
    } catch (error) {
      packed.gaps.push({ subject: shownPath(join(root, path)), reason: whyUnreadable(error) });
    }
  }
  for (const { path, target } of links) tar.entry({ ...headerOf(path), type: "symlink", linkname: target });
  tar.finalize();
  return { ...packed, archive: Buffer.concat(await compressed) };
}
