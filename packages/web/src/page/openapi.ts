// Reads the service's OpenAPI file.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  summary?: string;
  description?: string;
  /** Each entry is enough by itself, and an empty one asks for nothing. */
  security?: object[];
  parameters?: { name: string; in: string; description?: string }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
}

/** Follows a local `$ref`, of a schema or of anything else in the document. */
export function resolve<T extends object>(document: OpenApi, value: T): T {
  if (!("$ref" in value) || typeof value.$ref !== "string") return value;
  const steps = value.$ref.split("/").slice(1);
  return { ...steps.reduce<object>((at, step) => Reflect.get(at, step) ?? {}, document), ...value, $ref: undefined };
}

export function typeName(document: OpenApi, given: Schema): string {
  const schema = resolve(document, given);
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.anyOf) return schema.anyOf.map((option) => typeName(document, option)).join(" | ");
  return schema.items ? `list of ${typeName(document, schema.items)}` : [schema.type ?? "any"].flat().join(" | ");
}

/** The object that a schema is, lists or may be. */
export function objectIn(document: OpenApi, given: Schema): Schema | undefined {
  const schema = resolve(document, given);
  if (schema.properties) return schema;
  return [schema.items ?? [], schema.anyOf ?? []]
    .flat()
    .map((inner) => objectIn(document, inner))
    .find(Boolean);
}

export function needsOf({ security = [] }: Operation): "key" | "optional" | "none" {
  if (security.length === 0) return "none";
  return security.some((way) => Object.keys(way).length === 0) ? "optional" : "key";
}

const json = (body: object): string => `-d '${JSON.stringify(body)}'`;
const target = (ref: string): object => ({ type: "npm_package", ref });
const LOCKFILE = "--data-binary @package-lock.json";

/** By path. Any other route that takes a body takes a lockfile. */
const BODIES: Record<string, string> = {
  "/v1/scan": json({ target: target("esbuild@0.28.2") }),
  "/v1/scan/archive": "--data-binary @project.tar.gz",
  "/v1/compare": json({ base: target("esbuild@0.28.1"), head: target("esbuild@0.28.2") }),
  "/v1/lockfile/diff": json({ base: "flask==3.0.0", head: "flask==3.1.0" }),
  "/v1/verify": json({ attestation: "eyJ…" }),
  "/v1/credits/topup": json({ bundle: "starter" }),
  "/v1/credits/checkout": json({ bundle: "starter" }),
  "/v1/credits/claim": json({ claim_secret: "…" }),
  "/v1/credits/stripe-webhook": "-H 'Stripe-Signature: …' --data-binary @event.json",
  "/-/npm/v1/security/advisories/bulk": json({ chalk: ["5.6.1"] }),
  "/-/npm/v1/security/audits": json({ dependencies: { chalk: { version: "5.6.1" } } }),
  "/-/npm/v1/security/audits/quick": json({ dependencies: { chalk: { version: "5.6.1" } } }),
  "/mcp": `-H 'Content-Type: application/json' ${json({ jsonrpc: "2.0", id: 1, method: "tools/list" })}`,
};

export function exampleOf(base: string, method: string, path: string, operation: Operation): string {
  const address = base + path.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  return [
    `curl -s ${method === "get" ? "" : `-X ${method.toUpperCase()} `}${address}`,
    needsOf(operation) !== "none" && '-H "X-API-Key: $CUPEL_API_KEY"',
    operation.requestBody && (BODIES[path] ?? LOCKFILE),
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}
