import { CupelError, ErrorBody, excerpt, messageOf, tooLarge } from "@cupel/contract";
import {
  allowsHost,
  allowsOrigin,
  answer,
  assertFewValues,
  describeEndpoint,
  McpDescription,
  McpMessage,
  McpReply,
  MESSAGE_BYTES,
  parseError,
  type RunTool,
} from "@cupel/mcp";
import { z } from "zod";
import type { Gateway } from "../gateway.ts";
import { Call, type Caller } from "../http/call.ts";
import { errorBody, publicError } from "../http/errors.ts";
import { asUtf8, parseJson, validate } from "../http/json.ts";
import { admit } from "../http/serve-route.ts";
import type { Route } from "../route.ts";

function assertWelcome({ header }: Caller, { settings }: Gateway): void {
  const [origin, host = ""] = [header("origin"), header("host")];
  if (origin !== undefined && !allowsOrigin(origin, settings)) {
    const detail = `Pages from ${excerpt(origin)} may not call this endpoint. CUPEL_MCP_ORIGINS lists those that may.`;
    throw new CupelError(403, "origin_not_allowed", detail);
  }
  if (!allowsHost(host, settings)) {
    const detail = `This service does not go by the name ${excerpt(host)}. Use localhost, or set CUPEL_BASE_URL.`;
    throw new CupelError(403, "host_not_allowed", detail);
  }
}

const paymentRequired = (): CupelError =>
  new CupelError(
    402,
    "payment_required",
    "This tool needs a key with credits in the X-API-Key header of the MCP connection. Payments are not taken over MCP.",
  );

function toolError(thrown: unknown, { log, payments }: Gateway): ErrorBody {
  const error = publicError(thrown, log);
  return { ...errorBody(error), ...(error.status === 402 && { ways_to_pay: payments.waysToPay().ways }) };
}

/** No other header reaches a route, so a payment cannot. */
const PASSED_ON = ["idempotency-key", "content-length"];

/** Runs tools as their routes, on the meter of the POST that carried them. */
function toolRunner(routes: Route[], connection: Caller, gateway: Gateway): RunTool {
  const header: Caller["header"] = (name) => (PASSED_ON.includes(name) ? connection.header(name) : undefined);
  const caller = { ...connection, header };

  return async (tool, args) => {
    try {
      if (tool.metered && caller.secret === undefined) throw paymentRequired();
      const { route: routeId, params = {}, body = {} } = tool.request(validate(tool.input, args));
      const route = routes.find(({ id }) => id === routeId);
      if (!route) throw new Error(`The tool ${tool.name} names no route.`);
      const read = async (limit: number): Promise<Buffer> => withinLimit(Buffer.from(JSON.stringify(body)), limit);
      const call = new Call(caller, { routeId, params, query: new URLSearchParams(), read });
      await admit(call, route);
      return { body: (await route.handle(call, gateway)).body as object };
    } catch (thrown) {
      return { error: toolError(thrown, gateway) };
    }
  };
}

function withinLimit(bytes: Buffer, limit: number): Buffer {
  if (bytes.length <= limit) return bytes;
  throw tooLarge(`The arguments are over this tool's limit of ${Math.floor(limit / 1024)} KiB.`);
}

const ENDPOINT = {
  path: "/mcp",
  allowsOrigin: (origin: string, { settings }: Gateway): boolean => allowsOrigin(origin, settings),
};

const postRoute = (routes: Route[]): Route => ({
  ...ENDPOINT,
  id: "mcp",
  method: "POST",
  summary: "The MCP server: stateless Streamable HTTP",
  description: "A tool call is billed and limited as its route is. Metered tools need the key; the others do not.",
  rate: "standard",
  auth: "optional-key",
  request: { json: McpMessage },
  response: { schema: McpReply },
  otherResponses: { 202: null, 400: z.union([McpReply, ErrorBody]) },
  errors: [403],
  async handle(call, gateway) {
    const { caller } = call;
    assertWelcome(caller, gateway);
    const bytes = await call.bytes(MESSAGE_BYTES);
    let message: unknown;
    try {
      const text = asUtf8(bytes);
      assertFewValues(text);
      message = parseJson(text);
    } catch (error) {
      if (error instanceof CupelError && error.status === 413) throw error;
      return parseError(messageOf(error));
    }
    return answer(message, caller.header("mcp-protocol-version"), toolRunner(routes, caller, gateway));
  },
});

const getRoute: Route = {
  ...ENDPOINT,
  id: "describeMcp",
  method: "GET",
  summary: "A description of the MCP server, with its tools",
  description: "There is no event stream, so a request that accepts one gets 405.",
  rate: "free",
  response: { schema: McpDescription },
  errors: [403, 405],
  async handle({ caller }, gateway) {
    assertWelcome(caller, gateway);
    // Given anything but a 405, a client that wants a stream asks again every second.
    if (/text\/event-stream/i.test(caller.header("accept") ?? "")) {
      const detail = "This server has no event stream. POST each JSON-RPC message.";
      throw new CupelError(405, "method_not_allowed", detail, {}, { Allow: "POST" });
    }
    return { body: describeEndpoint(gateway.settings.baseUrl) };
  },
};

/** The endpoint whose tools stand for some of `routes`. */
export const mcpRoutes = (routes: Route[]): Route[] => [postRoute(routes), getRoute];
