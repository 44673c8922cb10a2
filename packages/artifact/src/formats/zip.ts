// Installers read a zip by its directory or by its local headers. It is listed only if both give the same files.
import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import { excerpt, unscannable } from "@cupel/contract";
import type { Budget } from "../budget.ts";
import { ambiguous, corrupt, hasMagic, isAllZero, type Listing, unsupported } from "./entry.ts";
import { inflateRaw } from "./inflate.ts";
import { readDirectory, type ZipRecord } from "./zip-directory.ts";

const LOCAL = "PK\x03\x04";
const DESCRIPTOR = "PK\x07\x08";
const LOCAL_BYTES = 30;
const MAX_DESCRIPTOR_BYTES = 24;
const MAX_LINK_BYTES = 4096;
const [STORED, DEFLATED] = [0, 8];
const [ENCRYPTED, HAS_DESCRIPTOR] = [1, 8];
const [ZIP64_FIELD, UNICODE_NAME_FIELD] = [0x0001, 0x7075];
const IN_ZIP64 = 0xffffffff;

export const startsAsZip = (bytes: Buffer): boolean => hasMagic(bytes, LOCAL) || hasMagic(bytes, "PK\x05\x06");

const label = (record: ZipRecord): string => excerpt(record.name.toString());

/** `keepsLinks`: whether the extractor makes links. pip writes a link entry as a file holding the link's text. */
export async function readZip(zip: Buffer, budget: Budget, { keepsLinks = true } = {}): Promise<Listing> {
  const directory = await readDirectory(zip, budget);
  const { bodies, hasSlack } = locateBodies(zip, directory.records, directory.start);
  const listing: Listing = { files: [], links: [], gaps: [] };
  if (hasSlack || !isAllZero(zip.subarray(directory.end))) listing.gaps.push("the zip holds data outside its entries");

  // A declared size is also the most that its entry may inflate to, so a bomb is refused before any work.
  const isFolder = (record: ZipRecord): boolean => record.size === 0 && /[/\\]$/.test(record.name.toString());
  for (const record of directory.records) if (!isFolder(record)) budget.spendMember(record.size);
  budget.spendInflated(directory.records.reduce((sum, record) => sum + record.size, 0));

  for (const record of directory.records) {
    const bytes = unpack(record, bodies.get(record) as Buffer);
    if (isFolder(record)) continue;
    // Some Windows tools write backslashes, which extractors there take for separators.
    const name = record.name.toString().replaceAll("\\", "/");
    if (name.endsWith("/")) throw ambiguous(`${label(record)} has content but is named like a folder`);
    const isLink = (record.mode & 0o170000) === 0o120000 && bytes.length <= MAX_LINK_BYTES;
    if (isLink) {
      budget.spendName(bytes.length);
      listing.links.push({ name, target: bytes.toString(), hard: false });
    }
    listing.files.push({ name, bytes, stray: isLink && keepsLinks });
  }
  return listing;
}

/** Each entry's compressed bytes. Entries may not overlap, nor leave room for one that the directory omits. */
function locateBodies(
  zip: Buffer,
  records: ZipRecord[],
  directoryStart: number,
): { bodies: Map<ZipRecord, Buffer>; hasSlack: boolean } {
  const bodies = new Map<ZipRecord, Buffer>();
  let hasSlack = false;
  let at = 0;
  let allowance = 0;
  const skipTo = (offset: number): void => {
    if (offset < at) throw ambiguous("its entries overlap");
    if (offset - at <= allowance) return;
    const between = zip.subarray(at, offset);
    if (between.includes(LOCAL, 0, "latin1")) throw ambiguous("it holds an entry that its directory omits");
    hasSlack ||= !isAllZero(between.subarray(allowance));
  };
  for (const record of records.toSorted((a, b) => a.offset - b.offset)) {
    skipTo(record.offset);
    const start = checkLocalHeader(zip, record);
    at = start + record.compressedSize;
    allowance = record.flags & HAS_DESCRIPTOR ? MAX_DESCRIPTOR_BYTES : 0;
    bodies.set(record, zip.subarray(start, at));
  }
  skipTo(directoryStart);
  return { bodies, hasSlack };
}

