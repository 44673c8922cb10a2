import { PostgresError } from "./outage.ts";

const TICK_MS = 250;
/** Silence is counted in ticks, so that a stall of this process is not blamed on Postgres. */
const ASK_AFTER_TICKS = 4;
const GIVE_UP_AFTER_TICKS = 14;

const silence = (): Error =>
  Object.assign(new Error(`Postgres has not answered for ${(TICK_MS * GIVE_UP_AFTER_TICKS) / 1000} s.`), {
    code: "POSTGRES_SILENT",
  });

/**
 * Tells a frozen Postgres from a slow statement, which no one deadline can. When nothing has come back for a second,
 * it asks on a connection of its own. If that goes unanswered too, everything fails at once until an answer comes.
 */
export class Watchdog {
  private readonly waiting = new Set<() => void>();
  private silentTicks = 0;
  private asking = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly ask: () => PromiseLike<unknown>) {}

  private get frozen(): boolean {
    return this.silentTicks >= GIVE_UP_AFTER_TICKS;
  }

  /** `abandon` must keep the work from taking effect later, as far as it can. */
  watch<T>(work: () => PromiseLike<T>, abandon: () => void): Promise<T> {
    if (this.frozen) return Promise.reject(silence());
    this.timer ??= setInterval(() => this.tick(), TICK_MS).unref();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        reject(silence());
        abandon();
      };
      this.waiting.add(giveUp);
      work().then(
        (value) => {
          this.waiting.delete(giveUp);
          this.silentTicks = 0;
          resolve(value);
        },
        (error: unknown) => {
          this.waiting.delete(giveUp);
          reject(error);
        },
      );
    });
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.silentTicks = 0;
  }

  private tick(): void {
    if (this.waiting.size === 0 && !this.frozen) {
      this.stop();
      return;
    }
    if (++this.silentTicks >= ASK_AFTER_TICKS && !this.asking) void this.probe();
    if (!this.frozen) return;
    for (const giveUp of this.waiting) giveUp();
    this.waiting.clear();
  }

  private async probe(): Promise<void> {
    this.asking = true;
    try {
      await this.ask();
      this.silentTicks = 0;
    } catch (error) {
      // A refusal is an answer too, unless it is a pooler's word that it has no server.
      if (error instanceof PostgresError && !error.code.startsWith("08")) this.silentTicks = 0;
    }
    this.asking = false;
  }
}
