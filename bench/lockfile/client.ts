import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import type { LockfileCheck } from "@cupel/contract";

export interface Timed<Body> {
  status: number;
  body: Body;
  /** From the first byte sent until the reply is parsed. */
  ms: number;
}

export type Client = ReturnType<typeof clientFor>;

/** Plain `node:http`, since `fetch` copies a large body and would add that to every figure. */
export function clientFor(url: string) {
  const agent = new Agent({ keepAlive: true });
  async function call<Body>(path: string, sent?: Buffer): Promise<Timed<Body>> {
    const started = performance.now();
    const [response] = await once(request(url + path, { agent, method: sent ? "POST" : "GET" }).end(sent), "response");
    const body = (await json(response)) as Body;
    return { status: response.statusCode, body, ms: performance.now() - started };
  }
  return {
    check: (lockfile: Buffer) => call<LockfileCheck>("/v1/lockfile", lockfile),
    health: () => call<unknown>("/v1/health"),
    close: () => agent.destroy(),
  };
}
