import { Argument, Command, Option } from "commander";
import { describe, expect, test } from "vitest";
import { commandBreaks, openApiBreaks, toolBreaks } from "./compatibility/breaks.ts";
import { readCommandLine } from "./compatibility/command-line.ts";
import { schemaBreaks } from "./compatibility/schemas.ts";
import { breaksBetween, builtSurfaces, readSnapshots } from "./compatibility/surfaces.ts";

const snapshots = readSnapshots();

/** The breaks between a snapshot and a copy of it that `change` has edited. */
function breaksAfter(compare, snapshot, change) {
  const copy = structuredClone(snapshot);
  change(copy);
  return compare(snapshot, copy);
}

test("a program written against the snapshots still works with this build", async () => {
  expect(Object.keys(snapshots.openapi.paths)).toContain("/v1/scan");
  expect(snapshots["mcp-tools"]).toHaveLength(9);
  expect(snapshots["command-line"]["cupel keys create"].flags["--credits"]).toEqual({ value: "required" });
  expect(breaksBetween(snapshots, await builtSurfaces())).toEqual([]);
});

describe("comparing schemas", () => {
  const [text, integer, number, nothing] = ["string", "integer", "number", "null"].map((type) => ({ type }));
  const object = (properties, required = []) => ({ type: "object", properties, required });
  const list = (items) => ({ type: "array", items });
  const map = (additionalProperties) => ({ type: "object", additionalProperties });
  const oneOf = (...values) => ({ type: "string", enum: values });
  const either = (...anyOf) => ({ anyOf });

  test.each([
    ["a new optional field", object({ a: text }), object({ a: text, b: text }), null, null],
    ["a new required field", object({ a: text }), object({ a: text, b: text }, ["b"]), "x.b: now required", null],
    ["a field made required", object({ a: text }), object({ a: text }, ["a"]), "x.a: now required", null],
    ["a field made optional", object({ a: text }, ["a"]), object({ a: text }), null, "x.a: no longer always"],
    ["a removed field", object({ a: text }), object({}), "x.a: removed", "x.a: removed"],
    ["a removed field named like a built-in", object({ constructor: text }), object({}), "removed", "removed"],
    ["a retyped item", list(object({ a: text })), list(object({ a: integer })), "x[].a: retyped", "x[].a: retyped"],
    ["a retyped map value", map(text), map(integer), "x.*: retyped", "x.*: retyped"],
    ["a value made nullable", text, either(text, nothing), null, "retyped from string to string or null"],
    ["a value no longer nullable", { type: ["string", "null"] }, text, "retyped", null],
    ["an integer made a number", integer, number, null, "retyped"],
    ["a number made an integer", number, integer, "retyped", null],
    ["a type dropped", text, {}, null, "retyped from string to any"],
    ["a new enum member", oneOf("a"), oneOf("a", "b"), null, null],
    ["a removed enum member", oneOf("a", "b"), { ...text, const: "a" }, '"b" was removed', '"b" was removed'],
    ["text made an enum", text, oneOf("a"), "enum became stricter", null],
    ["a lower maximum", { ...text, maxLength: 9 }, { ...text, maxLength: 8 }, "maxLength", null],
    ["a higher maximum", { ...text, maxLength: 8 }, { ...text, maxLength: 9 }, null, null],
    ["a new minimum", text, { ...text, minLength: 1 }, "minLength", null],
    ["a new pattern", text, { ...text, pattern: "^a" }, "pattern", null],
    ["another default", { ...text, default: "a" }, { ...text, default: "b" }, "default changed", null],
    ["a closed object", object({}), { ...object({}), additionalProperties: false }, "additionalProperties", null],
    ["reordered choices", either(object({ a: text }), map(text)), either(map(text), object({ a: text })), null, null],
    ["a lost choice", either(object({ a: text }), object({ b: text })), object({ a: text }), "x.b: rem", "x.b: rem"],
    ["another description", { ...text, description: "a" }, { ...text, description: "b" }, null, null],
  ])("%s", (_name, before, after, asInput, asOutput) => {
    const expected = (words) => (words ? [expect.stringContaining(words)] : []);
    expect(schemaBreaks(before, after, "x", { direction: "input" })).toEqual(expected(asInput));
    expect(schemaBreaks(before, after, "x", { direction: "output" })).toEqual(expected(asOutput));
  });
});

