import type { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { CupelApiError } from "./errors.ts";
import { type HttpReply, type HttpRequest, send } from "./http.ts";

export interface ClientOptions {
  /** The service's base address. */
  url: string;
  apiKey?: string;
  /** How long one call may wait for rate limits in all. Ten minutes by default; 0 turns every retry off. */
  patienceMs?: number;
  /** Called before each wait. */
  onRetry?(error: CupelApiError, waitMs: number): void;
  /** For a proxy or a private certificate authority. */
  agent?: Agent;
  signal?: AbortSignal;
}

export interface Call {
  method: "GET" | "POST" | "DELETE";
  path: string;
  json?: unknown;
  raw?: Uint8Array | string;
  /** Makes a repeat of a paid call free. */
  idempotencyKey?: string;
  watchToken?: string;
  /** A field that a true reply has, so that some other server's 200 is never taken for an answer. */
  expect: string;
}

const PATIENCE_MS = 600_000;
const OUTAGE_RETRIES = 3;
const FIRST_WAIT_MS = 250;
/** Asking again within seconds will not change these. */
const LASTING = new Set(["corpus_unavailable", "scan_timeout", "parser_stopped"]);

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return typeof body === "object" && body !== null ? (body as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

function refusalOf({ status, headers }: HttpReply, body: Record<string, unknown> | undefined, url: URL): CupelApiError {
  if (status >= 400 && typeof body?.error === "string" && typeof body.detail === "string") {
    return new CupelApiError(status, body.error, body.detail, body);
  }
  const answer = headers.location ? `a redirect to ${headers.location}` : `HTTP ${status}`;
  return new CupelApiError(status, "invalid_reply", `${url.origin} answered with ${answer}, not as Cupel does.`);
}

function retryAfterMs(header: string | undefined): number {
  const wait = /^\d+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - Date.now();
  return Math.max(wait, 0) || 0;
}

const isOutage = ({ status, code }: CupelApiError): boolean =>
  [0, 408, 502, 503, 504].includes(status) && !LASTING.has(code);

function requestOf(
  { method, json, raw, idempotencyKey, watchToken }: Call,
  { apiKey, agent, signal }: ClientOptions,
): HttpRequest {
  const body = json === undefined ? raw : JSON.stringify(json);
  const headers: Record<string, string> = { accept: "application/json" };
  if (body !== undefined) headers["content-type"] = json ? "application/json" : "application/octet-stream";
  if (apiKey) headers["x-api-key"] = apiKey;
  if (idempotencyKey) headers["idempotency-key"] = idempotencyKey;
  if (watchToken) headers["x-watch-token"] = watchToken;
  return { method, headers, body, agent, signal };
}

/** Makes a call. It waits out a rate limit for as long as its patience lasts, and an outage a few times. */
export async function perform<Reply>(call: Call, options: ClientOptions): Promise<Reply> {
  const { patienceMs = PATIENCE_MS, signal } = options;
  const url = new URL(call.path, options.url.endsWith("/") ? options.url : `${options.url}/`);
  const request = requestOf(call, options);
  let waitedMs = 0;
  let outages = 0;
  for (let attempt = 0; ; attempt++) {
    let error: CupelApiError;
    let waitMs = FIRST_WAIT_MS * 2 ** Math.min(attempt, 6);
    try {
      const reply = await send(url, request);
      const body = parseObject(reply.text);
      if (reply.status < 300 && body && call.expect in body) return body as Reply;
      error = refusalOf(reply, body, url);
      waitMs = retryAfterMs(reply.headers["retry-after"]) || waitMs;
    } catch (cause) {
      signal?.throwIfAborted();
      const { code, message } = cause as NodeJS.ErrnoException;
      error = new CupelApiError(0, "unreachable", `${url.origin} could not be reached (${code ?? message}).`);
    }
    const mayPass = error.status === 429 || (isOutage(error) && ++outages <= OUTAGE_RETRIES);
    waitedMs += waitMs;
    if (!mayPass || waitedMs > patienceMs) throw error;
    options.onRetry?.(error, waitMs);
    await sleep(waitMs, undefined, { signal });
  }
}
