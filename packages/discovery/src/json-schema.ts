import * as contract from "@cupel/contract";
import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const COMPONENTS = "#/components/schemas/";

const OPTIONS = {
  // The input side leaves objects open, as it must for replies too: a later release may add fields.
  io: "input",
  override({ jsonSchema }: { jsonSchema: JsonSchema }): void {
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  },
} as const;

const bare = ({ $schema: _dialect, $id: _id, ...schema }: JsonSchema): JsonSchema => schema;

/** A schema that stands alone, with no references. */
export const jsonSchemaOf = (schema: z.ZodType): JsonSchema => bare(z.toJSONSchema(schema, OPTIONS));

function referencesIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    key === "$ref" && typeof item === "string" ? item.slice(COMPONENTS.length) : referencesIn(item),
  );
}

/** The named schemas of one OpenAPI file. Those of the contract package keep the names that they are exported by. */
export class Components {
  private readonly names = z.registry<{ id: string }>();
  private readonly used = new Set<string>();

  constructor() {
    for (const [id, schema] of Object.entries(contract)) {
      if (schema instanceof z.ZodType && !this.names.has(schema)) this.names.add(schema, { id });
    }
  }

  /** A reference to the schema, which is called `name` unless it has a name already. */
  refer(schema: z.ZodType, name: string): JsonSchema {
    if (!this.names.has(schema)) this.names.add(schema, { id: name });
    const id = this.names.get(schema)?.id ?? name;
    this.used.add(id);
    return { $ref: COMPONENTS + id };
  }

  /** The schemas that were referred to, and those that they refer to. */
  render(): Record<string, JsonSchema> {
    const { schemas } = z.toJSONSchema(this.names, { ...OPTIONS, uri: (id) => COMPONENTS + id });
    const reached = new Set(this.used);
    for (const id of reached) for (const next of referencesIn(schemas[id])) reached.add(next);
    return Object.fromEntries([...reached].sort().map((id) => [id, bare(schemas[id] ?? {})]));
  }
}
