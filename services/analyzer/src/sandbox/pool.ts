import { rehearsal } from "./rehearsal.ts";
import { Sandbox, type SandboxOptions } from "./sandbox.ts";

/** A task that has run this long is a large one, and the small ones behind it should not wait for it. */
const LONG_TASK_MS = 1000;
const SPARE_IDLE_MS = 60_000;

/** One warm child, and up to `most` while the ones in use are all held by long tasks. */
export class SandboxPool {
  private readonly idle: Sandbox[] = [];
  private readonly busySince = new Map<Sandbox, number>();
  private readonly waiting: ((sandbox: Sandbox) => void)[] = [];
  private readonly timer = setInterval(() => this.tick(), 250).unref();
  private spareUsedAt = 0;

  constructor(
    private readonly options: SandboxOptions,
    private readonly most: number,
  ) {}

  /** Starts the first child, and has it load its grammars, before a caller would have to wait for that. */
  async warm(): Promise<void> {
    await this.use((sandbox) => sandbox.examine(rehearsal(), () => {}));
  }

  async use<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const sandbox = await new Promise<Sandbox>((resolve) => {
      this.waiting.push(resolve);
      this.hand();
    });
    try {
      return await work(sandbox);
    } finally {
      this.busySince.delete(sandbox);
      if (sandbox.alive) this.idle.push(sandbox);
      this.hand();
    }
  }

  close(): void {
    clearInterval(this.timer);
    for (const sandbox of [...this.idle, ...this.busySince.keys()]) sandbox.kill();
  }

  private hand(): void {
    const allLong = (): boolean => [...this.busySince.values()].every((since) => Date.now() - since > LONG_TASK_MS);
    while (this.waiting.length > 0 && this.busySince.size < this.most && allLong()) {
      const idle = this.idle.pop();
      const sandbox = idle?.alive ? idle : new Sandbox(this.options);
      if (this.busySince.size > 0) this.spareUsedAt = Date.now();
      this.busySince.set(sandbox, Date.now());
      this.waiting.shift()?.(sandbox);
    }
  }

  private tick(): void {
    this.hand();
    if (this.idle.length > 1 && Date.now() - this.spareUsedAt > SPARE_IDLE_MS) this.idle.shift()?.kill();
  }
}
