// Zips written field by field, so that a test can make their headers disagree.
import { crc32, deflateRawSync } from "node:zlib";

export interface ZipFields {
  name: string;
  flags: number;
  method: number;
  crc: number;
  compressedSize: number;
  size: number;
  extra: Buffer;
}

export interface RawEntry extends Partial<ZipFields> {
  name: string;
  content: string | Buffer;
  /** The compressed bytes, when they should not be those of `content`. */
  body?: Buffer;
  local?: Partial<ZipFields>;
  offset?: number;
  mode?: number;
  /** Left out of the directory. */
  unlisted?: boolean;
}

const u16 = (value: number): Buffer => Buffer.from(Uint16Array.of(value).buffer);
const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const magic = (text: string): Buffer => Buffer.from(text, "latin1");

function sharedFields({ name, flags, method, crc, compressedSize, size, extra }: ZipFields): Buffer {
  const sizes = [u32(crc), u32(compressedSize), u32(size), u16(Buffer.byteLength(name)), u16(extra.length)];
  return Buffer.concat([u16(20), u16(flags), u16(method), u32(0x00210000), ...sizes]);
}

export function unicodeName(original: string, name: string): Buffer {
  const body = Buffer.concat([Buffer.of(1), u32(crc32(original)), Buffer.from(name)]);
  return Buffer.concat([u16(0x7075), u16(body.length), body]);
}

function zip64End(count: number, size: number, offset: number): Buffer[] {
  const record = [magic("PK\x06\x06"), u64(44), u16(45), u16(45), u64(0), ...[count, count, size, offset].map(u64)];
  return [...record, magic("PK\x06\x07"), u32(0), u64(offset + size), u32(1)];
}

export function rawZip(entries: RawEntry[], { count }: { count?: number } = {}): Buffer {
  const [locals, records]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const entry of entries) {
    const content = Buffer.from(entry.content);
    const body = entry.body ?? (entry.method === 0 ? content : deflateRawSync(content));
    const sizes = { crc: crc32(content), compressedSize: body.length, size: content.length };
    const central: ZipFields = { flags: 0, method: 8, extra: Buffer.alloc(0), ...sizes, ...entry };
    const local = { ...central, ...entry.local };
    const descriptor = local.flags & 8 ? [magic("PK\x07\x08"), ...Object.values(sizes).map(u32)] : [];
    const head = [magic("PK\x03\x04"), sharedFields(local), Buffer.from(local.name), local.extra];
    const written = Buffer.concat([...head, body, ...descriptor]);
    const place = [Buffer.alloc(6), u32((entry.mode ?? 0o100644) * 0x10000), u32(entry.offset ?? offset)];
    const record = [magic("PK\x01\x02"), u16(0x0314), sharedFields(central), ...place, Buffer.from(central.name)];
    if (!entry.unlisted) records.push(Buffer.concat([...record, central.extra]));
    locals.push(written);
    offset += written.length;
  }
  const directory = Buffer.concat(records);
  const declared = count ?? records.length;
  const counts = [u16(Math.min(declared, 0xffff)), u16(Math.min(declared, 0xffff))];
  const end64 = declared > 0xffff ? zip64End(declared, directory.length, offset) : [];
  const end = [magic("PK\x05\x06"), u32(0), ...counts, u32(directory.length), u32(offset), u16(0)];
  return Buffer.concat([...locals, directory, ...end64, ...end]);
}
