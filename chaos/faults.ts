import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectRedis } from "@cupel/pipeline";
import { SERVICES } from "@cupel/runtime";

async function tellRedis({ stores }, command) {
  const redis = connectRedis(stores.redisUrl, "wait");
  await redis.call(command).finally(() => redis.disconnect());
}

async function restart(store, downMs) {
  await store.crash();
  await sleep(downMs);
  await store.start();
}

/** Each fault resolves when what it took away has returned. Restarting a service is what a supervisor would do. */
export const FAULTS = {
  ...Object.fromEntries(
    SERVICES.map((name) => [
      `kill -9 the ${name}`,
      async ({ system }) => {
        await system.kill(name);
        await system.spawn(name);
      },
    ]),
  ),
  "restart Redis, emptied": ({ system, downMs }) => restart(system.stores.redis, downMs),
  "restart Redis from an older snapshot": async ({ system, downMs }) => {
    await tellRedis(system, "SAVE");
    await sleep(300);
    await restart(system.stores.redis, downMs);
    await rm(join(system.stores.dir, "redis/dump.rdb"));
  },
  "flush Redis": ({ system }) => tellRedis(system, "FLUSHALL"),
  "crash Postgres": ({ system, downMs }) => restart(system.stores.postgres, downMs),
  "stall the registry": async ({ registry, stallMs }) => {
    const resumed = sleep(stallMs, "continue");
    const end = registry.intercept("/", () => resumed);
    await resumed;
    end();
  },
};
