import { CupelError, LIMITS, unavailable } from "@cupel/contract";
import { ParserProcess, type ProcessLimits } from "./parser-process.ts";
import { unpack } from "./transfer.ts";
import type { ParseReply, ParseRequest } from "./worker.ts";

export interface PoolLimits extends ProcessLimits {
  processes: number;
  /** Of the bodies that are being read or waiting. */
  bytesInFlight: number;
  waiting: number;
  longestWaitMs: number;
}

/** Whose body it is. One caller gets half of the bytes and of the queue, and never the last process. */
export interface Requester {
  caller?: string;
  gone?: () => boolean;
}

interface Job extends Requester {
  bytes: number;
  since: number;
  /** Ends the wait, with a turn or without. */
  wake?: (hasTurn: boolean) => void;
  parser?: ParserProcess;
}

const DEFAULTS: PoolLimits = {
  processes: 3,
  cpuMs: 20_000,
  timeoutMs: 25_000,
  heapMiB: 1024,
  bytesInFlight: 4 * LIMITS.lockfileBytes,
  waiting: 64,
  longestWaitMs: 10_000,
};

const IDLE_MS = 60_000;
const TICK_MS = 200;

const busy = (): CupelError => unavailable("overloaded", "Too many large lockfiles are being read. Try again shortly.");

const bytesOf = (jobs: Job[]): number => jobs.reduce((sum, { bytes }) => sum + bytes, 0);

const ofCaller = (jobs: Iterable<Job>, { caller }: Requester): Job[] =>
  caller === undefined ? [] : [...jobs].filter((job) => job.caller === caller);

/** A few parser processes, started when needed and ended when idle, behind a bounded queue. */
export class ParserPool {
  private readonly limits: PoolLimits;
  private readonly processes = new Set<ParserProcess>();
  private readonly idle: { parser: ParserProcess; expiry: NodeJS.Timeout }[] = [];
  private readonly waiting = new Set<Job>();
  private readonly running = new Set<Job>();
  private clock: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.limits = { ...DEFAULTS, ...limits };
  }

  async run(request: ParseRequest, body: Uint8Array, requester: Requester = {}): Promise<unknown> {
    const job: Job = { ...requester, bytes: body.length, since: performance.now() };
    if (!this.hasRoomFor(job)) throw busy();
    this.clock ??= setInterval(() => this.tick(), TICK_MS);
    const hasTurn = await new Promise<boolean>((wake) => {
      this.waiting.add(Object.assign(job, { wake }));
      this.handOut();
    });
    try {
      if (!hasTurn || this.closed) throw busy();
      const reply = await this.dispatch(job, request, body);
      if ("packed" in reply) return await unpack(reply.packed);
      if ("fault" in reply) throw new Error(`The lockfile parser failed: ${reply.fault}`);
      throw new CupelError(reply.refusal.status, reply.refusal.code, reply.refusal.detail);
    } finally {
      this.running.delete(job);
      this.handOut();
      if (this.running.size + this.waiting.size === 0) {
        clearInterval(this.clock);
        this.clock = undefined;
      }
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const parser of this.processes) parser.kill();
    await Promise.all([...this.processes].map((parser) => parser.ended));
  }

  private hasRoomFor(job: Job): boolean {
    const { bytesInFlight, waiting } = this.limits;
    const all = [...this.running, ...this.waiting];
    const fitsShare =
      bytesOf(ofCaller([...all, job], job)) <= bytesInFlight / 2 && ofCaller(this.waiting, job).length < waiting / 2;
    return fitsShare && bytesOf(all) + job.bytes <= bytesInFlight && this.waiting.size < waiting;
  }

  /** The caller with the fewest running goes first, and a second body never takes the last process. */
  private handOut(): void {
    const held = (job: Job): number => ofCaller(this.running, job).length;
    while (this.running.size < this.limits.processes) {
      const [next] = [...this.waiting].sort((a, b) => held(a) - held(b));
      if (!next || (held(next) > 0 && this.running.size === this.limits.processes - 1)) return;
      this.waiting.delete(next);
      this.running.add(next);
      next.wake?.(true);
    }
  }

  private tick(): void {
    for (const job of this.waiting) {
      if (!job.gone?.() && performance.now() - job.since < this.limits.longestWaitMs) continue;
      this.waiting.delete(job);
      job.wake?.(false);
    }
    for (const job of this.running) if (job.gone?.()) job.parser?.kill();
    // Behind a slow body, the next caller should find a process that has already started.
    const isHeldUp = [...this.running].some(
      ({ caller, since }) => caller !== undefined && performance.now() - since > 5 * TICK_MS,
    );
    if (
      isHeldUp &&
      !this.closed &&
      this.processes.size === this.running.size &&
      this.processes.size < this.limits.processes
    ) {
      this.rest(this.start());
    }
  }

  private async dispatch(job: Job, request: ParseRequest, body: Uint8Array): Promise<ParseReply> {
    const parser = this.take();
    job.parser = parser;
    const reply = await parser.run(request, body);
    job.parser = undefined;
    this.rest(parser);
    return reply;
  }

  private rest(parser: ParserProcess): void {
    this.idle.push({ parser, expiry: setTimeout(() => parser.kill(), IDLE_MS).unref() });
  }

  /** The process that was used last is the warmest. */
  private take(): ParserProcess {
    for (let spare = this.idle.pop(); spare; spare = this.idle.pop()) {
      clearTimeout(spare.expiry);
      if (spare.parser.alive) return spare.parser;
    }
    return this.start();
  }

  private start(): ParserProcess {
    const parser = new ParserProcess(this.limits);
    this.processes.add(parser);
    void parser.ended.then(() => this.processes.delete(parser));
    return parser;
  }
}
