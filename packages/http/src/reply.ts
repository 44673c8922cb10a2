import type { IncomingHttpHeaders } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { finished } from "node:stream/promises";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { unscannable } from "@cupel/contract";
import { type Allowance, readWithin } from "./allowance.ts";

/** The longest silence on a connection that is waited for. */
export const STALL_MS = 20_000;

/** The connection failed, as opposed to the server saying no. Another attempt may do better. */
export class TransportError extends Error {
  readonly code: string;

  constructor(cause: unknown) {
    super("The connection failed.", { cause });
    this.code = cause instanceof Error && "code" in cause ? String(cause.code) : "unknown";
  }
}

export const stallError = (): Error => Object.assign(new Error("The server went silent."), { code: "ETIMEDOUT" });

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", () => createUnzip({ chunkSize: 128 * 1024 })],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** A response whose body has not been read yet. */
export class Reply {
  constructor(
    readonly url: URL,
    readonly status: number,
    readonly headers: IncomingHttpHeaders,
    private readonly stream: Readable,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get mediaType(): string {
    return (this.header("content-type") ?? "").split(";")[0]?.trim().toLowerCase() ?? "";
  }

  header(name: string): string | undefined {
    const value = this.headers[name];
    return Array.isArray(value) ? value[0] : value;
  }

  /** The body with any `Content-Encoding` undone. */
  chunks(): AsyncIterable<Buffer> {
    if (this.encoding === "identity") return this.read(this.stream);
    const decompressor = DECOMPRESSORS.get(this.encoding);
    if (!decompressor) throw unscannable("upstream_invalid_reply", "The reply has an unknown Content-Encoding.");
    return this.read(pipeline(this.stream, decompressor(), () => {}));
  }

  bytes(allowance: Allowance): Promise<Buffer> {
    return readWithin(this.chunks(), this.encoding === "identity" ? this.declaredBytes : undefined, allowance);
  }

  /** The body as sent. Some hosts label a .tgz as gzip-encoded, while its digest covers the compressed bytes. */
  rawChunks(): AsyncIterable<Buffer> {
    return this.read(this.stream);
  }

  rawBytes(allowance: Allowance): Promise<Buffer> {
    return readWithin(this.rawChunks(), this.declaredBytes, allowance);
  }

  /** The start of an error's body, or as much of it as can be read. */
  async opening(most = 4096): Promise<string> {
    let text = "";
    try {
      for await (const chunk of this.chunks()) {
        text += chunk.toString("utf8", 0, most);
        if (text.length >= most) break;
      }
    } catch {
      // The status has already said what matters.
    }
    return text;
  }

  /** Lets a short unread body run out, which keeps the connection for the next request. */
  async close(): Promise<void> {
    if (this.stream.destroyed || this.stream.readableEnded) return;
    if ((this.declaredBytes ?? 0) <= 16 * 1024) {
      await finished(this.stream.resume(), { signal: AbortSignal.timeout(50), writable: false }).catch(() => {});
    }
    if (!this.stream.readableEnded) this.stream.destroy();
  }

  private get encoding(): string {
    return this.header("content-encoding")?.trim().toLowerCase() || "identity";
  }

  private get declaredBytes(): number | undefined {
    const length = this.header("content-length");
    return length === undefined ? undefined : Number(length);
  }

  /** Only time spent waiting for the server counts as a stall, not time that the reader takes. */
  private async *read(source: Readable): AsyncGenerator<Buffer> {
    let waiting = true;
    const timer = setTimeout(() => waiting && source.destroy(stallError()), STALL_MS);
    try {
      for await (const chunk of source.iterator({ destroyOnReturn: false })) {
        waiting = false;
        yield chunk;
        waiting = true;
        timer.refresh();
      }
    } catch (error) {
      throw new TransportError(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
