import { apiKey, knownKeys, lastSpend } from "./session.ts";

export class ApiError extends Error {
  constructor(
    /** 0 when no reply came. */
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly body: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}

export interface ApiOptions {
  method?: "GET" | "POST" | "DELETE";
  /** A file or a string goes as it is; anything else as JSON. */
  body?: unknown;
  /** By default, this tab's. */
  key?: string;
  headers?: Record<string, string>;
  waitSeconds?: number;
}

export const serviceUrl = (): string => new URL(".", location.href).href.slice(0, -1);

export const encodeBody = (body: unknown): string | Blob | undefined =>
  body === undefined || typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);

/** A scan has a minute, and an upload gets a second more for every 100 kB. */
const patienceFor = (body: string | Blob | undefined): number =>
  body === undefined ? 15 : 75 + new Blob([body]).size / 100_000;

/** Calls the public API. Paths are relative, so the page also works below a proxy's prefix. */
export async function api<T>(path: string, options: ApiOptions = {}): Promise<T> {
  const body = encodeBody(options.body);
  const { key = apiKey.value, method = body === undefined ? "GET" : "POST", waitSeconds = patienceFor(body) } = options;
  const headers = { ...options.headers, ...(key && { "X-API-Key": encodeURIComponent(key) }) };
  const signal = AbortSignal.timeout(Math.ceil(waitSeconds * 1000));
  const response = await fetch(path, { method, body, headers, signal }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (method !== "GET") lastSpend.set(String(Date.now()));
  // A reply that was cut, or is a proxy's own, says as little as none.
  if (!response || reply === undefined) throw new ApiError(0, signal.aborted ? "no_answer" : "unreachable", "");
  if (response.ok) return reply as T;
  throw new ApiError(response.status, reply?.error ?? "unreadable", reply?.detail ?? "", reply ?? {});
}

export interface Owned<T> {
  value: T;
  key: string;
}

/** Reads what belongs to one of this browser's keys, and says which. */
export async function readOwned<T>(path: string): Promise<Owned<T>> {
  let refusal: unknown;
  for (const key of knownKeys()) {
    try {
      return { value: await api<T>(path, { key }), key };
    } catch (error) {
      if (!(error instanceof ApiError) || ![401, 404].includes(error.status)) throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new ApiError(401, "api_key_required", "");
}
