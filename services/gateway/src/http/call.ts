import type { IncomingMessage } from "node:http";
import { type ApiKey, type Customer, invalidKey, keyRequired, Repeatable } from "@cupel/billing";
import { excerpt, invalidRequest, LIMITS } from "@cupel/contract";
import type { Meter } from "@cupel/rate-limits";
import type { z } from "zod";
import { assertHasItsLines, assertNotMultipart } from "./forms.ts";
import { parseJson, validate } from "./json.ts";

const SMALL_BODY_BYTES = 64 * 1024;

const letters = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

export interface Caller {
  /** The caller's address, as a rate limit or a trial counts it. */
  address: string;
  /** The key's id, else the address: who has a share of things. */
  source?: string;
  /** The X-API-Key header, valid or not. */
  secret?: string;
  key?: ApiKey;
  /** Why the key could not be looked up. Free routes go on without it. */
  keyError?: unknown;
  meter: Meter;
  request: IncomingMessage;
  header(name: string): string | undefined;
  gone(): boolean;
}

export interface Arguments {
  routeId: string;
  params: Record<string, string>;
  query: URLSearchParams;
  read(limit: number, isLockfile: boolean): Promise<Buffer>;
}

/** One use of a route, whether it came as an HTTP request or as an MCP tool call. */
export class Call {
  private body: Buffer | undefined;

  constructor(
    readonly caller: Caller,
    private readonly args: Arguments,
  ) {}

  param(name: string): string {
    return this.args.params[name] ?? "";
  }

  query(name: string): string | undefined {
    return this.args.query.get(name) ?? undefined;
  }

  /** A query parameter that may be repeated, or hold several values with commas between them. */
  list(name: string): string[] | undefined {
    const { query } = this.args;
    return query.has(name) ? query.getAll(name).flatMap((value) => value.split(",")) : undefined;
  }

  /** A yes-or-no query parameter. A slip in one must not start an audit or use up an alert. */
  flag(name: string): boolean {
    const value = [...this.args.query].find(([given]) => letters(given) === letters(name))?.[1] ?? "no";
    if (/^(true|1|yes|on|)$/i.test(value)) return true;
    if (/^(false|0|no|off)$/i.test(value)) return false;
    throw invalidRequest(`${name} takes true or false, not "${excerpt(value)}".`);
  }

  async bytes(limit: number, isLockfile = false): Promise<Buffer> {
    this.body ??= await this.args.read(limit, isLockfile);
    assertNotMultipart(this.body);
    return this.body;
  }

  async lockfileBytes(): Promise<Buffer> {
    const bytes = await this.bytes(LIMITS.lockfileBytes, true);
    assertHasItsLines(bytes, this.caller.header("content-type"));
    return bytes;
  }

  async json<T>(schema: z.ZodType<T>, limit = SMALL_BODY_BYTES): Promise<T> {
    return validate(schema, parseJson(await this.bytes(limit)));
  }

  requireKey(): ApiKey {
    const { key, secret, keyError } = this.caller;
    if (key) return key;
    throw keyError ?? (secret === undefined ? keyRequired() : invalidKey());
  }

  /** This request's Idempotency-Key, private to whoever knows `secret`. Read the body first: it is part of the request. */
  repeatable(secret: string): Repeatable | undefined {
    const idempotencyKey = this.caller.header("idempotency-key");
    if (!idempotencyKey) return undefined;
    const { routeId, params, query } = this.args;
    return new Repeatable(secret, idempotencyKey, [routeId, JSON.stringify(params), String(query), this.body ?? ""]);
  }

  /** Who pays. Read the body first. */
  customer(): Customer {
    return { key: this.requireKey(), repeatable: this.repeatable(this.caller.secret ?? ""), gone: this.caller.gone };
  }
}
