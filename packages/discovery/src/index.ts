export { AgentCard, agentCard } from "./agent-card.ts";
export { type JsonSchema, jsonSchemaOf } from "./json-schema.ts";
export { API_VERSION, openApiDocument, SUMMARY } from "./openapi.ts";
export type { Operation } from "./operation.ts";
export { securityTxt } from "./security-txt.ts";
