import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { register } from "prom-client";
import { type Env, integerSetting, textSetting } from "./settings.ts";

export { Counter, Gauge, Histogram } from "prom-client";

export const METRICS_TYPE = register.contentType;

export const renderMetrics = (): Promise<string> => register.metrics();

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The token, or a loopback caller. A proxy on this machine is loopback too, so forwarded requests do not count. */
export function mayReadMetrics({ headers, socket }: IncomingMessage, token: string | undefined): boolean {
  if (token && timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${token}`))) return true;
  if (headers["x-forwarded-for"] || headers.forwarded || headers["x-real-ip"]) return false;
  return /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? "");
}

/** A worker has no HTTP server of its own, so it serves `/metrics` and `/live` on `CUPEL_METRICS_PORT` when that is set. */
export async function serveMetrics(env: Env): Promise<Server | undefined> {
  const port = integerSetting(env, "CUPEL_METRICS_PORT");
  if (port === undefined) return undefined;
  const token = textSetting(env, "CUPEL_METRICS_TOKEN");
  const server = createServer((request, response) => {
    if (request.url === "/live") response.writeHead(200).end();
    else if (request.url !== "/metrics") response.writeHead(404).end();
    else if (!mayReadMetrics(request, token)) response.writeHead(403).end();
    else {
      renderMetrics().then(
        (text) => response.writeHead(200, { "content-type": METRICS_TYPE }).end(text),
        () => response.writeHead(503).end(),
      );
    }
  });
  await once(server.listen(port, textSetting(env, "CUPEL_HOST") ?? "127.0.0.1"), "listening");
  return server.unref();
}
