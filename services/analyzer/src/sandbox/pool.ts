import { rehearsal } from "./rehearsal.ts";
import { Sandbox, type SandboxOptions } from "./sandbox.ts";

/** A task that has run this long is a large one, and its caller's small ones should not wait for it. */
const LONG_TASK_MS = 1000;
/** Nor should another caller wait for a task for longer than this. */
const COURTESY_MS = 40;
const SPARE_IDLE_MS = 60_000;
const WARMING = "the pool itself";

export interface User {
  caller?: string;
  /** Aborts when the result is no longer wanted. */
  signal?: AbortSignal;
}

interface Waiter {
  caller: string;
  start(sandbox: Sandbox): void;
}

/** Warm children: up to `most` for a caller whose children are all held by long tasks, and one more for the others. */
export class SandboxPool {
  /** Those of low priority stand first. */
  private readonly idle: Sandbox[] = [];
  private readonly busy = new Map<Sandbox, { caller: string; since: number }>();
  private readonly waiting = new Set<Waiter>();
  private readonly retirer = setInterval(() => this.retire(), 1000).unref();
  private timer: NodeJS.Timeout | undefined;
  private spareUsedAt = 0;
  /** How many children stay when nobody needs them. */
  private kept = 1;
  /** The last caller whose hanging up cost a child. */
  private quitter: string | undefined;
  private isClosed = false;
  private last: string | undefined;

  constructor(
    private readonly options: SandboxOptions,
    private readonly most: number,
  ) {}

  /**
   * Starts a child and a spare, and has them load their grammars. Beside another caller's heavy tasks, a child that
   * has yet to start takes seconds.
   */
  async warm(): Promise<void> {
    this.kept = 2;
    for (let started = 0; started < this.kept && !this.isClosed; started++) {
      await this.use((sandbox) => sandbox.examine(rehearsal(), () => {}), { caller: WARMING });
    }
  }

  /** The pool as one job uses it. */
  for(user: User): Pick<SandboxPool, "use"> {
    return { use: (work) => this.use(work, user) };
  }

  async use<T>(work: (sandbox: Sandbox) => Promise<T>, { caller = "", signal }: User = {}): Promise<T> {
    const sandbox = await this.take(caller, signal);
    // A short task ends sooner than a new child would start.
    let killer: NodeJS.Timeout | undefined;
    const callOff = (): void => {
      killer = setTimeout(() => sandbox.kill(), LONG_TASK_MS / 4);
    };
    signal?.addEventListener("abort", callOff);
    try {
      const result = await work(sandbox);
      signal?.throwIfAborted();
      return result;
    } finally {
      signal?.removeEventListener("abort", callOff);
      clearTimeout(killer);
      this.busy.delete(sandbox);
      if (sandbox.alive) this.idle[sandbox.isBackground ? "unshift" : "push"](sandbox);
      else if (signal?.aborted) this.quitter = caller;
      this.hand();
    }
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.retirer);
    clearTimeout(this.timer);
    for (const sandbox of [...this.idle, ...this.busy.keys()]) sandbox.kill();
  }

  private take(caller: string, signal?: AbortSignal): Promise<Sandbox> {
    signal?.throwIfAborted();
    return new Promise((start, reject) => {
      const waiter = { caller, start };
      signal?.addEventListener("abort", () => this.waiting.delete(waiter) && reject(signal.reason));
      this.waiting.add(waiter);
      this.hand();
    });
  }

  private mayStart(caller: string): boolean {
    const tasks = [...this.busy.values()];
    const isHolder = tasks.some((task) => task.caller === caller);
    const room = isHolder ? this.most : this.most + 1;
    // An idle child costs nothing to use, so the courtesy only puts off starting a new one.
    const courtesy = this.idle.length > 0 ? 0 : COURTESY_MS;
    const patience = (task: { caller: string }): number =>
      isHolder || (task.caller === WARMING && this.idle.length === 0) ? LONG_TASK_MS : courtesy;
    return tasks.length < room && tasks.every((task) => performance.now() - task.since >= patience(task));
  }

  /** Gives children to those who may have one, first to whoever was not served last. */
  private hand(): void {
    const inTurn = [...this.waiting].sort((a, b) => Number(a.caller === this.last) - Number(b.caller === this.last));
    for (const waiter of inTurn) {
      if (!this.mayStart(waiter.caller)) continue;
      this.waiting.delete(waiter);
      waiter.start(this.childFor(waiter.caller));
    }
    clearTimeout(this.timer);
    if (this.waiting.size > 0) this.timer = setTimeout(() => this.hand(), COURTESY_MS / 2);
  }

  private childFor(caller: string): Sandbox {
    const tasks = [...this.busy.values()];
    if (tasks.length > 0) this.spareUsedAt = performance.now();
    // The last warm child is not for a caller who holds one already, or who may have it killed.
    const isHeavy = caller === this.quitter || tasks.some((task) => task.caller === caller);
    const leavesSpare = caller === WARMING || (isHeavy && this.idle.length === 1 && tasks.length < this.most);
    const idle = leavesSpare ? undefined : isHeavy ? this.idle.shift() : this.idle.pop();
    // A child that is started for such a caller yields the processor to everybody else's requests.
    const sandbox = idle?.alive ? idle : new Sandbox({ ...this.options, ...(isHeavy && { background: true }) });
    this.busy.set(sandbox, { caller, since: performance.now() });
    this.last = caller;
    return sandbox;
  }

  private retire(): void {
    if (performance.now() - this.spareUsedAt < SPARE_IDLE_MS) return;
    if (this.idle.length > this.kept) this.idle.shift()?.kill();
  }
}
