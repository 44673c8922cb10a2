import { CupelError, LIMITS, unavailable } from "@cupel/contract";
import { ParserProcess } from "./parser-process.ts";
import { unpack } from "./transfer.ts";
import type { ParseReply, ParseRequest } from "./worker.ts";

export interface PoolLimits {
  processes: number;
  /** For one request, from when a process takes it. */
  timeoutMs: number;
  heapMiB: number;
  /** Of the bodies that are being read or waiting. */
  bytesInFlight: number;
  waiting: number;
}

const DEFAULTS: PoolLimits = {
  processes: 2,
  timeoutMs: 20_000,
  heapMiB: 1024,
  bytesInFlight: 4 * LIMITS.lockfileBytes,
  waiting: 64,
};

const IDLE_MS = 60_000;

const busy = (): CupelError => unavailable("overloaded", "Too many large lockfiles are being read. Try again shortly.");

/** A few parser processes, started when needed and ended when idle, behind a bounded queue. */
export class ParserPool {
  private readonly limits: PoolLimits;
  private readonly processes = new Set<ParserProcess>();
  private readonly idle: { parser: ParserProcess; expiry: NodeJS.Timeout }[] = [];
  private readonly waiting: (() => void)[] = [];
  private closed = false;
  private bytes = 0;
  private running = 0;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.limits = { ...DEFAULTS, ...limits };
  }

  async run(request: ParseRequest, body: Uint8Array): Promise<unknown> {
    if (this.bytes + body.length > this.limits.bytesInFlight || this.waiting.length >= this.limits.waiting)
      throw busy();
    this.bytes += body.length;
    if (this.running < this.limits.processes) this.running += 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      const answer = await this.dispatch(request, body);
      if ("packed" in answer) return await unpack(answer.packed);
      if ("fault" in answer) throw new Error(`The lockfile parser failed: ${answer.fault}`);
      throw new CupelError(answer.refusal.status, answer.refusal.code, answer.refusal.detail);
    } finally {
      this.bytes -= body.length;
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const parser of this.processes) parser.kill();
    await Promise.all([...this.processes].map((parser) => parser.ended));
  }

  private async dispatch(request: ParseRequest, body: Uint8Array): Promise<ParseReply> {
    if (this.closed) throw busy();
    const parser = this.take();
    const answer = await parser.run(request, body, this.limits.timeoutMs);
    this.idle.push({ parser, expiry: setTimeout(() => parser.kill(), IDLE_MS).unref() });
    return answer;
  }

  /** The process that was used last is the warmest. */
  private take(): ParserProcess {
    for (let spare = this.idle.pop(); spare; spare = this.idle.pop()) {
      clearTimeout(spare.expiry);
      if (spare.parser.alive) return spare.parser;
    }
    const parser = new ParserProcess(this.limits.heapMiB);
    this.processes.add(parser);
    void parser.ended.then(() => this.processes.delete(parser));
    return parser;
  }
}
