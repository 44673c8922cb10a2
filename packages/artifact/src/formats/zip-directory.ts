import { LIMITS, messageOf } from "@cupel/contract";
import { type Budget, overCount } from "../budget.ts";
import { ambiguous, corrupt, hasMagic } from "./entry.ts";

const END = Buffer.from("PK\x05\x06", "latin1");
const END_BYTES = 22;
const MAX_COMMENT = 0xffff;
const LOCATOR_BYTES = 20;
const END64_BYTES = 56;
const RECORD_BYTES = 46;

export interface ZipRecord {
  name: Buffer;
  extra: Buffer;
  flags: number;
  method: number;
  crc: number;
  compressedSize: number;
  size: number;
  mode: number;
  /** Where the local header starts in the file. */
  offset: number;
}

export interface ZipDirectory {
  records: ZipRecord[];
  start: number;
  /** Where the end record and its comment stop. */
  end: number;
}

/** Where the last end record starts, or -1. */
function findEnd(zip: Buffer): number {
  const from = Math.max(0, zip.length - END_BYTES - MAX_COMMENT);
  const found = zip.subarray(from).lastIndexOf(END);
  return found === -1 || from + found + END_BYTES > zip.length ? -1 : from + found;
}

/** A zip is read from its end, so it may sit behind a script or an image. */
export function endsAsZip(bytes: Buffer): boolean {
  const end = findEnd(bytes);
  if (end === -1) return false;
  const start = end - bytes.readUInt32LE(end + 12);
  return hasMagic(bytes, "PK\x01\x02", start) || hasMagic(bytes, "PK\x06\x07", end - LOCATOR_BYTES);
}

/** The directory's place and count, from an end record whose zip64 twin, if any, says the same. */
function readEnd(zip: Buffer, end: number): { count: number; start: number; stop: number; shift: number } {
  let [count, size, offset] = [zip.readUInt16LE(end + 10), zip.readUInt32LE(end + 12), zip.readUInt32LE(end + 16)];
  let stop = end;
  if (hasMagic(zip, "PK\x06\x07", end - LOCATOR_BYTES)) {
    stop = end - LOCATOR_BYTES - END64_BYTES;
    if (!hasMagic(zip, "PK\x06\x06", stop)) throw corrupt("its zip64 end record is missing");
    const widen = (narrow: number, overflow: number, at: number): number => {
      const wide = Number(zip.readBigUInt64LE(at));
      if (narrow !== overflow && narrow !== wide) throw ambiguous("its two end records differ");
      return wide;
    };
    count = widen(count, 0xffff, stop + 32);
    size = widen(size, 0xffffffff, stop + 40);
    offset = widen(offset, 0xffffffff, stop + 48);
    if (Number(zip.readBigUInt64LE(end - 12)) !== offset + size) throw ambiguous("it has two zip64 end records");
  }
  const start = stop - size;
  if (offset > start) throw corrupt("its directory lies outside the file");
  // Offsets leave out whatever was put in front of the zip. A directory at the unshifted place would be a second one.
  if (offset !== start && hasMagic(zip, "PK\x01\x02", offset)) throw ambiguous("it has two directories");
  return { count, start, stop, shift: start - offset };
}

/** The fixed fields, the name, the extra fields and the comment. */
export const recordLength = (zip: Buffer, at: number): number =>
  RECORD_BYTES + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);

/** Some extractors go by the directory's size and others by its count, so the two must agree. */
function findRecords(zip: Buffer, start: number, stop: number, count: number, budget: Budget): number[] {
  const places: number[] = [];
  let at = start;
  while (at < stop) {
    if (at + RECORD_BYTES > stop || !hasMagic(zip, "PK\x01\x02", at)) throw corrupt("its directory is broken");
    budget.spendHeader();
    budget.spendName(zip.readUInt16LE(at + 28));
    places.push(at);
    at += recordLength(zip, at);
  }
  if (at !== stop) throw corrupt("its directory is broken");
  if (places.length !== count) throw ambiguous(`its directory has ${places.length} entries but declares ${count}`);
  return places;
}

/** A zip64 end for a directory at offset 0. unzipper gets this and the vetted directory, and nothing else. */
function plainEnd(count: number, size: number): Buffer {
  const tail = Buffer.alloc(END64_BYTES + LOCATOR_BYTES + END_BYTES);
  tail.write("PK\x06\x06", 0, "latin1");
  tail.writeBigUInt64LE(BigInt(count), 32);
  tail.write("PK\x06\x07", END64_BYTES, "latin1");
  tail.writeBigUInt64LE(BigInt(size), END64_BYTES + 8);
  tail.write("PK\x05\x06\xff\xff", END64_BYTES + LOCATOR_BYTES, "latin1");
  return tail;
}

export async function readDirectory(zip: Buffer, budget: Budget): Promise<ZipDirectory> {
  const end = findEnd(zip);
  if (end === -1) throw corrupt("its zip directory is missing");
  const { count, start, stop, shift } = readEnd(zip, end);
  if (count > 2 * LIMITS.members) throw overCount();
  const places = findRecords(zip, start, stop, count, budget);

  // Loaded late: most artifacts are tarballs, and unzipper takes longer to load than they do to open.
  const { default: unzipper } = await import("unzipper");
  const directory = Buffer.concat([zip.subarray(start, stop), plainEnd(count, stop - start)]);
  // unzipper takes a `tailSize`, which its types leave out.
  const open = unzipper.Open.buffer as (zip: Buffer, options: object) => ReturnType<typeof unzipper.Open.buffer>;
  const { files } = await open(directory, { tailSize: END_BYTES }).catch((error: unknown) => {
    throw corrupt(`its directory is broken (${messageOf(error)})`);
  });

  const records = files.map((file, index): ZipRecord => {
    const nameStart = (places[index] ?? 0) + RECORD_BYTES;
    const extraStart = nameStart + file.fileNameLength;
    return {
      name: zip.subarray(nameStart, extraStart),
      extra: zip.subarray(extraStart, extraStart + file.extraFieldLength),
      flags: file.flags,
      method: file.compressionMethod,
      crc: file.crc32,
      compressedSize: file.compressedSize,
      size: file.uncompressedSize,
      mode: file.externalFileAttributes >>> 16,
      offset: file.offsetToLocalFileHeader + shift,
    };
  });
  return { records, start, end: end + END_BYTES + zip.readUInt16LE(end + 20) };
}