describe("comparing OpenAPI files", () => {
  const after = (change) => breaksAfter(openApiBreaks, snapshots.openapi, change);
  const scan = (api) => api.paths["/v1/scan"].post;
  const page = { name: "page", in: "query", schema: { type: "string" } };

  test.each([
    ["/v1/rules: removed", (api) => delete api.paths["/v1/rules"]],
    ["/v1/watch/{id} delete: removed", (api) => delete api.paths["/v1/watch/{id}"].delete],
    ["/v1/scan post 422: removed", (api) => delete scan(api).responses[422]],
    ["/v1/scan post 429 header Retry-After: removed", (api) => delete scan(api).responses[429].headers["Retry-After"]],
    [
      "/check post body text/plain: removed",
      (api) => delete api.paths["/check"].post.requestBody.content["text/plain"],
    ],
    ["/v1/scan post header Idempotency-Key: removed", (api) => (scan(api).parameters = [])],
    ["/v1/scan post query page: now required", (api) => scan(api).parameters.push({ ...page, required: true })],
    ["/v1/trial post body: now required", (api) => (api.paths["/v1/trial"].post.requestBody = scan(api).requestBody)],
    ["/v1/scan post: no longer open to anonymous callers", (api) => (scan(api).security = [{ apiKey: [] }])],
    ["/v1/scan post: its operationId changed", (api) => (scan(api).operationId = "examine")],
    ["security apiKey: moved to another header", (api) => (api.components.securitySchemes.apiKey.name = "X-Key")],
    [
      "/v1/scan post body application/json.target.ref: now required",
      (api) => api.components.schemas.Target.required.push("ref"),
    ],
    [
      "/v1/scan post 200 application/json.findings[].rule_id: removed",
      (api) => delete api.components.schemas.Finding.properties.rule_id,
    ],
  ])("%s", (message, change) => expect(after(change)).toContain(message));

  test("additions pass", () => {
    const breaks = after((api) => {
      api.info.version = "2099-01-01a";
      api.paths["/v1/new"] = api.paths["/v1/rules"];
      api.paths["/v1/usage"].get.security = [];
      scan(api).parameters.push(page);
      scan(api).responses[418] = { description: "New." };
      api.components.schemas.ScanReport.properties.extra = { type: "string" };
      api.components.schemas.ScanReport.required.push("extra");
      api.components.schemas.Target.properties.type.enum.push("crate");
    });
    expect(breaks).toEqual([]);
  });
});

describe("comparing MCP tools", () => {
  const after = (change) => breaksAfter(toolBreaks, snapshots["mcp-tools"], change);
  const scan = (tools) => tools.find(({ name }) => name === "scan_artifact");

  test.each([
    ["scan_artifact: removed", (tools) => (scan(tools).name = "scan")],
    ["scan_artifact input.depth: now required", (tools) => scan(tools).inputSchema.required.push("depth")],
    ["scan_artifact output.risk: removed", (tools) => delete scan(tools).outputSchema.anyOf[0].properties.risk],
  ])("%s", (message, change) => expect(after(change)).toEqual([message]));

  test("a new tool and a new optional argument pass", () => {
    const breaks = after((tools) => {
      scan(tools).inputSchema.properties.extra = { type: "string" };
      tools.push({ name: "new", inputSchema: { type: "object" } });
    });
    expect(breaks).toEqual([]);
  });
});

describe("comparing command lines", () => {
  const FORMATS = ["text", "json", "sarif", "markdown"];
  const LONG = "a description that is long enough to be wrapped over several lines of the help page, choices and all";

  function commandLine({ name = "add", args = ["[paths...]"], flags = ["-o, --out <file>"], formats = FORMATS } = {}) {
    const program = new Command("cupel").commandsGroup("Under a heading of its own:");
    const command = program.command("things").description(LONG).command(name).description("adds");
    for (const argument of args) command.addArgument(new Argument(argument, "what to add"));
    for (const flag of flags) command.option(flag, "a flag");
    command.addOption(new Option("--format <format>", LONG).choices(formats).default("text"));
    const find = (words) => words.reduce((parent, word) => parent.commands.find((c) => c.name() === word), program);
    return readCommandLine(async (words) => `${find(words).helpInformation()}\nExample:\n  cupel things add .\n`);
  }

  test("commands, arguments and flags are read from the help pages", async () => {
    const read = await commandLine();
    expect(Object.keys(read)).toEqual(["cupel", "cupel things", "cupel things add"]);
    expect(read["cupel things add"]).toEqual({
      arguments: [{ name: "paths", required: false, many: true }],
      flags: {
        "-o": { value: "required" },
        "--out": { value: "required" },
        "--format": { value: "required", choices: FORMATS },
        "-h": { value: "none" },
        "--help": { value: "none" },
      },
    });
  });

  test.each([
    [{ name: "insert" }, ": removed"],
    [{ args: [] }, " <paths>: removed"],
    [{ args: ["<paths...>"] }, " <paths>: now required"],
    [{ args: ["[path]"] }, " <paths>: now takes one value"],
    [{ flags: ["--out <file>"] }, " -o: removed"],
    [{ flags: ["-o <file>", "--out"] }, " --out: its value went from required to none"],
    [{ formats: FORMATS.slice(0, 3) }, ' --format: the value "markdown" was removed'],
  ])("%j", async (change, message) => {
    expect(commandBreaks(await commandLine(), await commandLine(change))).toEqual([`cupel things add${message}`]);
  });

  test("a renamed argument, a new flag and a new choice pass", async () => {
    const wider = { args: ["[files...]"], flags: ["-o, --out <path>", "--quiet"], formats: [...FORMATS, "csv"] };
    expect(commandBreaks(await commandLine(), await commandLine(wider))).toEqual([]);
  });
});
