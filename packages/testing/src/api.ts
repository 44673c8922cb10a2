export interface Answer<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed when it is JSON, else the text. */
  body: Body;
}

export interface RequestOptions {
  key?: string;
  headers?: Record<string, string>;
}

export interface Api {
  url: string;
  get<Body>(path: string, options?: RequestOptions): Promise<Answer<Body>>;
  /** A string or bytes go as they are; anything else as JSON. */
  post<Body>(path: string, body?: unknown, options?: RequestOptions): Promise<Answer<Body>>;
  delete<Body>(path: string, options?: RequestOptions): Promise<Answer<Body>>;
}

export function apiAt(url: string): Api {
  async function request<Body>(
    method: string,
    path: string,
    body: unknown,
    { key, headers }: RequestOptions = {},
  ): Promise<Answer<Body>> {
    const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      redirect: "manual",
      body: raw ? body : JSON.stringify(body),
      headers: { ...(!raw && { "content-type": "application/json" }), ...(key && { "x-api-key": key }), ...headers },
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: json ? JSON.parse(text) : text };
  }
  return {
    url,
    get: (path, options) => request("GET", path, undefined, options),
    post: (path, body, options) => request("POST", path, body, options),
    delete: (path, options) => request("DELETE", path, undefined, options),
  };
}
