import { once } from "node:events";
import { type Logger, redisUrl, required, type ServiceContext, SetupError } from "@cupel/runtime";
import { Redis, type RedisOptions } from "ioredis";
import { takePulse } from "./pulse.ts";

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

/** Each write wakes the server, which costs more than most commands do, so those of one turn of the event loop share one. */
export function gatheringWrites(redis: Redis): Redis {
  const send = redis.sendCommand.bind(redis);
  redis.sendCommand = (...command) => {
    const { stream } = redis;
    if (redis.status === "ready" && stream.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return send(...command);
  };
  return redis;
}

export function connectRedis(url: string, patience: Patience, log?: Logger): Redis {
  const redis = gatheringWrites(new Redis(url, { ...OPTIONS[patience], retryStrategy: () => 250 }));
  takePulse(redis);
  let reported = false;
  redis.on("ready", () => {
    if (reported) log?.warn("Redis answers again");
    reported = false;
  });
  return redis.on("error", (err) => {
    if (!reported) log?.warn({ err }, "Redis is unreachable");
    reported = true;
  });
}

/** A job touches several keys at once, and workers are counted by their subscriptions; a cluster scatters both. */
async function assertStandalone(redis: Redis): Promise<void> {
  const mode = /^(?:redis|server)_mode:(cluster|sentinel)/m.exec(await redis.info("server").catch(() => ""))?.[1];
  if (!mode) return;
  const name = mode === "cluster" ? "a Redis Cluster" : "a Redis Sentinel";
  throw new SetupError(
    `REDIS_URL names ${name}, which is not supported. Give it one Redis server, with cluster mode off.`,
  );
}

export function openRedis({ env, log, onStop, vet }: ServiceContext, patience: Patience): Redis {
  const redis = connectRedis(required(redisUrl(env), "REDIS_URL"), patience, log);
  onStop(() => redis.disconnect());
  // Also when it is first reached long after the start.
  redis.on("ready", () => vet(assertStandalone(redis)));
  vet(briefly(redis).then(() => (redis.status === "ready" ? assertStandalone(redis) : undefined)));
  return redis;
}

/** Gives a new connection a moment to come up; whether it did is for each command to find out. */
export async function briefly(redis: Redis): Promise<void> {
  if (redis.status !== "ready") await once(redis, "ready", { signal: AbortSignal.timeout(3000) }).catch(() => {});
}

/** Channels ignore the database number, so it goes into their names to keep instances apart. */
export const channel = (redis: Redis, name: string): string => `cupel:${redis.options.db ?? 0}:${name}`;

/** A second connection, subscribed again after every reconnection. */
export function subscribe(redis: Redis, names: string | string[], onSubscribed: () => void = () => {}): Redis {
  const subscriber = redis.duplicate({ autoResubscribe: false }).on("error", () => {});
  // It only listens, so it cannot tell silence from having nothing to hear.
  const drop = (): void => void subscriber.stream?.destroy();
  redis.on("silent", drop);
  subscriber.once("end", () => redis.off("silent", drop));
  return subscriber.on("ready", () => subscriber.subscribe(...[names].flat()).then(onSubscribed, () => {}));
}
