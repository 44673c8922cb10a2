import type { CupelError } from "@cupel/contract";
import type { Operation } from "@cupel/discovery";
import type { Rate } from "@cupel/rate-limits";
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
export interface Route extends Operation {
  rate: Rate | "free";
  /** For a route that the pages of some other origins may call. */
  allowsOrigin?(origin: string, gateway: Gateway): boolean;
  /** The body of an error, for a route that does not answer in JSON. */
  refusal?(error: CupelError): string;
  handle(call: Call, gateway: Gateway): Promise<Reply>;
}
