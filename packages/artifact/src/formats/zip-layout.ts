// Installers read a zip by its directory or by its local headers, so every byte before the directory is accounted for.
import { isUtf8 } from "node:buffer";
import { excerpt, unscannable } from "@cupel/contract";
import type { Budget } from "../budget.ts";
import { ambiguous, corrupt, hasMagic, isAllZero } from "./entry.ts";
import { recordLength, type ZipDirectory, type ZipRecord } from "./zip-directory.ts";

export const LOCAL = "PK\x03\x04";
export const HAS_DESCRIPTOR = 8;
const ENCRYPTED = 1;
const LOCAL_BYTES = 30;
const MAX_DESCRIPTOR_BYTES = 24;
const [ZIP64_FIELD, UNICODE_NAME_FIELD] = [0x0001, 0x7075];
const IN_ZIP64 = 0xffffffff;

export interface ZipLayout {
  /** The compressed bytes of each record, listed or not. */
  bodies: Map<ZipRecord, Buffer>;
  /** Entries that the directory omits. Updating a zip in place leaves them, as in Debian's pip wheel. */
  unlisted: ZipRecord[];
  /** Whether any bytes belong to nothing. */
  hasSlack: boolean;
}

export const label = (record: ZipRecord): string => excerpt(record.name.toString());

export function mapLayout(zip: Buffer, directory: ZipDirectory, budget: Budget): ZipLayout {
  const layout: ZipLayout = { bodies: new Map(), unlisted: [], hasSlack: !isAllZero(zip.subarray(directory.end)) };
  let at = 0;
  let descriptorRoom = 0;
  const take = (record: ZipRecord): void => {
    const start = checkLocalHeader(zip, record);
    at = start + record.compressedSize;
    descriptorRoom = record.flags & HAS_DESCRIPTOR ? MAX_DESCRIPTOR_BYTES : 0;
    layout.bodies.set(record, zip.subarray(start, at));
  };
  const advanceTo = (offset: number): void => {
    while (offset - at > descriptorRoom) {
      const found = zip.subarray(at, offset).indexOf(LOCAL, 0, "latin1");
      layout.hasSlack ||= !isLeftover(zip.subarray(at + descriptorRoom, found === -1 ? offset : at + found));
      if (found === -1) return;
      const record = unlistedRecord(zip, at + found);
      budget.spendHeader();
      budget.spendName(record.name.length);
      layout.unlisted.push(record);
      take(record);
    }
    if (offset < at) throw ambiguous("its entries overlap");
  };
  for (const record of directory.records.toSorted((a, b) => a.offset - b.offset)) {
    advanceTo(record.offset);
    take(record);
  }
  advanceTo(directory.start);
  return layout;
}

/** Padding, or an earlier directory. */
function isLeftover(bytes: Buffer): boolean {
  let at = 0;
  while (hasMagic(bytes, "PK\x01\x02", at) && at + 46 <= bytes.length) at += recordLength(bytes, at);
  return isAllZero(bytes.subarray(hasMagic(bytes, "PK\x05\x06", at) ? at + 22 : at));
}

function unlistedRecord(zip: Buffer, offset: number): ZipRecord {
  if (offset + LOCAL_BYTES > zip.length || zip.readUInt16LE(offset + 6) & HAS_DESCRIPTOR) {
    throw ambiguous("it holds an entry of unknown size that its directory omits");
  }
  return {
    name: zip.subarray(offset + LOCAL_BYTES, offset + LOCAL_BYTES + zip.readUInt16LE(offset + 26)),
    extra: Buffer.alloc(0),
    flags: zip.readUInt16LE(offset + 6),
    method: zip.readUInt16LE(offset + 8),
    crc: zip.readUInt32LE(offset + 14),
    compressedSize: zip.readUInt32LE(offset + 18),
    size: zip.readUInt32LE(offset + 22),
    mode: 0,
    offset,
  };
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
