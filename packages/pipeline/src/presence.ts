import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Stage } from "./lanes.ts";
import { clockOf } from "./pulse.ts";
import { channel, subscribe } from "./redis.ts";

// A worker counts while it is both subscribed and beating. The subscription ends the instant that a process
// dies; the beat, which may lag on a busy machine, notices one that hangs or is cut off.
const BEAT_MS = 1000;
const SILENCE_MS = 10_000;

const READS_BUNDLES = "workers:signer:bundles";

const beats = (stage: Stage): string => `cupel:workers:${stage}`;

/** Shows this process as a worker of the stage until the result is called. */
export function announce(redis: Redis, stage: Stage): () => void {
  const id = randomUUID();
  function beat(): void {
    if (redis.status !== "ready") return;
    const now = clockOf(redis).now();
    redis.zadd(beats(stage), now, id).catch(() => {});
    redis.zremrangebyscore(beats(stage), 0, now - SILENCE_MS).catch(() => {});
  }
  const names = [`workers:${stage}`, ...(stage === "signer" ? [READS_BUNDLES] : [])];
  const channels = names.map((name) => channel(redis, name));
  const subscriber = subscribe(redis, channels, () => clockOf(redis).known.then(beat));
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    subscriber.disconnect();
  };
}

export async function countWorkers(redis: Redis, stage: Stage): Promise<number> {
  const [[, subscribed], beating] = await Promise.all([
    redis.pubsub("NUMSUB", channel(redis, `workers:${stage}`)) as Promise<[string, number]>,
    redis.zcount(beats(stage), clockOf(redis).now() - SILENCE_MS, "+inf"),
  ]);
  return Math.min(Number(subscribed), beating);
}

/** False while a signer of release 0.1.0 runs, which would sign only the first report of a bundle. */
export async function allReadBundles(redis: Redis): Promise<boolean> {
  const channels = ["workers:signer", READS_BUNDLES].map((name) => channel(redis, name));
  const [, signers, , readers] = await redis.pubsub("NUMSUB", ...channels);
  return Number(signers) > 0 && signers === readers;
}
