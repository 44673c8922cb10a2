import { MiB, unscannable } from "@cupel/contract";
import type { Allowance, Client, Reply, Request, TimeLimit } from "@cupel/http";

/** Everything that a server says in one scan. */
const MOST_BYTES = 12 * MiB;

/** A message is held as bytes, as text and as part of the listing. */
const COPIES = 4;

/** The requests of one scan to one MCP server, which share a deadline and a size limit. */
export class Line {
  private received = 0;

  constructor(
    readonly client: Client,
    readonly url: URL,
    readonly timeLimit: TimeLimit,
    private readonly allowance: Allowance,
  ) {}

  send<T>(request: Request, read: (reply: Reply) => Promise<T>): Promise<T> {
    return this.client.send(request, this.timeLimit, read);
  }

  async *chunksOf(reply: Reply): AsyncGenerator<Buffer> {
    for await (const chunk of reply.chunks()) {
      this.received += chunk.length;
      if (this.received > MOST_BYTES) {
        throw unscannable("download_too_large", `The MCP server sent more than ${MOST_BYTES / MiB} MiB.`);
      }
      await this.allowance.take(chunk.length * COPIES);
      yield chunk;
    }
  }
}
