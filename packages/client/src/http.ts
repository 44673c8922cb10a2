// Built on node:http, because loading `fetch` takes longer than all the rest of a short command.
import type { Agent, IncomingHttpHeaders } from "node:http";
import { createRequire } from "node:module";

export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body?: Uint8Array | string;
  agent?: Agent;
  signal?: AbortSignal;
}

export interface HttpReply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** Twice the longest that a scan may take. */
const SILENCE_MS = 120_000;

// An `import` of node:http touches its lazy WebSocket getter, which loads `fetch` after all.
const load = createRequire(import.meta.url);

/** One request. It follows no redirect, so a key goes only to the address that it was meant for. */
export function send(url: URL, { body, ...options }: HttpRequest): Promise<HttpReply> {
  const { request } = load(url.protocol === "https:" ? "node:https" : "node:http") as typeof import("node:http");
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, timeout: SILENCE_MS }, (incoming) => {
      const chunks: Buffer[] = [];
      incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
      incoming.on("error", reject);
      incoming.on("end", () =>
        resolve({
          status: incoming.statusCode ?? 0,
          headers: incoming.headers,
          text: Buffer.concat(chunks).toString(),
        }),
      );
    });
    outgoing.on("timeout", () => outgoing.destroy(new Error(`silent for ${SILENCE_MS / 1000} s`)));
    outgoing.on("error", reject);
    outgoing.end(body);
  });
}
