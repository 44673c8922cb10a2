import { gunzipSync } from "node:zlib";
import { type StandIn, send, startStandIn } from "@cupel/testing/tls";

export interface Relay extends StandIn {
  /** Each request as text, with its body unpacked. */
  sent: string[];
}

/** Stands between the command and the service. A request that it `refuses` never gets there. */
export async function startRelay(service: string, refuses?: (path: string, body: Buffer) => boolean): Promise<Relay> {
  const sent: string[] = [];
  const standIn = await startStandIn(async (request, response) => {
    const { method, url: path = "", headers: given } = request;
    const bytes = Buffer.concat(await request.toArray());
    const body = bytes.toString("hex", 0, 2) === "1f8b" ? gunzipSync(bytes) : bytes;
    sent.push(`${path} ${JSON.stringify(given)} ${body}`);
    if (refuses?.(path, body)) return send(response, 422, { error: "fetch_failed", detail: "It was not contacted." });
    const headers = Object.entries(given).flatMap(([name, value]): [string, string][] =>
      /^(?:x-api-key|content-(?:type|encoding))$/.test(name) ? [[name, `${value}`]] : [],
    );
    const reply = await fetch(`${service}${path}`, { method, headers, body: bytes.length > 0 ? bytes : undefined });
    send(response, reply.status, await reply.json());
  });
  return { ...standIn, sent };
}
