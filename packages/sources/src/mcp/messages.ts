import { type CupelError, excerpt, unscannable } from "@cupel/contract";
import { z } from "zod";
import { indexJson } from "../json-index.ts";
import { maybe, maybeText } from "../lenient.ts";
import type { ServerEvent } from "./sse.ts";

export type Params = Record<string, unknown>;

/** The members of a result, each as the JSON text that the server wrote. */
export type Result = Map<string, Buffer>;

export interface Refusal {
  /** The HTTP status, which is 200 for most JSON-RPC errors. */
  status: number;
  code?: number;
  message?: string;
}

export type RpcResponse = { result: Result } | Refusal;

/** One way to carry JSON-RPC to a server. */
export interface Channel {
  call(method: string, params: Params): Promise<RpcResponse>;
  notify(method: string): Promise<void>;
}

const Response = z.object({
  id: z.unknown().optional(),
  method: z.undefined().optional(),
  result: maybe(z.object({})),
  error: maybe(z.object({ code: maybe(z.number()), message: maybeText })),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The answer to request `id` that `text` holds. Notifications, the server's own requests and noise hold none. */
export function responseIn(text: string, id: number, status = 200): RpcResponse | undefined {
  if (!text.includes("{")) return undefined;
  const parsed = parseJson(text);
  // Older revisions let a server wrap its answer in a batch.
  const isBatch = Array.isArray(parsed) && parsed.length === 1;
  const { data: message } = Response.safeParse(isBatch ? parsed[0] : parsed);
  if (!message) return undefined;
  const isOurs = message.id === id || message.id === String(id);
  if (message.result && isOurs) {
    const object = isBatch ? text.trim().slice(1, -1) : text;
    return { result: indexJson(Buffer.from(object), "result").inner };
  }
  return message.error && (isOurs || (message.id ?? null) === null) ? { status, ...message.error } : undefined;
}

export const responseOfEvent = ({ event = "message", data }: ServerEvent, id: number): RpcResponse | undefined =>
  event === "message" ? responseIn(data, id) : undefined;

export const member = (result: Result, name: string): unknown => parseJson(result.get(name)?.toString() ?? "");

export const envelope = (method: string, params?: Params, id?: number): string =>
  JSON.stringify({ jsonrpc: "2.0", id, method, params });

export const isLoginWall = (status: number): boolean => status === 401 || status === 402 || status === 403;

export function failureOfRefusal(method: string, { status, code, message }: Refusal): CupelError {
  if (isLoginWall(status)) {
    return unscannable(
      "mcp_login_required",
      `The MCP server wants a login (HTTP ${status}), so its tools could not be read. ` +
        "Get its tools/list reply with your own client and scan that as mcp_tools.",
    );
  }
  const reason = message === undefined ? `HTTP ${status}, no JSON-RPC result` : `error ${code}: "${excerpt(message)}"`;
  return unscannable("mcp_failed", `The URL did not answer ${method} as an MCP server does (${reason}).`);
}
