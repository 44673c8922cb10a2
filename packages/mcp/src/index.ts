export { LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/sdk/types.js";
export { describeEndpoint, McpDescription } from "./description.ts";
export { McpMessage, McpReply, parseError } from "./messages.ts";
export { allowsHost, allowsOrigin } from "./origins.ts";
export { answer, type RunTool } from "./server.ts";
export { assertFewValues, MESSAGE_BYTES } from "./size.ts";
export type { Tool } from "./tool.ts";
export { TOOLS } from "./tools.ts";
