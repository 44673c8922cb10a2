import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { useLoad } from "../hooks.ts";
import { Card, Outcome, Page } from "../parts/basics.tsx";

interface Schema {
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

interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  summary?: string;
  description?: string;
  parameters?: { name: string; in: string; description?: string }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

interface OpenApi {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
}

/** Follows a local `$ref`, of a schema or of anything else in the document. */
function resolve<T extends object>(document: OpenApi, value: T): T {
  if (!("$ref" in value) || typeof value.$ref !== "string") return value;
  const steps = value.$ref.split("/").slice(1);
  return { ...steps.reduce<object>((at, step) => Reflect.get(at, step) ?? {}, document), ...value, $ref: undefined };
}

function typeName(document: OpenApi, given: Schema): string {
  const schema = resolve(document, given);
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.anyOf) return schema.anyOf.map((option) => typeName(document, option)).join(" | ");
  return schema.items ? `list of ${typeName(document, schema.items)}` : [schema.type ?? "any"].flat().join(" | ");
}

/** The object that a schema is, lists or may be. */
function objectIn(document: OpenApi, given: Schema): Schema | undefined {
  const schema = resolve(document, given);
  if (schema.properties) return schema;
  return [schema.items ?? [], schema.anyOf ?? []]
    .flat()
    .map((inner) => objectIn(document, inner))
    .find(Boolean);
}

function Fields({ document, schema }: { document: OpenApi; schema: Schema }): VNode | null {
  const object = objectIn(document, schema);
  if (!object?.properties) return null;
  return (
    <ul class="fields">
      {Object.entries(object.properties).map(([name, field]) => (
        <li>
          <code>{name}</code>{" "}
          <span class="quiet">
            {typeName(document, field)}
            {!object.required?.includes(name) && ", optional"}
          </span>{" "}
          {resolve(document, field).description}
          <Fields document={document} schema={field} />
        </li>
      ))}
    </ul>
  );
}

function Entry({
  document,
  method,
  path,
  operation,
}: {
  document: OpenApi;
  method: string;
  path: string;
  operation: Operation;
}): VNode {
  const [open, setOpen] = useState(false);
  const fieldsOf = (body: Body): VNode => (
    <Fields document={document} schema={resolve(document, body).content?.["application/json"]?.schema ?? {}} />
  );
  const parameters = (operation.parameters ?? []).map((parameter) => resolve(document, parameter));
  return (
    <details class="item" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <code>
          <b>{method.toUpperCase()}</b> {path}
        </code>{" "}
        <span class="quiet">{operation.summary}</span>
      </summary>
      {open && (
        <div class="stack">
          {operation.description && <p>{operation.description}</p>}
          {parameters.map(({ name, in: where, description }) => (
            <p>
              <code>{name}</code> <span class="quiet">in the {where}</span> {description}
            </p>
          ))}
          {operation.requestBody && <h2>Request</h2>}
          {operation.requestBody && fieldsOf(operation.requestBody)}
          <h2>Replies</h2>
          {Object.entries(operation.responses).map(([status, reply]) => (
            <div>
              <b>{status}</b> {resolve(document, reply).description}
              {status.startsWith("2") && fieldsOf(reply)}
            </div>
          ))}
        </div>
      )}
    </details>
  );
}

export function ReferenceView(): VNode {
  const task = useLoad(() => api<OpenApi>("openapi.json"), []);
  return (
    <Page title="API" lead="Everything on this site goes through these routes. Paid ones take a key in X-API-Key.">
      <Outcome task={task} doing="Loading the reference" failed="The reference could not be loaded">
        {(document) => (
          <>
            <p class="quiet">
              From <a href="openapi.json">openapi.json</a>, version {document.info.version}. Agents can use the MCP
              server at <code>{new URL("mcp", location.href).href}</code>.
            </p>
            <Card>
              {Object.entries(document.paths).flatMap(([path, methods]) =>
                Object.entries(methods).map(([method, operation]) => (
                  <Entry {...{ document, method, path, operation }} />
                )),
              )}
            </Card>
          </>
        )}
      </Outcome>
    </Page>
  );
}
