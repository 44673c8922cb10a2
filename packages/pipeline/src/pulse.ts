// Asking Redis for the time tells two things: that it still answers, and how far this machine's clock is off.
import type { Redis } from "ioredis";

const TICK_MS = 250;
/** Counted in ticks, so that a stall of this process is not blamed on Redis. */
const SILENT_TICKS = 10;
const TOLERANCE_MS = 250;

/** Redis's clock is the one that all processes share, since their machines' clocks need not agree. */
export class Clock {
  /** How far this machine's clock runs ahead of it. */
  skew = 0;
  /** Resolves once the two have been compared. */
  readonly known: Promise<void>;
  private settle = (): void => {};

  constructor() {
    this.known = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  now(): number {
    return Date.now() - this.skew;
  }

  /** Redis read its clock at some moment between the two, so a slow reply is no sign of a skew. */
  compare(asked: number, theirs: number, answered: number): void {
    const reading = theirs + this.skew;
    if (reading < asked - TOLERANCE_MS) this.skew = asked - theirs;
    else if (reading > answered + TOLERANCE_MS) this.skew = answered - theirs;
    this.settle();
  }
}

const clocks = new WeakMap<Redis, Clock>();

export function clockOf(redis: Redis): Clock {
  const clock = clocks.get(redis);
  if (!clock) throw new Error("This connection was not made by connectRedis.");
  return clock;
}

/**
 * Keeps the connection's clock, and drops the connection when Redis falls silent. A frozen server or a cut cable closes
 * nothing, so every command would otherwise wait out its own limit. It emits `silent` first.
 */
export function takePulse(redis: Redis): void {
  const clock = new Clock();
  clocks.set(redis, clock);
  let [asking, ticks, silence, bytesRead] = [false, 0, 0, 0];

  async function ask(): Promise<void> {
    asking = true;
    const asked = Date.now();
    const [seconds, micros] = await redis.time().catch(() => []);
    if (seconds) clock.compare(asked, Number(seconds) * 1000 + Math.round(Number(micros) / 1000), Date.now());
    asking = false;
  }

  const timer = setInterval(() => {
    const isWaiting = redis.status === "connect" || (redis.status === "ready" && asking);
    silence = isWaiting && redis.stream.bytesRead === bytesRead ? silence + 1 : 0;
    bytesRead = redis.stream?.bytesRead ?? 0;
    if (silence >= SILENT_TICKS) {
      silence = 0;
      redis.emit("silent");
      redis.stream.destroy(new Error(`Redis has said nothing for ${(SILENT_TICKS * TICK_MS) / 1000} s`));
    } else if (redis.status === "ready" && !asking && ++ticks % 2 === 0) void ask();
  }, TICK_MS).unref();
  redis.on("ready", ask).once("end", () => clearInterval(timer));
}
