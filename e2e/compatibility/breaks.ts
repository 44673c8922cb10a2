// What a newer release took away from the programs that were written against an older one.
import type { CommandLine } from "./command-line.ts";
import { type Comparison, type Direction, type Schema, schemaBreaks } from "./schemas.ts";

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  operationId: string;
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { headers?: Record<string, { schema: Schema }>; content?: Content }>;
}

export interface OpenApi {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes?: Record<string, { in?: string; name?: string }> };
}

export interface McpTool {
  name: string;
  inputSchema: Schema;
  outputSchema?: Schema;
}

/** Compares the entries that both sides have, and reports those that only the older one has. */
function eachKept<T>(
  before: Record<string, T> | undefined,
  after: Record<string, T> | undefined,
  prefix: string,
  compare: (was: T, now: T, path: string) => string[],
): string[] {
  const successors = new Map(Object.entries(after ?? {}));
  return Object.entries(before ?? {}).flatMap(([name, was]) => {
    const path = `${prefix} ${name}`.trim();
    const now = successors.get(name);
    return now === undefined ? `${path}: removed` : compare(was, now, path);
  });
}

const byName = <T>(items: T[], nameOf: (item: T) => string): Record<string, T> =>
  Object.fromEntries(items.map((item) => [nameOf(item), item]));

const waysIn = ({ security = [] }: Operation): string[] =>
  security.length === 0 ? [""] : security.map((schemes) => Object.keys(schemes).join(" and "));

function operationBreaks(was: Operation, now: Operation, path: string, components: Comparison["components"]): string[] {
  const schemas =
    (direction: Direction) =>
    (before: { schema?: Schema }, after: { schema?: Schema }, at: string): string[] =>
      schemaBreaks(before.schema ?? {}, after.schema ?? {}, at, { direction, components });
  const parameters = ({ parameters = [] }: Operation) => byName(parameters, (item) => `${item.in} ${item.name}`);
  const oldParameters = parameters(was);
  const open = waysIn(now);

  return [
    ...(was.operationId === now.operationId ? [] : [`${path}: its operationId changed`]),
    ...waysIn(was)
      .filter((way) => !open.includes(way) && !open.includes(""))
      .map((way) => `${path}: no longer open to ${way || "anonymous callers"}`),
    ...eachKept(oldParameters, parameters(now), path, schemas("input")),
    ...Object.entries(parameters(now))
      .filter(([name, { required }]) => required && !oldParameters[name]?.required)
      .map(([name]) => `${path} ${name}: now required`),
    ...(now.requestBody?.required && !was.requestBody?.required ? [`${path} body: now required`] : []),
    ...eachKept(was.requestBody?.content, now.requestBody?.content, `${path} body`, schemas("input")),
    ...eachKept(was.responses, now.responses, path, (before, after, at) => [
      ...eachKept(before.headers, after.headers, `${at} header`, schemas("output")),
      ...eachKept(before.content, after.content, at, schemas("output")),
    ]),
  ];
}

export function openApiBreaks(before: OpenApi, after: OpenApi): string[] {
  const components = { before: before.components.schemas, after: after.components.schemas };
  return [
    ...eachKept(before.paths, after.paths, "", (was, now, path) =>
      eachKept(was, now, path, (old, current, at) => operationBreaks(old, current, at, components)),
    ),
    // Generated clients name their types after these.
    ...eachKept(components.before, components.after, "schema", () => []),
    ...eachKept(before.components.securitySchemes, after.components.securitySchemes, "security", (was, now, path) =>
      was.in === now.in && was.name === now.name ? [] : [`${path}: moved to another header`],
    ),
  ];
}

export function toolBreaks(before: McpTool[], after: McpTool[]): string[] {
  const named = (tools: McpTool[]) => byName(tools, ({ name }) => name);
  return eachKept(named(before), named(after), "", (was, now, name) => [
    ...schemaBreaks(was.inputSchema, now.inputSchema, `${name} input`, { direction: "input" }),
    ...schemaBreaks(was.outputSchema ?? {}, now.outputSchema ?? {}, `${name} output`, { direction: "output" }),
  ]);
}

function choiceBreaks(was: string[] | undefined, now: string[] | undefined, path: string): string[] {
  if (!now) return [];
  if (!was) return [`${path}: now takes only some values`];
  return was.filter((choice) => !now.includes(choice)).map((choice) => `${path}: the value "${choice}" was removed`);
}

export function commandBreaks(before: CommandLine, after: CommandLine): string[] {
  return eachKept(before, after, "", (was, now, command) => [
    // Arguments go by position, so they may be renamed.
    ...was.arguments.flatMap((argument, index) => {
      const path = `${command} <${argument.name}>`;
      const successor = now.arguments[index];
      if (!successor) return `${path}: removed`;
      const lostList = argument.many && !successor.many ? [`${path}: now takes one value`] : [];
      return [...lostList, ...choiceBreaks(argument.choices, successor.choices, path)];
    }),
    ...now.arguments
      .filter(({ required }, index) => required && !was.arguments[index]?.required)
      .map(({ name }) => `${command} <${name}>: now required`),
    ...eachKept(was.flags, now.flags, command, (flag, successor, path) =>
      flag.value === successor.value || successor.value === "optional"
        ? choiceBreaks(flag.choices, successor.choices, path)
        : [`${path}: its value went from ${flag.value} to ${successor.value}`],
    ),
  ]);
}
