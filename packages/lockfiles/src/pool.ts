import { pathToFileURL } from "node:url";
import { CupelError, invalidRequest, LIMITS, unavailable } from "@cupel/contract";
import { entryPath } from "@cupel/runtime";
import { Tinypool } from "tinypool";
import { unpack } from "./transfer.ts";
import type { Answer, Task } from "./worker.ts";

export interface PoolLimits {
  processes: number;
  /** For one task, from when a process takes it. */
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

const busy = (): CupelError => unavailable("busy", "Too many large lockfiles are being read. Try again in a moment.");

const tooCostly = (resource: string): CupelError =>
  invalidRequest(
    `Reading the lockfile took too much ${resource}. Send it as its package manager wrote it, or split it by workspace.`,
  );

/** Child processes that parse: a thread that runs out of memory can take its whole process down. */
export class ParserPool {
  private readonly limits: PoolLimits;
  private pool: Tinypool | undefined;
  private closed = false;
  private bytes = 0;
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(limits: Partial<PoolLimits> = {}) {
    this.limits = { ...DEFAULTS, ...limits };
  }

  async run(task: Task): Promise<unknown> {
    const size = task.body.length;
    if (this.bytes + size > this.limits.bytesInFlight || this.waiting.length >= this.limits.waiting) throw busy();
    this.bytes += size;
    // Tasks wait here rather than in tinypool, so that a file is never blamed for the time that it queued.
    if (this.running < this.limits.processes) this.running += 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      const answer = await this.dispatch(task);
      if ("packed" in answer) return await unpack(answer.packed);
      throw new CupelError(answer.refusal.status, answer.refusal.code, answer.refusal.detail);
    } finally {
      this.bytes -= size;
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private async dispatch(task: Task): Promise<Answer> {
    if (this.closed) throw busy();
    this.pool ??= new Tinypool({
      filename: pathToFileURL(entryPath("lockfile-worker")).href,
      runtime: "child_process",
      serialization: "advanced",
      minThreads: 0,
      maxThreads: this.limits.processes,
      idleTimeout: 60_000,
      execArgv: [`--max-old-space-size=${this.limits.heapMiB}`],
      env: {},
    });
    const signal = AbortSignal.timeout(this.limits.timeoutMs);
    try {
      return await this.pool.run(task, { signal });
    } catch (error) {
      if (this.closed) throw busy();
      if (signal.aborted) throw tooCostly("time");
      throw error instanceof Error && /exited unexpectedly/.test(error.message) ? tooCostly("memory") : error;
    }
  }
}
