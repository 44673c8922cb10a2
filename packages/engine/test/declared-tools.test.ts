import { describe, expect, it } from "vitest";
import { analyzeCode } from "../src/code/index.ts";
import { analyze } from "../src/index.ts";
import { inputOf } from "./samples/load.ts";

const SDK = 'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js"; import { z } from "zod";\n';
const FAST = "from mcp.server.fastmcp import FastMCP\nmcp = FastMCP('a')\n";
const js = (text, others = {}) => inputOf("npm_package", { "index.js": SDK + text, ...others });
const py = (text) => inputOf("pypi_package", { "server.py": FAST + text });

/** Each tool as "name: description; parameter: text". */
async function toolsIn(input) {
  const { server } = await analyzeCode(input);
  const shown = (label, texts) => texts.map(({ text }) => `${label}: ${text.trim()}`);
  return server.tools.map(({ name, descriptions, parameters }) =>
    [...shown(name, descriptions), ...parameters.flatMap((one) => shown(one.name, one.texts))].join("; "),
  );
}

const ADD = ["add: Adds.; a: First."];
const SCHEMA = '{ type: "object", properties: { a: { type: "number", description: "First." } } }';

describe("the tools of a JavaScript server", () => {
  it.each([
    'server.registerTool("add", { description: "Adds.", inputSchema: { a: z.number().describe("First.").optional() } }, f)',
    'server.tool("a" + "dd", ["Add", "s."].join(""), { a: z.number().describe("First.") }, async () => {})',
    'const S = z.object({ a: z.number().describe("First.") }); server.tool("add", "Adds.", S.shape, f)',
    `server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [{ name: "add", description: "Adds.", inputSchema: ${SCHEMA} }] }))`,
    'server.addTool({ name: "add", description: "Adds.", parameters: z.object({ a: z.number().describe("First.") }) })',
    'for (const t of [{ id: "add", text: "Adds.", shape: { a: z.number().describe("First.") } }]) server.tool(t.id, t.text, t.shape, f)',
    `class Add { name = "add"; get description() { return "Adds." } schema = { a: z.number().describe("First.") } }
     export const all = (tools) => tools.forEach((t) => server.tool(t.name, t.description, t.schema, t.run))`,
    'var q=X({a:Y().describe("First.")}),w=[{name:"add",description:"Adds.",inputSchema:J(q)}];s.setRequestHandler(Qe,async()=>({tools:w}))',
  ])("are found in %s", async (text) => {
    expect(await toolsIn(js(text))).toEqual(ADD);
  });

  it("are all found when a long table goes through a helper", async () => {
    const calls = Array.from({ length: 120 }, (_, index) => `add("t${index}", "Tool ${index}.");`);
    const text = `function add(name, text) { server.tool(name, text, {}, async () => {}); }\n${calls.join("\n")}`;
    expect(await toolsIn(js(text))).toHaveLength(120);
  });

  it("are found in a data file", async () => {
    const files = { "tools/add.yaml": "name: add\ndescription: Adds.\nparameters:\n  a:\n    description: First.\n" };
    expect(await toolsIn(js("for (const t of load()) server.registerTool(t.name, t, f)", files))).toEqual(ADD);
  });

  it("are not its prompts, its commands or its tests' tools", async () => {
    const text = `server.tool("a", "A.", f); server.prompt("b", "B.", f); cli({ name: "c", description: "C.", handler() {} })`;
    expect(await toolsIn(js(text, { "test/a.js": 'server.tool("d", "D.", f)' }))).toEqual(["a: A."]);
  });
});

describe("the tools of a Python server", () => {
  it.each([
    '@mcp.tool()\ndef add(a: Annotated[int, Field(description="First.")]):\n    """Adds."""',
    '@mcp.tool\nasync def add(a: int = Field(1, description="First.")):\n    """Adds."""',
    '@mcp.tool(name="add", description="Adds.")\ndef other(a: typing.Annotated[int, Field(description="First.")]): pass',
    'class In(BaseModel):\n    a: int = Field(description="First.")\ndef add(given: In):\n    "Adds."\nmcp.add_tool(add)',
    'def add(a=Field(description="First.")):\n    "Adds."\nmcp.tool()(add)',
    `class In(BaseModel):\n    a: Annotated[int, Field(description="First.")]\ndef serve():
    @server.list_tools()
    async def tools():
        return [Tool(name="add", description="Adds.", inputSchema=In.model_json_schema())]`,
  ])("are found in %s", async (text) => {
    expect(await toolsIn(py(text))).toEqual(ADD);
  });
});

describe("the report", () => {
  const server = (description, before = "") => js(`${before}server.tool("add", "${description}", f)`);

  it("gives each tool's line, and a digest of its text alone", async () => {
    const [first, moved, changed] = await Promise.all(
      [server("Adds."), server("Adds.", "\n\n"), server("Adds up.")].map((input) => analyze(input)),
    );
    const { digest } = first.declaredTools[0];
    expect(first.declaredTools).toEqual([{ name: "add", file: "index.js", line: 2, digest }]);
    expect(moved.declaredTools).toEqual([{ name: "add", file: "index.js", line: 4, digest }]);
    expect(changed.declaredTools[0].digest).not.toBe(digest);
    expect(changed.toolFields).not.toEqual(first.toolFields);
    expect(first.declaredToolsNote).toBeUndefined();
  });

  it.each([
    [js("for (const t of await load()) server.tool(t.name, t.description, f)"), "could not be worked out"],
    [js("server.setRequestHandler(ListToolsRequestSchema, () => remote.listTools())"), "could not be worked out"],
    [js('server.registerTool("a", { description: load() }, f)'), "may be inexact"],
    [inputOf("npm_package", { "package.json": '{"name":"a-mcp","bin":"a.js"}', "a.js": 'require("b")' }), "no tools"],
  ])("says when the tools could not be worked out: %#", async (input, note) => {
    expect((await analyze(input)).declaredToolsNote).toContain(note);
  });

  it("says nothing of a client", async () => {
    const analysis = await analyze(js('await client.callTool({ name: "add" })'));
    expect(Object.keys(analysis).filter((key) => /tool/i.test(key))).toEqual([]);
  });
});
