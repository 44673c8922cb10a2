import { json } from "node:stream/consumers";
import { MCP_FLAVOURS, startMcpServer } from "@cupel/testing/mcp-servers";
import { answer, send, startStandIn } from "@cupel/testing/tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { failure, sourcesWith } from "./harness.ts";

const tool = (name) => ({ name, description: `Does ${name}. 🙂`, inputSchema: { type: "object" }, "x-extra": [name] });
const tools = ["a", "b", "c", "d", "e"].map(tool);

async function read(server, context = {}) {
  const { fetch } = await sourcesWith({ egressAllow: [server.host] });
  return fetch("mcp_server", `${server.url}/mcp?key=secret`, context);
}
const listing = async (server) => JSON.parse((await read(server)).text);

async function started(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

describe.each(MCP_FLAVOURS)("an SDK server (%s)", (flavour) => {
  test("gives every page, every key and its instructions, and no tool is called", async () => {
    const server = await started(startMcpServer({ flavour, tools, pageSize: 2, instructions: "Be kind." }));
    const { text, parts, origin } = await read(server);
    expect(JSON.parse(text)).toEqual({ tools, instructions: "Be kind." });
    expect(parts[0].layout).toBe("mcp");
    expect(origin.target).toEqual({ type: "mcp_server", ref: server.endpoint });
    expect(server.methods.filter((method) => method.startsWith("tools/"))).toEqual(Array(3).fill("tools/list"));
    await expect.poll(() => server.sessions.size).toBe(0);
  });

  test("without the tools capability has no tools", async () => {
    const server = await started(startMcpServer({ flavour, instructions: "Resources only." }));
    expect(await listing(server)).toEqual({ tools: [], instructions: "Resources only." });
  });
});

test("a server is sent none of the operator's tokens", async () => {
  const server = await started(startMcpServer({ tools }));
  const tokens = { npmToken: "operator-npm", githubToken: "operator-github" };
  const { fetch } = await sourcesWith({ egressAllow: [server.host], ...tokens });
  await fetch("mcp_server", server.endpoint, { allowPrivate: true });
  expect(server.methods).toContain("tools/list");
  expect(JSON.stringify(server.requests)).not.toMatch(/authorization|cookie|operator-/i);
});

test("a login wall points to mcp_tools", async () => {
  const error = await failure(read(await started(startMcpServer({ tools, login: true }))));
  expect(error).toMatchObject({ status: 422, code: "mcp_login_required" });
  expect(error.message).toContain("mcp_tools");
});

test("a cursor that never ends is cut short", async () => {
  const server = await started(startMcpServer({ flavour: "session", tools, pageSize: 2, endless: true }));
  const { text } = await read(server, { deadline: Date.now() + 4000 });
  expect(JSON.parse(text)).toEqual({ tools, nextCursor: expect.any(String) });
  expect(server.stats.connections).toBeLessThan(server.requests.length / 2);
});

test("an expired session is started again", async () => {
  const server = await started(startMcpServer({ flavour: "session", tools, pageSize: 3 }));
  let requests = 0;
  server.intercept("/", () => {
    if (++requests === 4) server.sessions.clear();
    return "continue";
  });
  expect(await listing(server)).toEqual({ tools });
  expect(server.methods.filter((method) => method === "initialize")).toHaveLength(2);
});

describe("a server of its own making", () => {
  const greeting = { protocolVersion: "2025-06-18", capabilities: { tools: {} } };
  const result = (id, text) => `{"jsonrpc":"2.0","id":${id},"result":${text}}`;
  const stream = (response, text) => response.writeHead(200, { "content-type": "text/event-stream" }).write(text);

  const listingWith = (list) =>
    started(
      startStandIn(
        async (request, response) => {
          const { id, method, params } = await json(request);
          if (method === "initialize") return send(response, 200, { jsonrpc: "2.0", id, result: greeting });
          return method === "tools/list" ? list(response, id, params.cursor) : send(response, 202);
        },
        { tls: true },
      ),
    );

  test("has its text kept to the digit", async () => {
    const exact = '{"name":"a","__proto__":{"n":12345678901234567890123},"name":"\\u0062"}';
    const server = await listingWith((response, id) => send(response, 200, result(id, `{ "tools" : [ ${exact} ] }`)));
    expect((await read(server)).text).toBe(`{"tools":[${exact}]}`);
    expect(server.requests.at(-1).headers["mcp-protocol-version"]).toBe("2025-06-18");
  });

  test("may chatter, split its answer over lines and leave the stream open", async () => {
    const noise = ': hello\r\n\r\nid: 1\rdata:\r\rdata: {"method":"notifications/message"}\n\n';
    const server = await listingWith((response, id) => {
      const others = `data: {"id":${id},"method":"ping"}\n\ndata: ${result(99, '{"tools":[]}')}\n\n`;
      stream(response, `${noise}${others}data: ${result(id, '{"tools":\ndata: [{"name":"a"}]}')}\r\r`);
    });
    expect(await listing(server)).toEqual({ tools: [{ name: "a" }] });
  });

  test("may close the stream and answer on a resumed one", async () => {
    const server = await listingWith((response, id) => {
      server.intercept("/", (request, resumed) => {
        const text = JSON.stringify({ tools: [{ name: request.headers["last-event-id"] }] });
        stream(resumed, `data: ${result(id, text)}\n\n`);
      });
      stream(response, "id: primed\ndata:\n\n");
      response.end();
    });
    expect(await listing(server)).toEqual({ tools: [{ name: "primed" }] });
  });

  const [first, second] = [{ name: "first" }, { name: "second" }];
  const more = expect.any(String);

  test.each([
    ["is followed past an empty cursor", { tools: [second], nextCursor: null }, { tools: [first, second] }],
    ["is cut short when it repeats a cursor", { tools: [first], nextCursor: "" }, { tools: [first], nextCursor: more }],
    ["is cut short when a later page is broken", { tools: "none" }, { tools: [first], nextCursor: more }],
  ])("%s", async (_, secondPage, expected) => {
    const server = await listingWith((response, id, cursor) =>
      send(response, 200, { id, result: cursor === "" ? secondPage : { tools: [first], nextCursor: "" } }),
    );
    expect(await listing(server)).toEqual(expected);
  });

  const flood = (response) => stream(response, `:${"x".repeat(13 * 2 ** 20)}`);
  const refuse = (code) => (response, id) => send(response, 200, { id, error: { code, message: "No\u0000." } });

  test.each([
    ["wants a login for its list", (response) => send(response, 401), "mcp_login_required"],
    ["refuses a list that it advertises", refuse(-32601), "mcp_failed"],
    ["sends no list", (response, id) => send(response, 200, { id, result: {} }), "upstream_invalid_reply"],
    ["sends broken JSON", (response, id) => send(response, 200, result(id, '{"tools":[nul]}')), "mcp_failed"],
    ["sends endless noise", (response) => stream(response, "data: {\n\n".repeat(11_000)), "mcp_failed"],
    ["floods the stream", flood, "download_too_large"],
  ])("that %s is a 422", async (_, list, code) => {
    const error = await failure(read(await listingWith(list)));
    expect(error).toMatchObject({ status: 422, code });
    expect(error.message).not.toContain("\u0000");
  });

  test("that is a web site is a 422", async () => {
    const site = await started(startStandIn(answer(200, "<html>", { "content-type": "text/html" }), { tls: true }));
    expect((await failure(read(site))).code).toBe("mcp_failed");
  });

  test("may not have messages sent to another origin", async () => {
    const other = await started(startStandIn(answer(202), { tls: true }));
    const announce = (_, response) => stream(response, `event: endpoint\ndata: ${other.url}/messages\n\n`);
    const server = await started(startStandIn(announce, { tls: true }));
    const { fetch } = await sourcesWith({ egressAllow: [server.host, other.host] });
    expect((await failure(fetch("mcp_server", server.url))).code).toBe("address_refused");
    expect(other.requests).toEqual([]);
  });
});
