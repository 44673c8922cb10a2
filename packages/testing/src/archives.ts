import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { ZipFile } from "yazl";

export type Files = Record<string, string | Uint8Array>;

/** One raw tar entry. `name` is written as given, with no prefix. */
export interface TarEntry {
  name: string;
  content?: string | Uint8Array;
  type?: "file" | "directory" | "symlink" | "link" | "fifo" | "character-device" | "block-device";
  linkname?: string;
}

export interface TarOptions {
  /** Put before each name of a `Files` record; "package/" by default. Raw entries get none. */
  prefix?: string;
  /** Records of a leading pax global header. `git archive` writes `{ comment: <commit> }`. */
  paxGlobal?: Record<string, string>;
}

const BLOCK = 512;
// Fixed, so that the same files give the same bytes.
const MTIME = new Date("2020-01-01T00:00:00Z");

const bytesOf = (content: string | Uint8Array): Buffer =>
  typeof content === "string" ? Buffer.from(content) : Buffer.from(content.buffer, content.byteOffset, content.length);

/** A gzipped tar of a record of files, or of raw entries (links, duplicates, odd names). */
export async function tarball(files: Files | TarEntry[], options: TarOptions = {}): Promise<Buffer> {
  return gzipSync(await tar(files, options));
}

/** As `tarball`, but not compressed. */
export async function tar(files: Files | TarEntry[], options: TarOptions = {}): Promise<Buffer> {
  const { prefix = "package/", paxGlobal } = options;
  const entries: TarEntry[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name: prefix + name, content }));
  const archive = pack();
  for (const { content = "", type = "file", ...header } of entries) {
    archive.entry({ ...header, type, mtime: MTIME }, bytesOf(content));
  }
  archive.finalize();
  const head = paxGlobal ? [tarRecord({ name: "pax_global_header", flag: "g", content: paxBody(paxGlobal) })] : [];
  return Buffer.concat([...head, await buffer(archive)]);
}

/** A zip of a record of files, or of `[name, content]` pairs, which may repeat a name. */
export function zip(files: Files | [string, string | Uint8Array][], { compress = true } = {}): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [name, content] of Array.isArray(files) ? files : Object.entries(files)) {
    archive.addBuffer(bytesOf(content), name, { mtime: MTIME, compress });
  }
  archive.end();
  return buffer(archive.outputStream);
}

export interface TarRecord {
  name: string;
  /** The type flag; "0" is a regular file. */
  flag?: string;
  content?: string | Uint8Array;
  /** The size that the header declares, when it should not be the content's. */
  size?: number;
  linkname?: string;
  prefix?: string;
  magic?: string;
}

/** One ustar header and its padded body, byte for byte, for archives that no well-behaved writer makes. */
export function tarRecord(record: TarRecord): Buffer {
  const body = bytesOf(record.content ?? "");
  const { flag = "0", size = body.length, linkname = "", prefix = "", magic = "ustar\u000000" } = record;
  const out = Buffer.alloc(BLOCK + Math.ceil(body.length / BLOCK) * BLOCK);
  out.write(record.name, 0, 100);
  out.write("0000644\u00000000000\u00000000000\u0000", 100);
  out.write(size.toString(8).padStart(11, "0"), 124);
  out.write(`${"0".repeat(11)}\u0000${" ".repeat(8)}${flag}`, 136);
  out.write(linkname, 157, 100);
  out.write(magic, 257, 8);
  out.write(prefix, 345, 155);
  const checksum = out.subarray(0, BLOCK).reduce((sum, byte) => sum + byte, 0);
  out.write(`${checksum.toString(8).padStart(6, "0")}\u0000 `, 148);
  body.copy(out, BLOCK);
  return out;
}

/** The two empty blocks that end a tar. */
export const TAR_END = Buffer.alloc(2 * BLOCK);

/** The body of a pax header: each record starts with its own length. */
export function paxBody(records: Record<string, string>): string {
  return Object.entries(records)
    .map(([key, value]) => {
      const text = ` ${key}=${value}\n`;
      const length = Buffer.byteLength(text);
      return `${length + String(length + String(length).length).length}${text}`;
    })
    .join("");
}
