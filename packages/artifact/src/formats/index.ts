import type { Layout } from "@cupel/contract";
import type { Budget } from "../budget.ts";
import { ambiguous, hasMagic, isAllZero, type Listing, unsupported } from "./entry.ts";
import { gunzip, isGzip } from "./inflate.ts";
import { readTar } from "./tar.ts";
import { BLOCK, hasTarChecksum } from "./tar-header.ts";
import { readZip, startsAsZip } from "./zip.ts";
import { endsAsZip } from "./zip-directory.ts";

const OPENABLE = ["gzip", "tar", "zip"];

const SEALED: [format: string, magic: string, offset?: number][] = [
  ["xz", "\xfd7zXZ\0"],
  ["bzip2", "1AY&SY", 4],
  ["7z", "7z\xbc\xaf\x27\x1c"],
  ["rar", "Rar!\x1a\x07"],
  ["zstd", "\x28\xb5\x2f\xfd"],
  ["lz4", "\x04\x22\x4d\x18"],
  ["lzip", "LZIP\x01"],
  ["lzma", "\x5d\0\0"],
  ["lzop", "\x89LZO\0"],
  ["compress", "\x1f\x9d"],
  ["cab", "MSCF\0\0\0\0"],
  ["deb", "!<arch>\ndebian-binary"],
  ["rpm", "\xed\xab\xee\xdb"],
  ["xar", "xar!\0"],
  ["squashfs", "hsqs"],
  ["cpio", "07070100"],
  ["iso", "\x01CD001", 0x8000],
  ["asar", '{"files":', 16],
];
/** Formats that start with no telling bytes. */
const SEALED_BY_NAME = /\.(br|zlib|zz|dmg|msi)$/i;

/** The archive or compression format of a file, if it has one. Images and fonts have none. */
export function containerOf(bytes: Buffer, name = ""): string | undefined {
  if (isGzip(bytes)) return "gzip";
  if (hasTarChecksum(bytes)) return "tar";
  if (startsAsZip(bytes) || endsAsZip(bytes)) return "zip";
  const sealed = SEALED.find(([, magic, offset]) => hasMagic(bytes, magic, offset));
  return sealed?.[0] ?? (bytes.length > 0 ? SEALED_BY_NAME.exec(name)?.[1]?.toLowerCase() : undefined);
}

export const isOpenable = (format: string): boolean => OPENABLE.includes(format);

/** Lists a part, whose format is told from its content. */
export async function readArchive(bytes: Buffer, layout: Layout, budget: Budget): Promise<Listing> {
  const format = containerOf(bytes);
  const mustBeZip = layout === "wheel" || layout === "clawhub";
  if (mustBeZip && format !== "zip") throw unsupported("it is not a zip, or is cut short");
  if (format === "zip") {
    if (layout === "npm") throw unsupported("npm does not install a zip");
    return readZip(bytes, budget, { keepsLinks: layout === "upload" || layout === "github" });
  }
  // pip tries a file as a zip before it tries it as a tar.
  if (layout === "sdist" && format === "tar" && endsAsZip(bytes)) throw ambiguous("it is both a tar and a zip");
  if (format === "gzip" && hasTarChecksum(bytes)) throw ambiguous("it is both a tar and a gzip stream");

  const tar = format === "gzip" ? await gunzip(bytes, budget) : bytes;
  const isEmptyTar = tar.length >= BLOCK && isAllZero(tar.subarray(0, BLOCK));
  // npm passes over blocks that it cannot read, even the first.
  if (hasTarChecksum(tar) || isEmptyTar || (layout === "npm" && format === "gzip" && tar.length >= BLOCK)) {
    return readTar(tar, budget, { forNpm: layout === "npm" });
  }
  throw unsupported(format ? `it is ${format} data with no tar that can be read` : "it is not a tar or a zip");
}

/** Lists an archive that is itself a member. A gzipped file that is not a tar has one entry. */
export async function readNested(bytes: Buffer, path: string, budget: Budget): Promise<Listing> {
  if (containerOf(bytes) === "zip") return readZip(bytes, budget);
  const inner = isGzip(bytes) ? await gunzip(bytes, budget) : bytes;
  if (hasTarChecksum(inner)) return readTar(inner, budget);
  budget.spendMember(inner.length);
  const name = path.slice(path.lastIndexOf("/") + 1).replace(/\.(gz|gzip)$/i, "") || "content";
  return { files: [{ name, bytes: inner }], links: [], gaps: [] };
}
