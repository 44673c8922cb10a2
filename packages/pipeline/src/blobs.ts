import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MiB, type Part, unavailable } from "@cupel/contract";
import type { Cargo, Ticket } from "@cupel/contract/jobs";
import type { Redis } from "ioredis";
import { laneOf } from "./lanes.ts";
import { clockOf } from "./pulse.ts";
import { CALLER_SHARE } from "./turns.ts";

/** Up to here, the round trips of a lease cost more than the bytes do. The cap on queue depth bounds these. */
const IN_JOB_BYTES = 16 * 1024;
const CHUNK_BYTES = MiB;
/** The rest of the budget is kept for single scans. */
const BULK_SHARE = 0.6;
const SINGLE_WAIT_MS = 5000;

const LEASES = "cupel:blobs:leases";

// A lease is `<owner>.<id>-<bytes>`, scored by its expiry, so a writer that dies gives its allowance back unaided.
// An owner's share is worked out as `Shares` does it.
const TAKE_LEASE = `
local now = redis.call('TIME')
now = now[1] * 1000 + math.floor(now[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
local own, left = 0, tonumber(ARGV[4])
for _, lease in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
  local size = tonumber(string.match(lease, '%d+$'))
  if string.sub(lease, 1, #ARGV[5]) == ARGV[5] then own = own + size else left = left - size end
end
if own + ARGV[3] > (own == 0 and left or left * ${CALLER_SHARE}) then return 0 end
redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[2])
return 1`;

const sizeOf = (lease: string): number => Number(lease.slice(lease.lastIndexOf("-") + 1));

const chunkKeys = (lease: string): string[] =>
  Array.from({ length: Math.ceil(sizeOf(lease) / CHUNK_BYTES) }, (_, index) => `cupel:blobs:${lease}:${index}`);

/** Carries artifact bytes between services through Redis, within a budget that all writers share. */
export class Blobs {
  constructor(
    private readonly redis: Redis,
    private readonly budgetBytes: number,
  ) {}

  /** Waits for room in the budget, which is what slows the fetcher when analyzers fall behind. */
  async put(parts: Part[], ticket: Ticket): Promise<Cargo> {
    const manifest = parts.map(({ bytes, ...part }) => ({ ...part, size: bytes.length }));
    const only = parts.length === 1 ? parts[0]?.bytes : undefined;
    const bytes = only
      ? Buffer.from(only.buffer, only.byteOffset, only.length)
      : Buffer.concat(parts.map((part) => part.bytes));
    if (bytes.length <= IN_JOB_BYTES) return { parts: manifest, base64: bytes.toString("base64") };

    const lease = await this.lease(bytes.length, ticket);
    for (const [index, key] of chunkKeys(lease).entries()) {
      const chunk = bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      await this.redis.set(key, chunk, "PX", Math.max(1, ticket.deadline - Date.now()));
    }
    return { parts: manifest, lease };
  }

  /** Undefined when a chunk is gone, as after a restart of Redis. */
  async get({ parts, base64 = "", lease }: Cargo): Promise<Part[] | undefined> {
    const bytes = lease ? await this.read(lease) : Buffer.from(base64, "base64");
    if (!bytes) return undefined;
    let end = 0;
    return parts.map(({ size, ...part }) => {
      end += size;
      return { ...part, bytes: bytes.subarray(end - size, end) };
    });
  }

  async release({ lease }: Cargo): Promise<void> {
    if (lease) await Promise.all([this.redis.unlink(chunkKeys(lease)), this.redis.zrem(LEASES, lease)]);
  }

  async leasedBytes(): Promise<number> {
    const leases = await this.redis.zrangebyscore(LEASES, clockOf(this.redis).now(), "+inf");
    return leases.reduce((sum, lease) => sum + sizeOf(lease), 0);
  }

  private async read(lease: string): Promise<Buffer | undefined> {
    const bytes = Buffer.allocUnsafe(sizeOf(lease));
    for (const [index, key] of chunkKeys(lease).entries()) {
      const chunk = await this.redis.getBuffer(key);
      if (chunk?.length !== Math.min(CHUNK_BYTES, bytes.length - index * CHUNK_BYTES)) return undefined;
      chunk.copy(bytes, index * CHUNK_BYTES);
    }
    return bytes;
  }

  private async lease(size: number, ticket: Ticket): Promise<string> {
    const single = laneOf(ticket) === "single";
    const allowed = single ? this.budgetBytes : this.budgetBytes * BULK_SHARE;
    const giveUp = single ? Math.min(ticket.deadline, Date.now() + SINGLE_WAIT_MS) : ticket.deadline;
    const owner = createHash("sha256")
      .update(ticket.caller ?? randomUUID())
      .digest("hex")
      .slice(0, 16);
    const lease = `${owner}.${randomUUID()}-${size}`;
    while (!(await this.redis.eval(TAKE_LEASE, 1, LEASES, ticket.deadline - Date.now(), lease, size, allowed, owner))) {
      if (Date.now() > giveUp)
        throw unavailable("overloaded", "Too many artifacts are waiting to be analyzed. Try again.");
      await sleep(100);
    }
    return lease;
  }
}
