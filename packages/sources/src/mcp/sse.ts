import { MiB, unscannable } from "@cupel/contract";
import { createParser, type EventSourceMessage } from "eventsource-parser";

export type ServerEvent = EventSourceMessage;

export const MESSAGE_BYTES = 8 * MiB;

/** Reads a text/event-stream. It throws once the stream has carried more than `mostBytes`, events or not. */
export async function* readEvents(chunks: AsyncIterable<Uint8Array>, mostBytes: number): AsyncGenerator<ServerEvent> {
  const events: ServerEvent[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  let bytes = 0;
  let afterReturn = false;

  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > mostBytes) {
      throw unscannable("download_too_large", `The MCP server's stream is longer than ${mostBytes / MiB} MiB.`);
    }
    const text = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    // The parser holds back a line that ends in CR until more comes, and is quadratic on such lines.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    parser.feed(fresh.replace(/\r\n?/g, "\n"));
    yield* events.splice(0);
  }
}
