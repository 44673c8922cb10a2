import { setTimeout as sleep } from "node:timers/promises";
import { MiB, unscannable } from "@cupel/contract";
import type { z } from "zod";
import { isAllowListed, refusalOf } from "./address-guard.ts";
import type { Allowance } from "./allowance.ts";
import type { Hop, Network } from "./network.ts";
import { type Reply, TransportError } from "./reply.ts";
import type { TimeLimit } from "./time-limit.ts";
import { invalidReply, Trouble, troubleOfReply, troubleOfTransport } from "./trouble.ts";

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const FIRST_BACKOFF_MS = 250;
/** A retry that leaves less than this before the deadline is not started. */
const SPARE_MS = 500;
const JSON_BYTES = 32 * MiB;

export interface ClientOptions {
  /** Starts a sentence: "The npm registry". */
  service: string;
  egressAllow: readonly string[];
  /** The operator's URL for this service. Its origin is trusted, and no other ever sees a token. */
  upstream?: string;
  /** Where a public service keeps its files, by its API's origin. A proxy is asked for these hosts by name. */
  fileHosts?: Record<string, string>;
  rateLimitAdvice?: string;
}

export interface Request {
  url: URL;
  method?: Hop["method"];
  headers?: Record<string, string>;
  body?: string;
  authorization?: string;
  /** Headers for the first origin only, dropped when a redirect leaves it. */
  sessionHeaders?: Record<string, string>;
  /** Skips the host's queue, for a request that an open stream is waiting on. */
  unqueued?: boolean;
  /** Makes a single attempt. */
  once?: boolean;
}

/** `value` is there when the status is a success. */
export interface Answer<T> {
  status: number;
  value?: T;
}

/** Requests to one service: guarded on every hop, and retried while the deadline allows. */
export class Client {
  readonly service: string;
  private readonly upstream?: URL;

  constructor(
    readonly network: Network,
    private readonly options: ClientOptions,
  ) {
    this.service = options.service;
    this.upstream = options.upstream ? new URL(options.upstream) : undefined;
  }

  /** A URL under the upstream's, which may itself have a path. */
  url(path: string, query: Record<string, string> = {}): URL {
    const url = new URL(`${this.upstream?.origin}${this.upstream?.pathname.replace(/\/$/, "")}/${path}`);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return url;
  }

  /** `read` gets the final reply, and runs again if the connection breaks under it. */
  async send<T>(request: Request, timeLimit: TimeLimit, read: (reply: Reply) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.follow(request, timeLimit, read);
      } catch (error) {
        timeLimit.signal.throwIfAborted();
        const trouble = error instanceof TransportError ? troubleOfTransport(error, this.service) : error;
        if (!(trouble instanceof Trouble)) throw error;
        const backoff = FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
        const wait = trouble.retryAfterMs + backoff;
        const hopeless = attempt >= trouble.attempts || Date.now() + wait + SPARE_MS > timeLimit.deadline;
        if (hopeless || request.once) throw trouble.failure;
        await sleep(wait, undefined, { signal: timeLimit.signal });
      }
    }
  }

  /** Reads a body that is only needed until `use` returns. */
  async withDocument<T>(reply: Reply, timeLimit: TimeLimit, use: (bytes: Buffer) => T, limit?: number): Promise<T> {
    const allowance = this.network.documentAllowance(timeLimit.signal, limit);
    try {
      return use(await reply.bytes(allowance));
    } finally {
      allowance.release();
    }
  }

  readJson<T>(reply: Reply, timeLimit: TimeLimit, schema: z.ZodType<T>): Promise<T> {
    const parse = (bytes: Buffer): T => {
      try {
        return schema.parse(JSON.parse(bytes.toString("utf8")));
      } catch {
        throw invalidReply(this.service, "a reply");
      }
    };
    return this.withDocument(reply, timeLimit, parse, JSON_BYTES);
  }

  json<T>(request: Request, timeLimit: TimeLimit, schema: z.ZodType<T>): Promise<Answer<T>> {
    const headers = { accept: "application/json", ...request.headers };
    return this.send({ ...request, headers }, timeLimit, async (reply) => ({
      status: reply.status,
      value: reply.ok ? await this.readJson(reply, timeLimit, schema) : undefined,
    }));
  }

  archive(request: Request, timeLimit: TimeLimit, allowance: Allowance): Promise<Answer<Buffer>> {
    const headers = { "accept-encoding": "identity", ...request.headers };
    return this.send({ ...request, headers }, timeLimit, async (reply) => ({
      status: reply.status,
      value: reply.status === 200 ? await reply.rawBytes(allowance) : undefined,
    }));
  }

  private async follow<T>(request: Request, timeLimit: TimeLimit, read: (reply: Reply) => Promise<T>): Promise<T> {
    const { method = "GET", body, authorization } = request;
    let { url } = request;
    let secrets = { ...request.sessionHeaders };
    if (authorization && url.origin === this.upstream?.origin) secrets.authorization = authorization;

    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (url.origin !== request.url.origin) secrets = {};
      const trusted = this.admit(url);
      const leave = request.unqueued ? undefined : await this.network.turnAt(url, timeLimit.signal);
      let reply: Reply | undefined;
      try {
        const headers = { ...request.headers, ...secrets };
        reply = await this.network.open({ url, trusted, method, headers, body }, timeLimit.signal);
        const location = REDIRECTS.has(reply.status) ? reply.header("location") : undefined;
        if (location === undefined) {
          const trouble = troubleOfReply(reply, this.service, this.options.rateLimitAdvice);
          if (trouble) throw trouble;
          return await read(reply);
        }
        url = this.link(location, url);
      } finally {
        await reply?.close();
        leave?.();
      }
    }
    throw unscannable("too_many_redirects", `${this.service} redirected more than ${MOST_REDIRECTS} times.`);
  }

  /** An address that a reply names. */
  link(text: string, base: URL): URL {
    if (!URL.canParse(text, base.href)) throw invalidReply(this.service, "an address");
    return new URL(text, base);
  }

  /** Throws for an address that may not be fetched. Returns whether it may be private. */
  private admit(url: URL): boolean {
    const { upstream } = this;
    const { egressAllow, fileHosts } = this.options;
    const ownOrigins = upstream ? [upstream.origin, fileHosts?.[upstream.origin]] : [];
    // A blob: URL has the origin of the URL inside it.
    if (ownOrigins.includes(`${url.protocol}//${url.host}`)) return true;
    const refusal = refusalOf(url, egressAllow, { plainHttp: upstream?.protocol === "http:" });
    if (refusal) throw unscannable("address_refused", `${this.service} led to an address that is refused: ${refusal}.`);
    return isAllowListed(url, egressAllow);
  }
}
