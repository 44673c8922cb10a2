// The transport of revision 2024-11-05: a GET opens a stream that names a URL to POST to, and carries every answer.
import { unscannable } from "@cupel/contract";
import type { Line } from "./line.ts";
import { type Channel, envelope, failureOfRefusal, isLoginWall, responseOfEvent } from "./messages.ts";
import { readEvents, type ServerEvent } from "./sse.ts";

/** Reads on until `pick` finds something, and leaves the stream open. */
async function firstIn<T>(events: AsyncIterator<ServerEvent>, pick: (event: ServerEvent) => T | undefined) {
  for (let next = await events.next(); !next.done; next = await events.next()) {
    const picked = pick(next.value);
    if (picked !== undefined) return picked;
  }
  return undefined;
}

function channelOver(events: AsyncIterator<ServerEvent>, line: Line, url: URL): Channel {
  const headers = { "content-type": "application/json" };
  const post = (body: string) =>
    line.send({ url, method: "POST", headers, body, unqueued: true }, async ({ status }) => status);
  let lastId = 0;
  return {
    async call(method, params) {
      const id = ++lastId;
      const status = await post(envelope(method, params, id));
      if (status >= 300) return { status };
      return (await firstIn(events, (event) => responseOfEvent(event, id))) ?? { status };
    },
    async notify(method) {
      await post(envelope(method));
    },
  };
}

/** Runs `use` while the stream is open. Resolves to undefined if the URL does not speak this transport. */
export function withLegacySse<T>(line: Line, use: (channel: Channel) => Promise<T>) {
  return line.send({ url: line.url, headers: { accept: "text/event-stream" } }, async (reply) => {
    if (isLoginWall(reply.status)) throw failureOfRefusal("GET", reply);
    if (!reply.ok || reply.mediaType !== "text/event-stream") return undefined;
    const events = readEvents(line.chunksOf(reply));
    try {
      const named = await firstIn(events, ({ event, data }) => (event === "endpoint" ? data : undefined));
      if (named === undefined) return undefined;
      const endpoint = line.client.link(named, reply.url);
      if (endpoint.origin !== reply.url.origin) {
        throw unscannable("address_refused", "The MCP server asked for messages to be sent to another origin.");
      }
      return await use(channelOver(events, line, endpoint));
    } finally {
      await events.return(undefined);
    }
  });
}
