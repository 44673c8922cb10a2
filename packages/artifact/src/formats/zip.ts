import { crc32 } from "node:zlib";
import type { Budget } from "../budget.ts";
import { ambiguous, corrupt, hasMagic, type Listing, unsupported } from "./entry.ts";
import { inflateRaw } from "./inflate.ts";
import { readDirectory, type ZipRecord } from "./zip-directory.ts";
import { HAS_DESCRIPTOR, LOCAL, label, mapLayout } from "./zip-layout.ts";

const DESCRIPTOR = "PK\x07\x08";
const MAX_LINK_BYTES = 4096;
const [STORED, DEFLATED] = [0, 8];

export const startsAsZip = (bytes: Buffer): boolean => hasMagic(bytes, LOCAL) || hasMagic(bytes, "PK\x05\x06");

// Some Windows tools write backslashes, which extractors there take for separators.
const nameOf = (record: ZipRecord): string => record.name.toString().replaceAll("\\", "/");

const isFolder = (record: ZipRecord): boolean => record.size === 0 && nameOf(record).endsWith("/");

/** `keepsLinks`: whether the extractor makes links. pip writes a link entry as a file holding the link's text. */
export async function readZip(zip: Buffer, budget: Budget, { keepsLinks = true } = {}): Promise<Listing> {
  const directory = await readDirectory(zip, budget);
  const { bodies, unlisted, hasSlack } = mapLayout(zip, directory, budget);
  const records = [...directory.records, ...unlisted];
  const listing: Listing = { files: [], links: [], gaps: hasSlack ? ["the zip holds data outside its entries"] : [] };
  if (unlisted.length > 0) {
    const listed = new Set(directory.records.map(nameOf));
    const isUpdate = unlisted.every((record) => listed.has(nameOf(record)));
    if (!isUpdate) listing.gaps.push("the zip holds entries that its directory omits");
  }

  // A declared size is also the most that its entry may inflate to, so a bomb is refused before any work.
  for (const record of records) if (!isFolder(record)) budget.spendMember(record.size);
  budget.spendInflated(records.reduce((sum, record) => sum + record.size, 0));

  for (const [index, record] of records.entries()) {
    const bytes = unpack(record, bodies.get(record) as Buffer);
    if (isFolder(record)) continue;
    const name = nameOf(record);
    if (name.endsWith("/")) throw ambiguous(`${label(record)} has content but is named like a folder`);
    const isLink = (record.mode & 0o170000) === 0o120000 && bytes.length <= MAX_LINK_BYTES;
    if (isLink) {
      budget.spendName(bytes.length);
      listing.links.push({ name, target: bytes.toString(), hard: false });
    }
    const isUnlisted = index >= directory.records.length;
    listing.files.push({ name, bytes, stray: isUnlisted || (isLink && keepsLinks), leftover: isUnlisted });
  }
  return listing;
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
