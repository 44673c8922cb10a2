import { once } from "node:events";
import { type Logger, redisUrl, required, type ServiceContext } from "@cupel/runtime";
import { Redis, type RedisOptions } from "ioredis";

export type { Redis };

/** A worker waits for Redis to return. The gateway does not: its commands fail at once, and callers get a 503. */
export type Patience = "wait" | "fail-fast";

const OPTIONS: Record<Patience, RedisOptions> = {
  wait: { maxRetriesPerRequest: null },
  "fail-fast": {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    commandTimeout: 5000,
  },
};

export function connectRedis(url: string, patience: Patience, log?: Logger): Redis {
  const redis = new Redis(url, { ...OPTIONS[patience], retryStrategy: () => 250 });
  let reported = false;
  redis.on("ready", () => {
    reported = false;
  });
  return redis.on("error", (err) => {
    if (!reported) log?.warn({ err }, "Redis is unreachable");
    reported = true;
  });
}

export function openRedis({ env, log, onStop }: ServiceContext, patience: Patience): Redis {
  const redis = connectRedis(required(redisUrl(env), "REDIS_URL"), patience, log);
  onStop(() => redis.disconnect());
  return redis;
}

/** Gives a new connection a moment to come up; whether it did is for each command to find out. */
export async function briefly(redis: Redis): Promise<void> {
  if (redis.status !== "ready") await once(redis, "ready", { signal: AbortSignal.timeout(3000) }).catch(() => {});
}

/** Channels ignore the database number, so it goes into their names to keep instances apart. */
export const channel = (redis: Redis, name: string): string => `cupel:${redis.options.db ?? 0}:${name}`;

/** A second connection, subscribed to one channel again after every reconnection. */
export function subscribe(redis: Redis, name: string, onSubscribed: () => void = () => {}): Redis {
  const subscriber = redis.duplicate({ autoResubscribe: false }).on("error", () => {});
  return subscriber.on("ready", () => subscriber.subscribe(name).then(onSubscribed, () => {}));
}
