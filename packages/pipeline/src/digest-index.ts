import type { Depth } from "@cupel/contract";
import type { Redis } from "ioredis";

const KEY = "cupel:analyzed";
const MOST_ENTRIES = 200_000;

/**
 * The verified digests whose analysis is cached, so that the fetcher, which cannot reach Postgres, may skip
 * the download. It is a hint: where it is wrong, the analyzer asks for the bytes after all.
 */
export class DigestIndex {
  constructor(private readonly redis: Redis) {}

  async has(digest: string, depth: Depth): Promise<boolean> {
    return (await this.redis.zscore(KEY, `${depth}:${digest}`)) !== null;
  }

  async add(digest: string, depth: Depth): Promise<void> {
    await Promise.all([
      this.redis.zadd(KEY, Date.now(), `${depth}:${digest}`),
      this.redis.zremrangebyrank(KEY, 0, -MOST_ENTRIES - 1),
    ]);
  }
}
