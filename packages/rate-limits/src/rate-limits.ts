import { CupelError, MiB } from "@cupel/contract";
import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from "rate-limiter-flexible";

/** Requests a minute. Classes that share a counter refuse once that counter passes their own ceiling. */
export const RATES = {
  standard: { counter: "shared", ceiling: 120 },
  lockfile: { counter: "shared", ceiling: 60 },
  lookup: { counter: "shared", ceiling: 60 },
  batch: { counter: "shared", ceiling: 6 },
  largeLockfile: { counter: "large", ceiling: 10 },
  /** Lockfiles that are read past the shared ceiling, to learn whether they are large. */
  unsizedLockfile: { counter: "unsized", ceiling: 60 },
  auditPoll: { counter: "poll", ceiling: 240 },
  /** An install asks twice for each package, and one key may serve many builds of a monorepo. */
  gate: { counter: "gate", ceiling: 60_000 },
} as const;
export type Rate = keyof typeof RATES;

/** A lockfile check of more packages than this is counted as `largeLockfile`. */
export const SMALL_LOCKFILE_PACKAGES = 50;

// The library only counts; the ceilings are ours, since they differ by route on one counter.
const WINDOW = { points: Number.MAX_SAFE_INTEGER, duration: 60, keyPrefix: "cupel:rate" };

function refusal(ceiling: number, { msBeforeNext }: RateLimiterRes): CupelError {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  return new CupelError(
    429,
    "rate_limited",
    `Too many requests: this one is allowed while its counter is within ${ceiling} a minute. Try again in ${seconds} s.`,
    { retry_after_seconds: seconds },
    { "Retry-After": String(seconds), "X-RateLimit-Remaining": "0" },
  );
}

/** One request's dealings with the limits. However many classes it is held to, it adds one to a counter. */
export class Meter {
  /** Under the last class that the request was held to. */
  remaining: number | undefined;
  private readonly counted = new Map<string, RateLimiterRes>();

  constructor(
    private readonly counters: RateLimiterRedis,
    private readonly factor: number,
    private readonly source: string,
  ) {}

  /** Counts the request, and throws a 429 when that passes the class's ceiling. */
  async hold(rate: Rate): Promise<void> {
    const count = await this.count(rate);
    this.remaining = this.ceilingOf(rate) - count.consumedPoints;
    if (this.remaining < 0) throw refusal(this.ceilingOf(rate), count);
  }

  /**
   * Counts a lockfile check before its body is read, when only the declared size is known. The shared ceiling does not
   * bind a large lockfile, so past it a body is still read if that costs little.
   */
  async admitLockfile(declaredBytes: number): Promise<void> {
    if (declaredBytes > MiB) return void (await Promise.all([this.hold("lockfile"), this.foresee("largeLockfile")]));
    const overShared = !(await this.hasRoom("lockfile"));
    const spared = overShared && !Number.isNaN(declaredBytes) && (await this.hasRoom("unsizedLockfile"));
    await (spared ? this.foresee("largeLockfile") : this.hold("lockfile"));
  }

  private async hasRoom(rate: Rate): Promise<boolean> {
    return (await this.count(rate)).consumedPoints <= this.ceilingOf(rate);
  }

  /** Throws the 429 that `hold` would, without counting. */
  private async foresee(rate: Rate): Promise<void> {
    const count = await this.counters.get(this.keyOf(rate));
    if (count && count.consumedPoints >= this.ceilingOf(rate)) throw refusal(this.ceilingOf(rate), count);
  }

  /** Holds a lockfile check to the limit for its size. A large one moves from the shared counter to its own. */
  async holdLockfile(packages: number): Promise<void> {
    if (packages <= SMALL_LOCKFILE_PACKAGES) return this.hold("lockfile");
    const shared = this.keyOf("lockfile");
    // A size is known only once the body is read. One who keeps sending large ones stays on the shared counter too,
    // which in the end refuses them unread.
    const insistent = (await this.count("largeLockfile")).consumedPoints > this.ceilingOf("lockfile");
    if (!insistent && this.counted.delete(shared)) void this.counters.reward(shared).catch(() => {});
    await this.hold("largeLockfile");
  }

  private async count(rate: Rate): Promise<RateLimiterRes> {
    const key = this.keyOf(rate);
    const count = this.counted.get(key) ?? (await this.counters.consume(key));
    this.counted.set(key, count);
    return count;
  }

  private keyOf(rate: Rate): string {
    return `${RATES[rate].counter}:${this.source}`;
  }

  private ceilingOf(rate: Rate): number {
    return Math.max(1, Math.floor(RATES[rate].ceiling * this.factor));
  }
}

/** Counters that all gateways share in Redis. While Redis is away, each process counts for itself. */
export class RateLimits {
  private readonly counters: RateLimiterRedis;

  constructor(
    redis: Redis,
    private readonly factor: number,
  ) {
    const insuranceLimiter = new RateLimiterMemory(WINDOW);
    this.counters = new RateLimiterRedis({
      ...WINDOW,
      storeClient: redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter,
    });
  }

  /** `source` is the id of a valid key, or else `addressSource` of the caller. */
  meter(source: string): Meter {
    return new Meter(this.counters, this.factor, source);
  }
}
