// MCP servers built with the official SDKs, one for each way of speaking the protocol. They use https, as targets must.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, Server as StatelessServer } from "@modelcontextprotocol/server";
import { type Handler, type StandIn, send, startStandIn } from "./tls.ts";

/** `json` and `sse` keep no session; `stateless` is revision 2026-07-28 alone, which has no `initialize`. */
export const MCP_FLAVOURS = ["json", "sse", "session", "legacy", "stateless"] as const;

export interface McpTool {
  name: string;
  inputSchema: { type: "object"; [key: string]: unknown };
  [key: string]: unknown;
}

export interface McpOptions {
  /** Read at each request, so a test may change it. Without it, the server has no tools capability. */
  tools?: McpTool[];
  instructions?: string;
  flavour?: (typeof MCP_FLAVOURS)[number];
  pageSize?: number;
  /** Every page names another. */
  endless?: boolean;
  /** Answers everything with OAuth's 401. */
  login?: boolean;
}

export interface McpServer extends StandIn {
  /** The target's ref. */
  endpoint: string;
  /** The JSON-RPC methods received, in order. */
  methods: string[];
  /** The open sessions. Clear it to expire them. */
  sessions: Map<string, unknown>;
}

type Route = (...request: [...Parameters<Handler>, body: unknown]) => Promise<unknown>;

const INFO = { name: "stand-in", version: "1.0.0" };

function page({ tools = [], pageSize = tools.length, endless }: McpOptions, cursor: string | undefined) {
  const start = Number(cursor ?? 0);
  const end = start + pageSize;
  return { tools: tools.slice(start, end), ...((endless || end < tools.length) && { nextCursor: String(end) }) };
}

const settingsOf = ({ tools, instructions }: McpOptions) => ({
  capabilities: tools ? { tools: {} } : {},
  instructions,
});

function sdkServer(options: McpOptions): Server {
  const server = new Server(INFO, settingsOf(options));
  if (options.tools) server.setRequestHandler(ListToolsRequestSchema, ({ params }) => page(options, params?.cursor));
  return server;
}

function streamableRoute(options: McpOptions, sessions: Map<string, StreamableHTTPServerTransport>): Route {
  return async (request, response, _, body) => {
    const id = request.headers["mcp-session-id"];
    if (typeof id === "string") {
      const known = sessions.get(id);
      return known ? known.handleRequest(request, response, body) : send(response, 404, "Session not found");
    }
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: options.flavour === "session" ? randomUUID : undefined,
      enableJsonResponse: options.flavour === "json",
      onsessioninitialized: (started) => void sessions.set(started, transport),
      onsessionclosed: (ended) => void sessions.delete(ended),
    });
    await sdkServer(options).connect(transport);
    return transport.handleRequest(request, response, body);
  };
}

function legacyRoute(options: McpOptions, sessions: Map<string, SSEServerTransport>): Route {
  return async (request, response, url, body) => {
    if (request.method === "GET") {
      const transport = new SSEServerTransport("/messages", response);
      sessions.set(transport.sessionId, transport);
      response.once("close", () => sessions.delete(transport.sessionId));
      return sdkServer(options).connect(transport);
    }
    const transport = sessions.get(url.searchParams.get("sessionId") ?? "");
    return transport ? transport.handlePostMessage(request, response, body) : send(response, 405, "Method Not Allowed");
  };
}

const headersOf = ({ headers }: IncomingMessage) =>
  Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);

function statelessRoute(options: McpOptions): Route {
  const create = () => {
    const server = new StatelessServer(INFO, settingsOf(options));
    if (options.tools) server.setRequestHandler("tools/list", ({ params }) => page(options, params?.cursor));
    return server;
  };
  const handler = createMcpHandler(create, { legacy: "reject" });
  return async (request, response, url, body) => {
    const init = { method: request.method, headers: headersOf(request), body: JSON.stringify(body) };
    const reply = await handler.fetch(new Request(url, init));
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    return reply.body ? Readable.from(reply.body).pipe(response) : response.end();
  };
}

export async function startMcpServer(options: McpOptions): Promise<McpServer> {
  const methods: string[] = [];
  const sessions = new Map();
  const routes = { legacy: legacyRoute, stateless: statelessRoute };
  const { flavour } = options;
  const route = (flavour === "legacy" || flavour === "stateless" ? routes[flavour] : streamableRoute)(
    options,
    sessions,
  );

  const server = await startStandIn(
    async (request, response, url) => {
      if (options.login) {
        const challenge = `Bearer resource_metadata="${url.origin}/.well-known/oauth-protected-resource"`;
        return send(response, 401, { error: "invalid_token" }, { "www-authenticate": challenge });
      }
      const body = request.method === "POST" ? ((await json(request)) as { method: string }) : undefined;
      if (body) methods.push(body.method);
      return route(request, response, url, body);
    },
    { tls: true },
  );
  return { ...server, endpoint: `${server.url}/mcp`, methods, sessions };
}
