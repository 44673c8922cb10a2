import { excerpt } from "@cupel/contract";
import {
  CallToolRequestSchema,
  ErrorCode,
  InitializeRequestSchema,
  isJSONRPCRequest,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  ListToolsRequestSchema,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

const Id = z.union([z.string(), z.int()]);

export const McpMessage = z
  .looseObject({
    jsonrpc: z.literal("2.0"),
    id: Id.optional().describe("Left out of a notification."),
    method: z.string().describe("`initialize`, `ping`, `tools/list` or `tools/call`."),
    params: z.looseObject({}).optional(),
  })
  .describe("One JSON-RPC message. A batch is refused.");

export const McpReply = z.object({
  jsonrpc: z.literal("2.0"),
  id: Id.nullable(),
  result: z.looseObject({}).optional(),
  error: z.looseObject({ code: z.int(), message: z.string() }).optional(),
});
export type McpReply = z.infer<typeof McpReply>;

/** The HTTP answer to one POST. */
export interface Answer {
  status: number;
  body: McpReply | undefined;
}

const refusal = (status: number, code: ErrorCode, message: string, id: RequestId | null = null): Answer => ({
  status,
  body: { jsonrpc: "2.0", id, error: { code, message } },
});

export const parseError = (message: string): Answer => refusal(400, ErrorCode.ParseError, message);

const PARAMS = new Map<string, z.ZodType>([
  ["initialize", InitializeRequestSchema],
  ["tools/list", ListToolsRequestSchema],
  ["tools/call", CallToolRequestSchema],
]);

/** Nothing is kept about a client, so one that does not introduce itself is as welcome as any. */
const ANY_CLIENT = { protocolVersion: "", capabilities: {}, clientInfo: { name: "", version: "" } };

function withUsableParams(request: JSONRPCRequest): JSONRPCRequest {
  // A server without the tasks capability answers a request for a task as an ordinary one.
  const { task: _task, ...params } = request.params ?? {};
  if (request.method === "tools/call") params.arguments ??= {};
  return { ...request, params: request.method === "initialize" ? { ...ANY_CLIENT, ...params } : params };
}

/** The request for the server to handle, or else the answer that the message gets at once. */
export function screen(message: unknown, protocolVersion: string | undefined): JSONRPCRequest | Answer {
  if (Array.isArray(message)) {
    return refusal(400, ErrorCode.InvalidRequest, "Batches are not supported. Send one message a request.");
  }
  if (!JSONRPCMessageSchema.safeParse(message).success) {
    const shape = '{ "jsonrpc": "2.0", "id": 1, "method": "tools/list", "params": {} }';
    return refusal(400, ErrorCode.InvalidRequest, `The body is not a JSON-RPC message, such as ${shape}.`);
  }
  const request = isJSONRPCRequest(message) ? withUsableParams(message) : undefined;
  // The codes of later revisions would claim support for them; this one makes their clients fall back.
  if (protocolVersion && request?.method !== "initialize" && !SUPPORTED_PROTOCOL_VERSIONS.includes(protocolVersion)) {
    const supported = SUPPORTED_PROTOCOL_VERSIONS.join(", ");
    const detail = `MCP-Protocol-Version ${excerpt(protocolVersion)} is not supported. Use one of ${supported}.`;
    return refusal(400, ErrorCode.InvalidRequest, detail, request?.id);
  }
  if (!request) return { status: 202, body: undefined };

  // The SDK would call these internal errors.
  const fault = PARAMS.get(request.method)?.safeParse(request).error?.issues[0];
  if (!fault) return request;
  return refusal(200, ErrorCode.InvalidParams, excerpt(`${fault.path.join(".")}: ${fault.message}`, 300), request.id);
}
