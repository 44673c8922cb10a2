// yauzl reads the directory. Entries are small and many, so each is inflated in one call rather than streamed.
import { fstatSync, readSync } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { excerpt, MiB, messageOf } from "@cupel/contract";
import yauzl, { type Entry } from "yauzl";
import { SyncError } from "./errors.ts";

export const LARGEST_RECORD = 16 * MiB;

const WINDOW_BYTES = 256 * 1024;
const LOCAL_HEADER_BYTES = 30;
const STORED = 0;

/** Serves many small reads in a row from one large one. */
class Window {
  private bytes = Buffer.alloc(0);
  private start = 0;

  constructor(private readonly fd: number) {}

  /** Shorter than asked for at the end of the file. */
  read(position: number, length: number): Buffer {
    if (position < this.start || position + length > this.start + this.bytes.length) {
      const bytes = Buffer.allocUnsafe(Math.max(length, WINDOW_BYTES));
      this.bytes = bytes.subarray(0, readSync(this.fd, bytes, 0, bytes.length, position));
      this.start = position;
    }
    return this.bytes.subarray(position - this.start, position - this.start + length);
  }
}

class DirectoryReader extends yauzl.RandomAccessReader {
  constructor(private readonly window: Window) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    let bytesRead: number;
    try {
      bytesRead = this.window.read(position, length).copy(buffer, offset);
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, bytesRead);
  }
}

function inflate(window: Window, entry: Entry): Buffer {
  const header = window.read(entry.relativeOffsetOfLocalHeader, LOCAL_HEADER_BYTES);
  const start = entry.relativeOffsetOfLocalHeader + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = window.read(start, entry.compressedSize);
  // One byte more than declared shows that the output has ended, without a second buffer.
  const room = Math.max(entry.uncompressedSize + 1, 64);
  const bytes =
    entry.compressionMethod === STORED ? packed : inflateRawSync(packed, { chunkSize: room, maxOutputLength: room });
  if (crc32(bytes) !== entry.crc32) throw new Error("an entry does not match its checksum");
  return bytes;
}

export interface ZipRecord {
  /** The file's name, without its folder or `.json`. */
  name: string;
  /** Undefined when the entry is too large to be a record. */
  bytes: Buffer | undefined;
  checksum: number;
}

/** The JSON files of a zip. Any damage to the zip itself is a `SyncError`. */
export async function* readZip(fd: number, label: string): AsyncGenerator<ZipRecord> {
  const contents = new Window(fd);
  try {
    const reader = new DirectoryReader(new Window(fd));
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, fstatSync(fd).size, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const path = entry.fileNameRaw.toString();
      const name = path.slice(path.lastIndexOf("/") + 1);
      // macOS adds a `._` twin to each file that it zips.
      if (!name.endsWith(".json") || name.startsWith("._")) continue;
      const fits = Math.max(entry.uncompressedSize, entry.compressedSize) <= LARGEST_RECORD;
      yield { name: name.slice(0, -5), bytes: fits ? inflate(contents, entry) : undefined, checksum: entry.crc32 };
    }
  } catch (error) {
    throw new SyncError(`${label} is corrupt or cut short (${excerpt(messageOf(error), 100)}).`);
  }
}
