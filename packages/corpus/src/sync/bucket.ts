// The OSV bucket, or a folder laid out like it.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { excerpt, MiB, messageOf } from "@cupel/contract";
import { trustedHttp } from "@cupel/http/trusted";
import { MissingZip, SyncError } from "./errors.ts";

/** What tells, without reading a zip, that it is the one read before. */
export interface Validators {
  etag?: string;
  lastModified?: string;
}

export interface ZipFile {
  file: FileHandle;
  validators: Validators;
}

export interface Bucket {
  isLocal: boolean;
  /** Undefined when there is no such file. */
  stream(path: string): Promise<AsyncIterable<Buffer> | undefined>;
  /** Undefined when the zip is still the one that `known` describes. The caller closes the file. */
  zip(path: string, known: Validators | undefined): Promise<ZipFile | undefined>;
}

const LARGEST_ZIP = 4096 * MiB;
const TIMEOUTS = { lookup: 15_000, connect: 15_000, secureConnect: 15_000, socket: 60_000, request: 30 * 60_000 };

const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error ? String(error.code) : undefined;

/** By its code where it has one, since a message can hold the address and its password. */
function failure(path: string, error: unknown): SyncError {
  if (error instanceof SyncError) return error;
  return new SyncError(`${path} could not be read (${codeOf(error) ?? excerpt(messageOf(error))}).`);
}

const missing = (path: string): SyncError => new MissingZip(`${path} was not found under CUPEL_OSV_URL.`);

async function* chunksOf(path: string, stream: Readable): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    if (codeOf(error) === "ECONNRESET") throw new SyncError(`The download of ${path} was cut short.`);
    throw failure(path, error);
  }
}

function folderBucket(folder: string): Bucket {
  const openFile = (path: string): Promise<FileHandle | undefined> =>
    open(join(folder, path)).catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return undefined;
      throw failure(path, error);
    });
  return {
    isLocal: true,
    async stream(path) {
      const file = await openFile(path);
      return file && chunksOf(path, file.createReadStream());
    },
    async zip(path, known) {
      const file = await openFile(path);
      if (!file) throw missing(path);
      const { ino, size, ctimeNs } = await file.stat({ bigint: true });
      const etag = `${ino}-${size}-${ctimeNs}`;
      if (etag !== known?.etag) return { file, validators: { etag } };
      await file.close();
      return undefined;
    },
  };
}

/** A file with no name, which even a kill cannot leave behind. */
async function scratchFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `cupel-${randomUUID()}.zip`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

async function save(path: string, chunks: AsyncIterable<Buffer>): Promise<FileHandle> {
  const file = await scratchFile();
  try {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > LARGEST_ZIP) throw new SyncError(`${path} is larger than 4 GiB.`);
      await file.appendFile(chunk);
    }
    return file;
  } catch (error) {
    await file.close();
    throw error instanceof SyncError ? error : new SyncError(`${path} could not be saved (${codeOf(error)}).`);
  }
}

function httpBucket(base: string, signal: AbortSignal | undefined): Bucket {
  async function request(path: string, expected: number[], headers: Record<string, string | undefined> = {}) {
    const url = new URL(base);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;
    const body = trustedHttp.stream(url, { headers, signal, timeout: TIMEOUTS, throwHttpErrors: false });
    const [response] = await once(body, "response").catch((error: unknown) => {
      throw failure(path, error);
    });
    // An error that comes before the body is read is thrown when it is.
    body.on("error", () => {});
    const status: number = response.statusCode;
    if (status !== 200) body.destroy();
    if (status !== 200 && !expected.includes(status)) throw new SyncError(`${path} was answered with HTTP ${status}.`);
    const validators: Validators = { etag: response.headers.etag, lastModified: response.headers["last-modified"] };
    return { status, validators, body };
  }
  return {
    isLocal: false,
    async stream(path) {
      // A bucket that may not be listed says 403 for what it lacks.
      const { status, body } = await request(path, [403, 404]);
      return status === 200 ? chunksOf(path, body) : undefined;
    },
    async zip(path, known) {
      const headers = known?.etag ? { "if-none-match": known.etag } : { "if-modified-since": known?.lastModified };
      const { status, validators, body } = await request(path, known ? [304, 403, 404] : [403, 404], headers);
      if (status === 403) throw new MissingZip(`${path} was answered with HTTP 403.`);
      if (status === 404) throw missing(path);
      if (status === 304) return undefined;
      return { file: await save(path, chunksOf(path, body)), validators };
    },
  };
}

export function openBucket(url: string, signal?: AbortSignal): Bucket {
  if (!/^file:/i.test(url)) return httpBucket(url, signal);
  // `file:osv` and `file:./osv` are relative to the working folder, as they are for npm.
  const path = url.slice("file:".length);
  try {
    return folderBucket(path.startsWith("/") ? fileURLToPath(url) : decodeURIComponent(path));
  } catch {
    throw new SyncError("CUPEL_OSV_URL is not a folder's URL. Write it as file:///path/to/folder.");
  }
}

export async function sha256Of(file: FileHandle): Promise<string> {
  const hash = createHash("sha256");
  const buffer = Buffer.allocUnsafe(MiB);
  for (let position = 0; ; ) {
    const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) return hash.digest("hex");
    hash.update(buffer.subarray(0, bytesRead));
    position += bytesRead;
  }
}
