import { WaysToPay } from "@cupel/contract";
import { z } from "zod";
import { API_VERSION, SUMMARY } from "./openapi.ts";
import { isPaid, type Operation } from "./operation.ts";

const Strings = z.array(z.string());

/** An A2A 1.0 card, with what an agent needs to call and pay the service added. */
export const AgentCard = z.object({
  name: z.string(),
  description: z.string(),
  version: z.string(),
  supportedInterfaces: z.array(z.object({ url: z.string(), protocolBinding: z.string(), protocolVersion: z.string() })),
  capabilities: z.object({ streaming: z.boolean(), pushNotifications: z.boolean() }),
  defaultInputModes: Strings,
  defaultOutputModes: Strings,
  skills: z.array(z.object({ id: z.string(), name: z.string(), description: z.string(), tags: Strings })),
  securitySchemes: z.record(z.string(), z.looseObject({})),
  documentationUrl: z.string(),
  endpoints: z.array(
    z.object({ method: z.string(), url: z.string(), summary: z.string(), auth: z.string(), paid: z.boolean() }),
  ),
  mcp: z.object({ url: z.string(), tools: z.array(z.object({ name: z.string(), cost: z.string() })) }),
  costs: z.object({ credits_per_verdict: z.int(), credits_per_watch: z.int(), note: z.string() }),
  ways_to_pay: WaysToPay.shape.ways,
  payment: WaysToPay.omit({ ways: true }).optional().describe("Prices and terms, while the service takes money."),
});
export type AgentCard = z.infer<typeof AgentCard>;

export interface CardFacts {
  baseUrl: string;
  version: string;
  operations: readonly Operation[];
  mcpVersion: string;
  tools: readonly { name: string; title: string; description: string; metered: boolean }[];
  waysToPay: WaysToPay;
}

export function agentCard({ baseUrl, version, operations, mcpVersion, tools, waysToPay }: CardFacts): AgentCard {
  const { ways, ...payment } = waysToPay;
  const mcpUrl = `${baseUrl}/mcp`;
  return {
    name: "Cupel",
    description: SUMMARY,
    version,
    // A2A's own bindings would promise methods that this service lacks, so these are named by URI.
    supportedInterfaces: [
      { url: mcpUrl, protocolBinding: "https://modelcontextprotocol.io", protocolVersion: mcpVersion },
      { url: baseUrl, protocolBinding: `${baseUrl}/openapi.json`, protocolVersion: API_VERSION },
    ],
    capabilities: { streaming: false, pushNotifications: false },
    defaultInputModes: ["application/json", "text/plain"],
    defaultOutputModes: ["application/json", "text/plain"],
    skills: tools.map(({ name, title, description, metered }) => ({
      id: name,
      name: title,
      description,
      tags: ["security", metered ? "metered" : "free"],
    })),
    securitySchemes: { apiKey: { apiKeySecurityScheme: { location: "header", name: "X-API-Key" } } },
    documentationUrl: `${baseUrl}/openapi.json`,
    endpoints: operations.map((operation) => ({
      method: operation.method,
      url: baseUrl + operation.path,
      summary: operation.summary,
      auth: operation.auth ?? "none",
      paid: isPaid(operation),
    })),
    mcp: {
      url: mcpUrl,
      tools: tools.map(({ name, metered }) => ({ name, cost: metered ? "1 credit a verdict" : "free" })),
    },
    costs: { credits_per_verdict: 1, credits_per_watch: 1, note: "An error is never billed." },
    ways_to_pay: ways,
    ...((payment.x402.enabled || payment.cards.enabled) && { payment }),
  };
}
