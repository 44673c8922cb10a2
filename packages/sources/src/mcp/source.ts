// Lists a remote MCP server's tools, and never calls one. The SDK's client is not used: it drops keys that it does not
// know, which is where a hostile server would put its text.

import { Client } from "@cupel/http";
import { VERSION } from "@cupel/runtime";
import { type SourceFactory, urlOrigin } from "../source.ts";
import { withLegacySse } from "./legacy-sse.ts";
import { Line } from "./line.ts";
import { listTools, SessionExpired } from "./listing.ts";
import { type Channel, failureOfRefusal, isLoginWall, member, type Refusal } from "./messages.ts";
import { STATELESS_REVISION, StreamableHttp } from "./streamable-http.ts";

const SESSION_REVISION = "2025-11-25";
const MOST_SESSIONS = 3;
const clientInfo = { name: "cupel", version: VERSION };

const initialize = (channel: Channel, protocolVersion: string) =>
  channel.call("initialize", { protocolVersion, capabilities: {}, clientInfo });

async function listInSession(line: Line, attempt = 1): Promise<Buffer | Refusal> {
  const channel = new StreamableHttp(line);
  try {
    const outcome = await initialize(channel, SESSION_REVISION);
    if (!("result" in outcome)) return outcome;
    const agreed = member(outcome.result, "protocolVersion");
    channel.protocolVersion = typeof agreed === "string" && /^[\w.-]{1,40}$/.test(agreed) ? agreed : SESSION_REVISION;
    await channel.notify("notifications/initialized");
    const renewable = channel.hasSession && attempt < MOST_SESSIONS;
    return await listTools({ channel, greeting: outcome.result, renewable }, line.timeLimit);
  } catch (error) {
    if (!(error instanceof SessionExpired)) throw error;
  } finally {
    await channel.close();
  }
  return listInSession(line, attempt + 1);
}

async function listStateless(line: Line): Promise<Buffer | undefined> {
  const channel = new StreamableHttp(line);
  channel.protocolVersion = STATELESS_REVISION;
  const params = {
    _meta: {
      "io.modelcontextprotocol/protocolVersion": STATELESS_REVISION,
      "io.modelcontextprotocol/clientCapabilities": {},
      "io.modelcontextprotocol/clientInfo": clientInfo,
    },
  };
  const outcome = await channel.call("server/discover", params);
  if ("result" in outcome) return listTools({ channel, greeting: outcome.result, params }, line.timeLimit);
  if (isLoginWall(outcome.status)) throw failureOfRefusal("server/discover", outcome);
  return undefined;
}

function listOverLegacySse(line: Line): Promise<Buffer | undefined> {
  return withLegacySse(line, async (channel) => {
    const outcome = await initialize(channel, "2024-11-05");
    if (!("result" in outcome)) throw failureOfRefusal("initialize", outcome);
    await channel.notify("notifications/initialized");
    return listTools({ channel, greeting: outcome.result }, line.timeLimit);
  });
}

async function list(line: Line): Promise<Buffer> {
  const first = await listInSession(line);
  if (Buffer.isBuffer(first)) return first;
  if (!isLoginWall(first.status)) {
    const listed = (await listStateless(line)) ?? (await listOverLegacySse(line));
    if (listed) return listed;
  }
  throw failureOfRefusal("initialize", first);
}

export const mcpSource: SourceFactory = ({ egressAllow }, network) => {
  const client = new Client(network, { service: "The MCP server", egressAllow });

  return async (ref) => {
    const url = new URL(ref);
    return {
      origin: urlOrigin("mcp_server", url),
      async fetch(timeLimit, allowance) {
        const bytes = await list(new Line(client, url, timeLimit, allowance));
        return { parts: [{ name: "tools.json", layout: "mcp", bytes }] };
      },
    };
  };
};
