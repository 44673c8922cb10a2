import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, serviceUrl } from "../api.ts";
import { useLoad } from "../hooks.ts";
import {
  type Body,
  exampleOf,
  needsOf,
  type OpenApi,
  type Operation,
  objectIn,
  resolve,
  type Schema,
  typeName,
} from "../openapi.ts";
import { Card, Command, Page, Prose } from "../parts/basics.tsx";
import { Outcome } from "../parts/outcome.tsx";

const NEEDS = { key: "Needs a key", optional: "Takes a key", none: "No key" };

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
          <Prose text={resolve(document, field).description} />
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
        <span class="tag">{NEEDS[needsOf(operation)]}</span>{" "}
        <span class="quiet">
          <Prose text={operation.summary} />
        </span>
      </summary>
      {open && (
        <div class="stack">
          {operation.description && (
            <p>
              <Prose text={operation.description} />
            </p>
          )}
          <Command title="Example" text={exampleOf(serviceUrl(), method, path, operation)} />
          {parameters.map(({ name, in: where, description }) => (
            <p>
              <code>{name}</code> <span class="quiet">in the {where}</span> <Prose text={description} />
            </p>
          ))}
          {operation.requestBody && <h2>Request</h2>}
          {operation.requestBody && fieldsOf(operation.requestBody)}
          <h2>Replies</h2>
          {Object.entries(operation.responses).map(([status, reply]) => (
            <div>
              <b>{status}</b> <Prose text={resolve(document, reply).description} />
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
    <Page title="API" lead="Everything on this site goes through these routes. A key goes in the X-API-Key header.">
      <Outcome task={task} doing="Loading the reference" failed="The reference could not be loaded">
        {(document) => (
          <>
            <p class="quiet">
              From <a href="openapi.json">openapi.json</a>, version {document.info.version}. Agents can use the MCP
              server at <code>{serviceUrl()}/mcp</code>.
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
