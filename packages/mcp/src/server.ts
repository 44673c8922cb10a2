import { type ErrorBody, excerpt } from "@cupel/contract";
import { VERSION } from "@cupel/runtime/version";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type JSONRPCRequest,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { LISTED_TOOLS } from "./listing.ts";
import { type Answer, type McpReply, screen } from "./messages.ts";
import { failureResult, successResult } from "./results.ts";
import type { Tool } from "./tool.ts";
import { INSTRUCTIONS, TOOLS } from "./tools.ts";

export const SERVER_INFO = { name: "cupel", title: "Cupel", version: VERSION };

/** Runs a tool's route, and gives the body that HTTP would have sent. It does not throw. */
export type RunTool = (tool: Tool, args: Record<string, unknown>) => Promise<{ body: object } | { error: ErrorBody }>;

// A server is made for each request, and would otherwise build a validator of its own every time.
const OPTIONS = {
  capabilities: { tools: {} },
  instructions: INSTRUCTIONS,
  jsonSchemaValidator: new AjvJsonSchemaValidator(),
};

async function callTool(name: string, given: Record<string, unknown>, run: RunTool): Promise<CallToolResult> {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${excerpt(name)}". tools/list names them.`);
  // Models that must fill in every argument send null for those that they mean to leave out.
  const outcome = await run(tool, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
  return "error" in outcome ? failureResult(tool, outcome.error) : successResult(tool, outcome.body);
}

/**
 * One request in, one reply out. The SDK's HTTP transport is not used, as it refuses a client that does not accept
 * event streams, takes batches, and would read the body outside the gateway's limits.
 */
async function exchange(server: Server, request: JSONRPCRequest): Promise<McpReply> {
  const transport: Transport = { start: async () => {}, send: async () => {}, close: async () => {} };
  const reply = new Promise<McpReply>((resolve) => {
    transport.send = async (message) => resolve(message as McpReply);
  });
  await server.connect(transport);
  transport.onmessage?.(request);
  return reply;
}

/** Answers the parsed body of one POST. Nothing is kept from one to the next. */
export async function answer(message: unknown, protocolVersion: string | undefined, run: RunTool): Promise<Answer> {
  const request = screen(message, protocolVersion);
  if ("status" in request) return request;
  const server = new Server(SERVER_INFO, OPTIONS);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: LISTED_TOOLS }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => callTool(params.name, params.arguments ?? {}, run));
  return { status: 200, body: await exchange(server, request) };
}
