import { SUMMARY } from "@cupel/discovery";
import { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { LISTED_TOOLS } from "./listing.ts";
import { SERVER_INFO } from "./server.ts";

export const McpDescription = z.object({
  name: z.string(),
  title: z.string(),
  version: z.string(),
  description: z.string(),
  url: z.string(),
  transport: z.literal("streamable-http"),
  protocol_versions: z.array(z.string()),
  usage: z.string(),
  tools: z
    .array(z.looseObject({ name: z.string(), description: z.string().optional() }))
    .describe("As tools/list gives them."),
});

/** What a GET of the endpoint answers. */
export const describeEndpoint = (baseUrl: string): z.infer<typeof McpDescription> => ({
  ...SERVER_INFO,
  description: SUMMARY,
  url: `${baseUrl}/mcp`,
  transport: "streamable-http",
  protocol_versions: SUPPORTED_PROTOCOL_VERSIONS,
  usage: "POST one JSON-RPC message a request; there are no sessions. Metered tools read the X-API-Key header.",
  tools: LISTED_TOOLS,
});
