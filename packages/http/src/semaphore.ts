/** A fixed number of places, handed out in order of arrival. */
export class Semaphore {
  private taken = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly places: number) {}

  get idle(): boolean {
    return this.taken === 0;
  }

  /** Resolves to the function that gives the place back; calling that twice does no harm. */
  async acquire(signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    if (this.taken < this.places) this.taken++;
    else await this.queue(signal);
    let held = true;
    return () => {
      if (held) this.handOn();
      held = false;
    };
  }

  private queue(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const admit = () => {
        signal.removeEventListener("abort", leave);
        resolve();
      };
      const leave = () => {
        this.waiting.delete(admit);
        reject(signal.reason);
      };
      this.waiting.add(admit);
      signal.addEventListener("abort", leave, { once: true });
    });
  }

  private handOn(): void {
    const [next] = this.waiting;
    if (!next) {
      this.taken--;
      return;
    }
    this.waiting.delete(next);
    next();
  }
}
