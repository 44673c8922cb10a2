// The event-stream reader must agree with a plain reading of the standard however the bytes are cut into chunks,
// and the JSON-RPC reader behind it must take any event without throwing.
import { deepStrictEqual } from "node:assert";
import { Readable } from "node:stream";
import fc from "fast-check";
import { responseIn } from "../packages/sources/src/mcp/messages.ts";
import { readEvents } from "../packages/sources/src/mcp/sse.ts";

interface Event {
  event: string | undefined;
  data: string;
}

function expectedEvents(bytes: Buffer): Event[] {
  const events: Event[] = [];
  let event: string | undefined;
  let data: string[] = [];
  // What follows the last line ending is not yet a line.
  for (const line of new TextDecoder()
    .decode(bytes)
    .split(/\r\n|\r|\n/)
    .slice(0, -1)) {
    const [field, ...rest] = line.split(":");
    const value = rest.join(":").replace(/^ /, "");
    if (field === "event") event = value || undefined;
    if (field === "data") data.push(value);
    if (line !== "") continue;
    if (data.length > 0) events.push({ event, data: data.join("\n") });
    [event, data] = [undefined, []];
  }
  return events;
}

function cut(bytes: Buffer, sizes: number[]): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1)?.length ?? 1) {
    chunks.push(bytes.subarray(at, at + (sizes[chunks.length % sizes.length] ?? 1)));
  }
  return chunks;
}

function checkMessage(data: string): void {
  const response = responseIn(data, 1);
  if (!response || !("result" in response)) return;
  const members = [...response.result].map(([name, text]) => [name, JSON.parse(text.toString())]);
  deepStrictEqual(Object.fromEntries(members), [JSON.parse(data)].flat()[0].result);
}

const json = fc.jsonValue({ maxDepth: 3, stringUnit: "binary" });
const message = fc
  .record(
    { id: fc.oneof(fc.constant(1), json), result: fc.oneof(fc.dictionary(fc.string(), json), json), error: json },
    { requiredKeys: [] },
  )
  .chain((value) => fc.constantFrom(JSON.stringify(value), JSON.stringify([value]), JSON.stringify(value, null, 1)))
  .map((text) => `data: ${text.replaceAll("\n", "\ndata:")}\n\n`);
const syntax = fc.constantFrom("data", "data:", "event:", "id:", "retry:", ":", " ", "\n", "\r", "\r\n", "\n\n", "\0");
const oddText = fc.constantFrom("\ufeff", "\u00ef\u00bb\u00bf", "\u2028", "🙂", "endpoint", "{", '"', "\\");
const piece = fc.oneof(
  { weight: 8, arbitrary: syntax },
  { weight: 2, arbitrary: oddText },
  { weight: 1, arbitrary: message },
  { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
);
const stream = fc
  .array(piece, { maxLength: 60, size: "max" })
  .map((pieces) => Buffer.concat(pieces.map((one) => Buffer.from(one))));
const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

export async function run({ seed, seconds }: { seed: number; seconds: number }): Promise<void> {
  let streams = 0;
  const property = fc.asyncProperty(stream, chunkSizes, async (bytes, sizes) => {
    const events: Event[] = [];
    for await (const { event, data } of readEvents(Readable.from(cut(bytes, sizes)))) {
      events.push({ event, data });
      checkMessage(data);
    }
    deepStrictEqual(events, expectedEvents(bytes));
    streams++;
  });
  const stopAt = Date.now() + seconds * 1000;
  for (let round = 0; Date.now() < stopAt; round++) await fc.assert(property, { seed: seed + round, numRuns: 500 });
  console.log(`${streams} streams, no fault`);
}
