import type { Rate } from "@cupel/limits";
import type { z } from "zod";
import type { Gateway } from "./gateway.ts";
import type { Call } from "./http/call.ts";

export interface Reply {
  /** Sent as JSON, unless it is a string or the route's response has another `type`. */
  body: unknown;
  /** By default, the status of the route's response. */
  status?: number;
  headers?: Record<string, string>;
}

/**
 * One operation of the API. The router and the OpenAPI file are made from these, and an MCP tool calls its
 * route's `handle`. Before `handle` runs, the router has counted the request against `rate` and, for `auth: "key"`,
 * refused a missing or invalid key. The body is read only when `handle` asks for it. To fail, throw a `CupelError`.
 */
export interface Route {
  id: string;
  method: "GET" | "POST" | "DELETE";
  /** With `{name}` for a parameter. */
  path: string;
  summary: string;
  description?: string;
  rate: Rate | "free";
  /** Routes without it are free, and may be read from any origin unless `sameOrigin` is set. */
  auth?: "key" | "key-or-payment" | "watch-token";
  sameOrigin?: true;
  /** Descriptions of the path and query parameters, by name. */
  parameters?: Record<string, string>;
  request?: {
    json?: z.ZodType;
    /** Media types of a body that is taken as it is. */
    raw?: string[];
  };
  response: { status?: number; schema?: z.ZodType; type?: string };
  /** Further ways to succeed, by status. */
  otherResponses?: Record<number, z.ZodType>;
  /** Statuses that this route can fail with, beyond those that follow from `rate`, `auth` and `request`. */
  errors?: number[];
  handle(call: Call, gateway: Gateway): Promise<Reply>;
}
