import { LIMITS, MiB } from "@cupel/contract";
import got, { type Agents, type PlainResponse } from "got";
import { type AgentsFor, guardedAgents, type Resolver, systemResolver, trustedAgents } from "./agents.ts";
import { Allowance } from "./allowance.ts";
import { Reply, STALL_MS, stallError, TransportError } from "./reply.ts";
import { Semaphore } from "./semaphore.ts";
import { USER_AGENT } from "./trusted.ts";

export const CONNECTIONS_PER_HOST = 16;

// Bodies alive at once: 4 × 128 MiB, 3 × 64 MiB, and 4 MiB for each other job.
const LARGE_DOWNLOADS = 4;
const LARGE_DOCUMENTS = 3;
const DOCUMENT_BYTES = 64 * MiB;

export interface NetworkOptions {
  /** Replaces DNS for addresses that the guard vets. */
  resolver?: Resolver;
  /** Replaces the trusted certificate authorities; `NODE_EXTRA_CA_CERTS` adds to them instead. */
  certificateAuthority?: string;
}

export interface Hop {
  url: URL;
  trusted: boolean;
  method: "GET" | "HEAD" | "POST" | "DELETE";
  headers: Record<string, string>;
  body?: string;
}

/** What all clients of one fetcher share: connections, and the right to hold large bodies. */
export class Network {
  private readonly trusted: AgentsFor = trustedAgents();
  private readonly guarded: AgentsFor;
  private readonly hosts = new Map<string, Semaphore>();
  private readonly largeDownloads = new Semaphore(LARGE_DOWNLOADS);
  private readonly largeDocuments = new Semaphore(LARGE_DOCUMENTS);

  constructor(private readonly options: NetworkOptions) {
    this.guarded = guardedAgents(options.resolver ?? systemResolver);
  }

  downloadAllowance(signal: AbortSignal): Allowance {
    return new Allowance(LIMITS.downloadBytes, this.largeDownloads, signal);
  }

  documentAllowance(signal: AbortSignal, limit = DOCUMENT_BYTES): Allowance {
    return new Allowance(limit, this.largeDocuments, signal);
  }

  /** Waits for one of the host's connections, and resolves to the function that gives it back. */
  async turnAt({ host }: URL, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    const connections = this.hosts.get(host) ?? new Semaphore(CONNECTIONS_PER_HOST);
    this.hosts.set(host, connections);
    const leave = await connections.acquire(signal);
    return () => {
      leave();
      if (connections.idle) this.hosts.delete(host);
    };
  }

  /** One request, with no redirect or retry. Resolves once the headers are in. */
  open({ url, trusted, method, headers, body }: Hop, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const agent: Agents = trusted ? this.trusted(url) : this.guarded(url);
    const stream = got.stream(url, {
      method,
      headers: { "user-agent": USER_AGENT, "accept-encoding": "gzip", ...headers },
      body,
      agent,
      https: { certificateAuthority: this.options.certificateAuthority },
      decompress: false,
      followRedirect: false,
      throwHttpErrors: false,
    });
    if (method === "DELETE") stream.end();

    // Given the signal, got would keep listening after the end, and build an error for every finished request.
    const abort = () => stream.destroy(new Error("No scan is waiting."));
    const forget = () => signal.removeEventListener("abort", abort);
    signal.addEventListener("abort", abort, { once: true });
    stream.once("end", forget).once("close", forget);

    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => stream.destroy(stallError()), STALL_MS);
      stream.on("error", (error) => {
        clearTimeout(timer);
        reject(new TransportError(error));
      });
      stream.once("response", (response: PlainResponse) => {
        clearTimeout(timer);
        resolve(new Reply(url, response.statusCode, response.headers, stream));
      });
    });
  }
}