/** Holds a local header to its directory record, and returns where the body starts. */
function checkLocalHeader(zip: Buffer, record: ZipRecord): number {
  const { offset } = record;
  const isWhole = [record.size, record.compressedSize].every(Number.isSafeInteger);
  if (!isWhole || offset + LOCAL_BYTES > zip.length || !hasMagic(zip, LOCAL, offset)) {
    throw corrupt(`the header of ${label(record)} is missing`);
  }
  const flags = zip.readUInt16LE(offset + 6);
  if ((flags | record.flags) & ENCRYPTED) {
    throw unscannable("encrypted_archive", `${label(record)} is encrypted. Pack the archive without a password.`);
  }
  const nameEnd = offset + LOCAL_BYTES + zip.readUInt16LE(offset + 26);
  const start = nameEnd + zip.readUInt16LE(offset + 28);
  const extra = zip.subarray(nameEnd, start);

  const [wide] = extraFields(extra, ZIP64_FIELD);
  const sizeAgrees = (at: number, wideAt: number, expected: number): boolean => {
    const narrow = zip.readUInt32LE(offset + at);
    const size = narrow === IN_ZIP64 && wide && wide.length >= 16 ? Number(wide.readBigUInt64LE(wideAt)) : narrow;
    return size === expected || (size === 0 && (flags & HAS_DESCRIPTOR) !== 0);
  };
  const agrees =
    record.name.equals(zip.subarray(offset + LOCAL_BYTES, nameEnd)) &&
    zip.readUInt16LE(offset + 8) === record.method &&
    (flags & HAS_DESCRIPTOR) === (record.flags & HAS_DESCRIPTOR) &&
    sizeAgrees(18, 8, record.compressedSize) &&
    sizeAgrees(22, 0, record.size);
  if (!agrees) throw ambiguous(`the two headers of ${label(record)} differ`);
  if (extraFields(record.extra, ZIP64_FIELD).length > 1) throw ambiguous(`${label(record)} has two sizes`);

  const aliases = [extra, record.extra].flatMap((fields) => extraFields(fields, UNICODE_NAME_FIELD));
  // Python cuts a name at a NUL, and some extractors prefer the Unicode field, which follows a version and a CRC.
  if (record.name.includes(0) || aliases.some((alias) => !isSameName(record.name, alias.subarray(5)))) {
    throw ambiguous(`${label(record)} has two names`);
  }
  return start;
}

/** A name in an old code page can only be compared by its ASCII characters. */
function isSameName(name: Buffer, unicode: Buffer): boolean {
  const asciiOf = (bytes: Buffer): string => bytes.toString("latin1").replace(/[\x80-\xff]+/g, "?");
  return unicode.length === 0 || (isUtf8(name) ? name.equals(unicode) : asciiOf(name) === asciiOf(unicode));
}

function extraFields(extra: Buffer, id: number): Buffer[] {
  const found: Buffer[] = [];
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === id) found.push(extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2)));
  }
  return found;
}

function unpack(record: ZipRecord, body: Buffer): Buffer {
  let bytes = body;
  if (record.method === DEFLATED && body.length > 0) {
    const inflated = inflateRaw(body, record.size);
    if (!inflated) throw corrupt(`${label(record)} does not inflate to its declared size`);
    if (inflated.consumed !== body.length) throw ambiguous(`data follows the compressed stream of ${label(record)}`);
    bytes = inflated.bytes;
  } else if (record.method !== STORED && record.method !== DEFLATED) {
    throw unsupported(`${label(record)} uses compression method ${record.method}`);
  } else if (record.flags & HAS_DESCRIPTOR && endsEarly(body)) {
    throw ambiguous(`${label(record)} holds its own end marker`);
  }
  if (bytes.length !== record.size || (bytes.length > 0 && crc32(bytes) !== record.crc)) {
    throw corrupt(`${label(record)} does not match its size and checksum`);
  }
  return bytes;
}

/** A streaming extractor ends a stored entry at the first descriptor that fits, and reads the rest as entries. */
function endsEarly(body: Buffer): boolean {
  const next = (from: number): number => body.indexOf(DESCRIPTOR, from, "latin1");
  for (let at = next(0); at !== -1 && at + 12 <= body.length; at = next(at + 1)) {
    if (body.readUInt32LE(at + 8) === at) return true;
  }
  return false;
}
