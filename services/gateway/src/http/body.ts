import type { IncomingMessage, ServerResponse } from "node:http";
import type { Readable, Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { CupelError, excerpt, invalidRequest, MiB, tooLarge } from "@cupel/contract";
import { type Holding, noRoom, SILENCE_MS } from "./holding.ts";
import { turnFor } from "./main-thread.ts";

/** After the first `SILENCE_MS`, a body must have kept up this many bytes a second on the wire. */
const SLOWEST_RATE = 8 * 1024;
/** Up to here, a body is parsed at once. */
const UNPACED_BYTES = 256 * 1024;

const describe = (bytes: number): string => (bytes >= MiB ? `${Math.floor(bytes / MiB)} MiB` : `${bytes / 1024} KiB`);

function decoderFor(encoding: string): Transform | undefined {
  if (encoding === "identity") return undefined;
  if (["gzip", "x-gzip", "deflate"].includes(encoding)) return createUnzip({ chunkSize: 256 * 1024 });
  if (encoding === "br") return createBrotliDecompress();
  const detail = `Content-Encoding "${excerpt(encoding)}" is not supported. Use gzip, deflate or br.`;
  throw new CupelError(415, "unsupported_encoding", detail);
}

const cutOff = (): CupelError => invalidRequest("The request body was cut off.");

const overLimit = (limit: number): CupelError =>
  tooLarge(`The request body is over this route's limit of ${describe(limit)}.`);

/** Calls `onStall` when a body stops arriving, or only trickles. The result ends the watch. */
function watchPace({ socket }: IncomingMessage, onStall: (error: CupelError) => void): () => void {
  const first = socket.bytesRead;
  let [seconds, silence, seen] = [0, 0, first];
  const timer = setInterval(() => {
    silence = socket.bytesRead === seen ? silence + 1 : 0;
    seen = socket.bytesRead;
    const due = (++seconds - SILENCE_MS / 1000) * SLOWEST_RATE;
    if (silence < SILENCE_MS / 1000 && seen - first >= due) return;
    onStall(new CupelError(408, "request_timeout", "The request body stopped arriving, or came too slowly."));
  }, 1000);
  return () => clearInterval(timer);
}

function receive(response: ServerResponse, limit: number, holding: Holding): Promise<Buffer[]> {
  const request = response.req;
  const encoding = request.headers["content-encoding"]?.trim().toLowerCase() || "identity";
  const decoder = decoderFor(encoding);
  if (request.headers.expect) response.writeContinue();
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const source: Readable = decoder ? request.pipe(decoder) : request;
    const endWatch = watchPace(request, fail);

    function fail(error: CupelError): void {
      endWatch();
      source.off("data", take).off("end", finish);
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
      if (size > limit) fail(overLimit(limit));
      else if (!holding.grow(chunk.length)) fail(noRoom());
    }

    function finish(): void {
      endWatch();
      resolve(chunks.splice(0));
    }

    request.once("error", () => fail(cutOff()));
    decoder?.on("error", () => fail(invalidRequest(`The body is not valid ${encoding}, or was cut off.`)));
    source.on("data", take).once("end", finish);
  });
}

/** Reads a body of at most `limit` bytes once decoded, within its caller's share of memory and of the main thread. */
export async function readBody(
  response: ServerResponse,
  limit: number,
  holding: Holding,
  isLockfile = false,
): Promise<Buffer> {
  const request = response.req;
  if (Number(request.headers["content-length"]) > limit) throw overLimit(limit);
  if (request.destroyed) throw cutOff();
  const chunks = await receive(response, limit, holding);
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (size > UNPACED_BYTES) await turnFor(holding.caller, () => request.socket.destroyed, isLockfile ? size : 0);
  return Buffer.concat(chunks.splice(0), size);
}
