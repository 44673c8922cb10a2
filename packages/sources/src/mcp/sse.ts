import { unscannable } from "@cupel/contract";
import { createParser, type EventSourceMessage } from "eventsource-parser";

export type ServerEvent = EventSourceMessage;

/** Each event is tried as JSON, so a flood of tiny ones would cost far more than its size. */
const MOST_EVENTS = 10_000;

/** Reads a text/event-stream. The caller limits its size. */
export async function* readEvents(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<ServerEvent> {
  const events: ServerEvent[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  // The decoder drops a byte order mark. Left to itself, the parser would also drop the text "ï»¿".
  parser.feed("");
  const decoder = new TextDecoder();
  let count = 0;
  let afterReturn = false;

  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    // The parser holds back a line that ends in CR until more comes, and is quadratic on such lines.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    parser.feed(fresh.replace(/\r\n?/g, "\n"));
    count += events.length;
    if (count > MOST_EVENTS) throw unscannable("mcp_failed", `The MCP server sent more than ${MOST_EVENTS} events.`);
    yield* events.splice(0);
  }
}
