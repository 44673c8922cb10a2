import { Depth } from "@cupel/contract";
import { failureFor } from "./failures.ts";
import { Components, type JsonSchema, jsonSchemaOf } from "./json-schema.ts";
import { errorStatuses, isPaid, type Operation, pathParameters } from "./operation.ts";

/** The date of the last change to the API, and a letter that tells one day's changes apart. */
export const API_VERSION = "2026-12-25b";

export const SUMMARY =
  "Tells whether a package, repository, agent skill or MCP server is known malware or does something it should " +
  "not, and signs the answer.";

type Fields = Record<string, unknown>;

const JSON_TYPE = "application/json";
const TEXT: JsonSchema = { type: "string" };
const FLAG: JsonSchema = { type: "boolean" };

/** A parameter's name means the same on every route. Any other is text. */
const PARAMETERS: Record<string, JsonSchema> = {
  sha256: { type: "string", pattern: "^(sha256:)?[0-9a-f]{64}$" },
  depth: jsonSchemaOf(Depth),
  limit: { type: "integer", minimum: 0 },
  dry_run: FLAG,
  peek: FLAG,
  purge: FLAG,
  standalone: FLAG,
};

const SECURITY_SCHEMES = {
  apiKey: { type: "apiKey", in: "header", name: "X-API-Key", description: "POST /v1/trial gives a free one." },
  watchToken: { type: "apiKey", in: "header", name: "x-watch-token", description: "Given when the watch is made." },
};

const KEY = { apiKey: [] };
const ANONYMOUS = {};
const SECURITY = {
  key: [KEY],
  "optional-key": [KEY, ANONYMOUS],
  "key-or-payment": [KEY, ANONYMOUS],
  "watch-token": [{ watchToken: [] }, KEY],
};

const header = (name: string, description: string): Fields => ({ name, in: "header", description, schema: TEXT });

const IDEMPOTENCY = header("Idempotency-Key", "A repeat of the request with this key gets the stored reply, free.");
const PAYMENT = [header("PAYMENT-SIGNATURE", "An x402 v2 payment."), header("X-PAYMENT", "An x402 v1 payment.")];

const takesPayment = (operation: Operation): boolean => isPaid(operation) && operation.auth !== "key";

function parametersOf(operation: Operation): Fields[] {
  const { parameters = {}, request } = operation;
  const inPath = pathParameters(operation);
  const named = [...new Set([...inPath, ...Object.keys(parameters)])].map((name) => ({
    name,
    ...(inPath.includes(name) ? { in: "path", required: true } : { in: "query" }),
    description: parameters[name],
    schema: PARAMETERS[name] ?? TEXT,
  }));
  return [
    ...named,
    ...(isPaid(operation) && request ? [IDEMPOTENCY] : []),
    ...(takesPayment(operation) ? PAYMENT : []),
  ];
}

function headersOf(operation: Operation, status: number): Fields {
  const headers: Fields = {};
  const add = (name: string, type: string, description: string): void => {
    headers[name] = { description, schema: { type } };
  };
  if (operation.rate !== "free") add("X-RateLimit-Remaining", "integer", "Requests left in this minute.");
  if (status === 429 || status === 503) add("Retry-After", "integer", "Seconds to wait.");
  if (takesPayment(operation) && status === 402) add("PAYMENT-REQUIRED", "string", "The x402 v2 terms.");
  if (takesPayment(operation) && status === 200) {
    add("PAYMENT-RESPONSE", "string", "The x402 v2 receipt.");
    add("X-PAYMENT-RESPONSE", "string", "The x402 v1 receipt.");
  }
  return headers;
}

const typeName = ({ id }: Operation): string => id.charAt(0).toUpperCase() + id.slice(1);

function requestOf(operation: Operation, components: Components): Fields | undefined {
  if (!operation.request) return undefined;
  const { json, raw = [] } = operation.request;
  const content: Fields = json
    ? { [JSON_TYPE]: { schema: components.refer(json, `${typeName(operation)}Request`) } }
    : {};
  for (const type of raw) content[type] = type.startsWith("text/") ? { schema: TEXT } : {};
  return { required: true, content };
}

function responsesOf(operation: Operation, components: Components): Fields {
  const { response, otherResponses = {}, request } = operation;
  const responses: Fields = {};
  const add = (status: number, description: string, content?: Fields): void => {
    responses[status] = { description, headers: headersOf(operation, status), content };
  };
  const json = (...named: Parameters<Components["refer"]>): Fields => ({
    [JSON_TYPE]: { schema: components.refer(...named) },
  });
  const text = response.type ? { [response.type.replace(/;.*/, "")]: { schema: TEXT } } : undefined;

  const reply = `${typeName(operation)}Reply`;
  add(response.status ?? 200, operation.summary, response.schema ? json(response.schema, reply) : text);
  for (const status of errorStatuses(operation)) {
    const { description, schema, name } = failureFor(status);
    // A route that answers a body with text refuses that body with text too.
    add(status, description, { ...json(schema, name), ...(request && text) });
  }
  for (const [code, schema] of Object.entries(otherResponses)) {
    const status = Number(code);
    const description = status < 400 ? operation.summary : failureFor(status).description;
    if (schema) add(status, description, json(schema, reply + code));
    else add(status, "Accepted, with no body.");
  }
  return responses;
}

/** The OpenAPI 3.1 file. Its schemas are the ones that the routes name. */
export function openApiDocument(operations: readonly Operation[], baseUrl: string): Fields {
  const components = new Components();
  const paths: Record<string, Fields> = {};
  for (const operation of operations) {
    const { id, path, method, summary, description, auth } = operation;
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        operationId: id,
        summary,
        description,
        security: auth ? SECURITY[auth] : [],
        parameters: parametersOf(operation),
        requestBody: requestOf(operation, components),
        responses: responsesOf(operation, components),
      },
    };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Cupel",
      version: API_VERSION,
      description: `${SUMMARY} Replies may gain fields, and lists of values may gain members.`,
      license: { name: "Apache-2.0", identifier: "Apache-2.0" },
    },
    servers: [{ url: baseUrl }],
    paths,
    components: { schemas: components.render(), securitySchemes: SECURITY_SCHEMES },
  };
}
