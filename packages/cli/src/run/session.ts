import { type Call, type ClientOptions, perform } from "@cupel/client/transport";
import type { GateNotice, GateRun } from "@cupel/contract";
import { type Connection, proxyAgent } from "../connection/connect.ts";

/** One `cupel run`, as the gate knows it. */
export class Session {
  private constructor(
    readonly url: string,
    readonly run: GateRun,
    private readonly options: ClientOptions,
  ) {}

  static async start(connection: Connection): Promise<Session> {
    const { gate_url: url } = await (await connection.client()).health();
    if (!url) throw new Error("This service names no install gate. Its operator sets CUPEL_GATE_URL on the gateway.");
    const options = { ...(await connection.options()), url, agent: await proxyAgent(url) };
    const run = await perform<GateRun>({ method: "POST", path: "-/cupel/run", expect: "token" }, options);
    return new Session(url, run, { ...options, apiKey: run.token });
  }

  /** Fails with the gate's refusal, unless it would serve this release with every one of these digests. */
  async judge(name: string, version: string, digests: string[]): Promise<void> {
    await this.call({ method: "POST", path: "-/cupel/judge", json: { name, version, digests }, expect: "digest" });
  }

  /** The upstream's address for a file of the gate's. */
  async originOf(url: string): Promise<string | null> {
    const path = `-/cupel/origin${url.slice(this.url.length)}`;
    return (await this.call<{ url: string | null }>({ method: "GET", path, expect: "url" })).url;
  }

  async end(): Promise<GateNotice[]> {
    return (await this.call<{ notices: GateNotice[] }>({ method: "DELETE", path: "-/cupel/run", expect: "notices" }))
      .notices;
  }

  private call<Reply>(call: Call): Promise<Reply> {
    return perform<Reply>(call, this.options);
  }
}
