import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply, Request } from "@cupel/http";
import type { Line } from "./line.ts";
import { type Channel, envelope, type Params, type RpcResponse, responseIn, responseOfEvent } from "./messages.ts";
import { readEvents } from "./sse.ts";

export const STATELESS_REVISION = "2026-07-28";

const MOST_RESUMPTIONS = 10;
const RESUME_PAUSE_MS = 200;
const FAREWELL_MS = 1000;

/** The stream ended before the answer, which may follow on a new one. */
interface Interrupted {
  lastEventId: string;
}

/** The transport of every revision since 2025-03-26: a POST per message, answered with JSON or with a stream. */
export class StreamableHttp implements Channel {
  protocolVersion?: string;
  private sessionId?: string;
  private lastId = 0;
  private url: URL;

  constructor(private readonly line: Line) {
    this.url = line.url;
  }

  get hasSession(): boolean {
    return this.sessionId !== undefined;
  }

  async call(method: string, params: Params): Promise<RpcResponse> {
    const id = ++this.lastId;
    let outcome = await this.line.send(this.post(method, params, id), (reply) => {
      if (reply.ok && method === "initialize") {
        this.url = reply.url;
        this.sessionId = reply.header("mcp-session-id");
      }
      return this.read(reply, id);
    });
    for (let resumed = 0; "lastEventId" in outcome; resumed++) {
      if (resumed === MOST_RESUMPTIONS) return { status: 200 };
      await sleep(RESUME_PAUSE_MS, undefined, { signal: this.line.timeLimit.signal });
      const request = this.request({ accept: "text/event-stream", "last-event-id": outcome.lastEventId });
      const { lastEventId }: Interrupted = outcome;
      outcome = await this.line.send(request, (reply) => this.read(reply, id, lastEventId));
    }
    return outcome;
  }

  async notify(method: string): Promise<void> {
    await this.line.send(this.post(method), async () => {});
  }

  /** Ends the session, as a courtesy that may fail. */
  async close(): Promise<void> {
    if (!this.hasSession) return;
    const farewell = { signal: AbortSignal.timeout(FAREWELL_MS), deadline: Date.now() + FAREWELL_MS };
    const request: Request = { ...this.request({}), method: "DELETE", once: true };
    await this.line.client.send(request, farewell, async () => {}).catch(() => {});
  }

  private request(headers: Record<string, string>): Request {
    return {
      url: this.url,
      headers: { ...headers, ...(this.protocolVersion && { "mcp-protocol-version": this.protocolVersion }) },
      sessionHeaders: this.sessionId === undefined ? {} : { "mcp-session-id": this.sessionId },
    };
  }

  private post(method: string, params?: Params, id?: number): Request {
    const request = this.request({
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...(this.protocolVersion === STATELESS_REVISION && { "mcp-method": method }),
    });
    return { ...request, method: "POST", body: envelope(method, params, id) };
  }

  private async read(reply: Reply, id: number, resumedFrom?: string): Promise<RpcResponse | Interrupted> {
    const { status } = reply;
    if (!reply.ok) {
      const outcome = responseIn(await reply.opening(), id, status);
      return outcome && "status" in outcome ? outcome : { status };
    }
    if (reply.mediaType !== "text/event-stream") {
      return responseIn(await text(this.line.chunksOf(reply)), id, status) ?? { status };
    }
    let lastEventId = resumedFrom;
    for await (const event of readEvents(this.line.chunksOf(reply))) {
      // Some servers of the older transport answer a POST as they would a GET.
      if (event.event === "endpoint") return { status };
      const outcome = responseOfEvent(event, id);
      if (outcome) return outcome;
      if (event.id && /^[ -~]{1,1024}$/.test(event.id)) lastEventId = event.id;
    }
    return lastEventId === undefined ? { status } : { lastEventId };
  }
}
