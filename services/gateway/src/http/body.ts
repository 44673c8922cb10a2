import type { IncomingMessage, ServerResponse } from "node:http";
import type { Readable, Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { CupelError, excerpt, invalidRequest, MiB, tooLarge, unavailable } from "@cupel/contract";

/** The decompressed bytes of all the requests that this gateway is working on. */
const MOST_BYTES_HELD = 384 * MiB;
/** Small requests are never turned away on account of large ones. */
const ALWAYS_ADMITTED_BYTES = 64 * 1024;
const SILENCE_MS = 20_000;

let bytesHeld = 0;

const describe = (bytes: number): string => (bytes >= MiB ? `${Math.floor(bytes / MiB)} MiB` : `${bytes / 1024} KiB`);

function decoderFor(encoding: string): Transform | undefined {
  if (encoding === "identity") return undefined;
  if (["gzip", "x-gzip", "deflate"].includes(encoding)) return createUnzip({ chunkSize: 256 * 1024 });
  if (encoding === "br") return createBrotliDecompress();
  const detail = `Content-Encoding "${excerpt(encoding)}" is not supported. Use gzip, deflate or br.`;
  throw new CupelError(415, "unsupported_encoding", detail);
}

/** Reads a body of at most `limit` bytes once decoded. They count against the gateway until the reply is sent. */
export function readBody(request: IncomingMessage, response: ServerResponse, limit: number): Promise<Buffer> {
  const encoding = request.headers["content-encoding"]?.trim().toLowerCase() || "identity";
  const overLimit = (): CupelError => tooLarge(`The request body is over this route's limit of ${describe(limit)}.`);
  if (Number(request.headers["content-length"]) > limit) throw overLimit();
  const cutOff = (): CupelError => invalidRequest("The request body was cut off.");
  if (request.destroyed) throw cutOff();
  const decoder = decoderFor(encoding);
  if (request.headers.expect) response.writeContinue();

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const source: Readable = decoder ? request.pipe(decoder) : request;
    const silence = setTimeout(
      () => fail(new CupelError(408, "request_timeout", "The request body stopped arriving.")),
      SILENCE_MS,
    );

    function fail(error: CupelError): void {
      clearTimeout(silence);
      source.off("data", take);
      chunks.length = 0;
      request.unpipe();
      decoder?.destroy();
      // The rest is discarded, so that a client which sends before it listens still sees the refusal.
      request.resume();
      reject(error);
    }

    function take(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      bytesHeld += chunk.length;
      silence.refresh();
      if (size > limit) fail(overLimit());
      else if (size > ALWAYS_ADMITTED_BYTES && bytesHeld > MOST_BYTES_HELD) {
        fail(unavailable("overloaded", "Too many large requests are in progress. Try again shortly."));
      }
    }

    response.once("close", () => {
      if (!source.readableEnded) fail(cutOff());
      bytesHeld -= size;
    });
    request.once("error", () => fail(cutOff()));
    decoder?.on("error", () => fail(invalidRequest(`The body is not valid ${encoding}, or was cut off.`)));
    source.on("data", take).once("end", () => {
      clearTimeout(silence);
      resolve(Buffer.concat(chunks.splice(0)));
    });
  });
}
