import { AgentCard, agentCard, openApiDocument, securityTxt } from "@cupel/discovery";
import { LATEST_PROTOCOL_VERSION, TOOLS } from "@cupel/mcp";
import { VERSION } from "@cupel/runtime";
import { z } from "zod";
import type { Route } from "../route.ts";

const securityRoute: Route = {
  id: "securityTxt",
  method: "GET",
  path: "/.well-known/security.txt",
  summary: "Where to report a vulnerability",
  rate: "free",
  response: { type: "text/plain" },
  handle: async (_call, { settings }) => ({ body: securityTxt(settings) }),
};

/** `routes`, and after them the routes that describe the whole API, themselves included. */
export function withDiscovery(routes: Route[]): Route[] {
  let openApi: string | undefined;
  const openApiRoute: Route = {
    id: "openApi",
    method: "GET",
    path: "/openapi.json",
    summary: "The OpenAPI 3.1 description of this API",
    rate: "free",
    response: { schema: z.looseObject({ openapi: z.string() }) },
    async handle(_call, { settings }) {
      openApi ??= JSON.stringify(openApiDocument(operations, settings.baseUrl));
      return { body: openApi };
    },
  };

  const cardRoute: Route = {
    id: "agentCard",
    method: "GET",
    path: "/.well-known/agent-card",
    summary: "The endpoints, MCP tools, costs and ways to pay",
    rate: "free",
    response: { schema: AgentCard },
    async handle(_call, { settings: { baseUrl }, payments }) {
      const mcp = { tools: TOOLS, mcpVersion: LATEST_PROTOCOL_VERSION };
      return { body: agentCard({ baseUrl, version: VERSION, operations, ...mcp, waysToPay: payments.waysToPay() }) };
    },
  };
  const a2aCardRoute: Route = {
    ...cardRoute,
    id: "agentCardJson",
    path: "/.well-known/agent-card.json",
    summary: "The agent card, at the path that A2A gives it",
  };

  const operations = [...routes, openApiRoute, cardRoute, a2aCardRoute, securityRoute];
  return operations;
}
