// What every stand-in is built on: a loopback server with a request log and injected faults, over TLS when asked.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http, { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Certificate {
  cert: string;
  key: string;
  /** For `NODE_EXTRA_CA_CERTS`. */
  file: string;
}

let certificate: Promise<Certificate> | undefined;

async function makeCertificate(): Promise<Certificate> {
  const { generate } = await import("selfsigned");
  const altNames = [
    { type: 2 as const, value: "localhost" },
    { type: 2 as const, value: "files.example.com" },
    { type: 7 as const, ip: "127.0.0.1" },
  ];
  const { cert, private: key } = await generate([{ name: "commonName", value: "Cupel test" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  const folder = mkdtempSync(join(tmpdir(), "cupel-tls-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, "certificate.pem");
  writeFileSync(file, cert);
  return { cert, key, file };
}

/** This process's self-signed certificate for 127.0.0.1, localhost and files.example.com. */
export function testCertificate(): Promise<Certificate> {
  certificate ??= makeCertificate();
  return certificate;
}

export type Handler = (request: IncomingMessage, response: ServerResponse, url: URL) => unknown;

export interface LoggedRequest {
  method: string;
  /** With the query string. */
  path: string;
  headers: IncomingHttpHeaders;
}

export interface StandIn {
  url: string;
  /** `host:port`, for `CUPEL_EGRESS_ALLOW`. */
  host: string;
  requests: LoggedRequest[];
  /** How many requests had a path that contains or matches `path`. */
  count(path: string | RegExp): number;
  /** How many connections were opened, and the most requests that were open at once. */
  stats: { connections: number; mostAtOnce: number };
  /**
   * Runs `handler` first for the next `times` requests that match `path`. If it returns `"continue"` the usual answer
   * follows; if it writes nothing, the request stalls. Returns the function that ends the interception.
   */
  intercept(path: string | RegExp, handler: Handler, times?: number): () => void;
  close(): Promise<void>;
}

export function send(response: ServerResponse, status: number, body: unknown = "", headers = {}): void {
  const isJson = typeof body !== "string" && !(body instanceof Uint8Array);
  const bytes = isJson ? JSON.stringify(body) : body;
  const type = isJson ? "application/json" : typeof body === "string" ? "text/plain" : "application/octet-stream";
  response.writeHead(status, { "content-type": type, "content-length": Buffer.byteLength(bytes), ...headers });
  response.end(bytes);
}

/** A handler that always gives the same answer: `registry.intercept("/left-pad", answer(503), 2)`. */
export const answer =
  (status: number, body: unknown = "", headers = {}): Handler =>
  (_, response) =>
    send(response, status, body, headers);

const matches = (path: string, pattern: string | RegExp): boolean =>
  typeof pattern === "string" ? path.includes(pattern) : pattern.test(path);

export async function startStandIn(handler: Handler, { tls = false } = {}): Promise<StandIn> {
  const requests: LoggedRequest[] = [];
  const stats = { connections: 0, mostAtOnce: 0 };
  const interceptions = new Set<{ path: string | RegExp; handler: Handler; times: number }>();
  let open = 0;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url ?? "/";
    requests.push({ method: request.method ?? "", path, headers: request.headers });
    stats.mostAtOnce = Math.max(stats.mostAtOnce, ++open);
    response.once("close", () => open--);
    const address = new URL(`${url}${path}`);
    const interception = [...interceptions].find((one) => one.times > 0 && matches(path, one.path));
    if (interception) {
      interception.times--;
      if ((await interception.handler(request, response, address)) !== "continue") return;
    }
    await handler(request, response, address);
  }

  const server = tls ? https.createServer(await testCertificate()) : http.createServer();
  server.on("request", (request, response) => {
    serve(request, response).catch((error) =>
      response.headersSent ? response.destroy() : send(response, 500, `${error}`),
    );
  });
  server.on("connection", () => stats.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `${tls ? "https" : "http"}://${host}`;

  return {
    url,
    host,
    requests,
    stats,
    count: (pattern) => requests.filter(({ path }) => matches(path, pattern)).length,
    intercept(path, interceptor, times = Number.POSITIVE_INFINITY) {
      const interception = { path, handler: interceptor, times };
      interceptions.add(interception);
      return () => void interceptions.delete(interception);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/** An https host for `raw_url` targets. `files` maps a path to its content, and may be changed later. */
export function startFileHost(files: Record<string, string | Uint8Array> = {}): Promise<StandIn> {
  return startStandIn(
    (_, response, { pathname }) => send(response, pathname in files ? 200 : 404, files[pathname] ?? "Not Found"),
    { tls: true },
  );
}
