import { ErrorBody } from "@cupel/contract";
import { jsonSchemaOf } from "@cupel/discovery";
import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import type { Tool } from "./tool.ts";
import { TOOLS } from "./tools.ts";

const list = ({ name, title, description, effect, input, output }: Tool): ListedTool => ({
  name,
  title,
  description,
  inputSchema: jsonSchemaOf(input) as ListedTool["inputSchema"],
  // Clients hold a failed call's `structuredContent` to this schema too.
  outputSchema: { type: "object", anyOf: [jsonSchemaOf(output), jsonSchemaOf(ErrorBody)] },
  annotations: {
    title,
    readOnlyHint: effect === "none",
    destructiveHint: false,
    idempotentHint: effect === "none",
    openWorldHint: effect === "writes-and-fetches",
  },
});

/** The answer to `tools/list`. */
export const LISTED_TOOLS: ListedTool[] = TOOLS.map(list);
