// Grows the sample advisories to the size of the live feed, by copying npm records under new ids and names.
import { closeSync, createWriteStream, existsSync, openSync } from "node:fs";
import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { crc32, deflateRawSync } from "node:zlib";
import { readZip } from "../../packages/corpus/src/sync/zip.ts";

export const GROWN_RECORDS = 250_000;

const CACHE = fileURLToPath(new URL("../../.cache", import.meta.url));

async function recordsOf(path: string): Promise<[name: string, bytes: Buffer][]> {
  const fd = openSync(path, "r");
  const records: [string, Buffer][] = [];
  for await (const { name, bytes } of readZip(fd, path)) if (bytes) records.push([name, bytes]);
  closeSync(fd);
  return records;
}

function* grow(originals: [string, Buffer][], total: number): Generator<[string, Buffer]> {
  yield* originals;
  const models = originals.filter(([name]) => name.startsWith("MAL-"));
  for (let copy = 0; copy < total - originals.length; copy++) {
    const record = JSON.parse(String(models[copy % models.length]?.[1]));
    record.id = `MAL-2030-${copy}`;
    for (const entry of record.affected) entry.package.name += `-copy${Math.floor(copy / models.length)}`;
    yield [record.id, Buffer.from(JSON.stringify(record, null, 2))];
  }
}

/** Little-endian fields, each a width in bytes and a value. */
function fields(...values: [width: 2 | 4 | 8, value: number][]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of values) {
    bytes.writeUIntLE(value, at, Math.min(width, 6));
    at += width;
  }
  return bytes;
}

/** Written here because yazl starts a deflate stream for every entry at once, which takes gigabytes. */
function* zip64(records: Iterable<[string, Buffer]>): Generator<Buffer> {
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [id, bytes] of records) {
    const name = Buffer.from(`${id}.json`);
    const packed = deflateRawSync(bytes);
    const common = Buffer.concat([
      fields([2, 20], [2, 0], [2, 8], [2, 0], [2, 0x21]),
      fields([4, crc32(bytes)], [4, packed.length], [4, bytes.length], [2, name.length], [2, 0]),
    ]);
    const local = Buffer.concat([fields([4, 0x04034b50]), common, name, packed]);
    directory.push(
      Buffer.concat([fields([4, 0x02014b50], [2, 45]), common, Buffer.alloc(10), fields([4, offset]), name]),
    );
    offset += local.length;
    yield local;
  }
  const listing = Buffer.concat(directory);
  yield listing;
  yield fields([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [4, 0], [4, 0]);
  yield fields([8, directory.length], [8, directory.length], [8, listing.length], [8, offset]);
  yield fields([4, 0x07064b50], [4, 0], [8, offset + listing.length], [4, 1]);
  yield fields([4, 0x06054b50], [4, 0], [2, 0xffff], [2, 0xffff], [4, 0xffffffff], [4, 0xffffffff], [2, 0]);
}

/** The folder of a corpus of 250,000 records, made once. Every original record is in it, unchanged. */
export async function grownCorpus(data: string): Promise<string> {
  const folder = join(CACHE, `osv-${GROWN_RECORDS}`);
  if (existsSync(folder)) return folder;
  console.log(`Growing the corpus to ${GROWN_RECORDS} records in ${folder}`);
  const draft = `${folder}.${process.pid}`;
  for (const ecosystem of ["npm", "PyPI"]) await mkdir(join(draft, ecosystem), { recursive: true });
  await copyFile(join(data, "osv/PyPI/all.zip"), join(draft, "PyPI/all.zip"));
  const npmTotal = GROWN_RECORDS - (await recordsOf(join(draft, "PyPI/all.zip"))).length;
  const records = grow(await recordsOf(join(data, "osv/npm/all.zip")), npmTotal);
  await pipeline(Readable.from(zip64(records)), createWriteStream(join(draft, "npm/all.zip")));
  // Another run may have finished first.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}
