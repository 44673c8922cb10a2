import { apiKey, lastSpend } from "./session.ts";

export class ApiError extends Error {
  constructor(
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
  /** By default, the saved one. */
  key?: string;
}

/** Calls the public API. Paths are relative, so the page also works below a proxy's prefix. */
export async function api<T>(
  path: string,
  { body, key = apiKey.value, method = body === undefined ? "GET" : "POST" }: ApiOptions = {},
): Promise<T> {
  const raw = body === undefined || typeof body === "string" || body instanceof Blob;
  const response = await fetch(path, {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: key ? { "X-API-Key": encodeURIComponent(key) } : {},
  }).catch(() => {
    throw new ApiError(0, "unreachable", "The service could not be reached. Check your connection and try again.");
  });
  const reply = await response.json().catch(() => undefined);
  if (method !== "GET") lastSpend.set(String(Date.now()));
  if (response.ok && reply !== undefined) return reply as T;
  const detail = reply?.detail ?? `The service gave an answer that could not be read (status ${response.status}).`;
  throw new ApiError(response.status, reply?.error ?? "unreadable", detail, reply);
}
