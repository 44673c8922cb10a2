import { once } from "node:events";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { forkBundled } from "../bundled.ts";

async function startBare(name, args) {
  const child = forkBundled(new URL(`${name}.ts`, import.meta.url), args);
  await once(child, "message");
  return child;
}

/** Three chained no-op queues and a pub/sub reply. */
export async function startBareHops(redisUrl) {
  const children = [];
  for (const hop of [["a", "b"], ["b", "c"], ["c"]]) children.push(await startBare("bare-hop", [redisUrl, ...hop]));
  const [connection, subscriber] = [new Redis(redisUrl), new Redis(redisUrl)];
  const queue = new Queue("a", { connection });
  const waiting = new Map();
  await subscriber.on("message", (_channel, id) => waiting.get(id)()).subscribe("bare");
  let next = 0;
  return {
    async send(content) {
      const id = String(next++);
      const replied = new Promise((resolve) => waiting.set(id, resolve));
      await Promise.all([queue.add("job", { id, content }, { removeOnComplete: true }), replied]);
      waiting.delete(id);
    },
    close() {
      for (const child of children) child.kill();
      for (const redis of [connection, subscriber]) redis.disconnect();
    },
  };
}

/** Engine processes, each taking one task at a time. Call `run` from no more loops than there are processes. */
export async function startBareEngines(count) {
  const all = [];
  while (all.length < count) all.push(await startBare("bare-engine"));
  const idle = [...all];
  return {
    async run(task) {
      const child = idle.shift();
      child.send(task);
      await once(child, "message");
      idle.push(child);
    },
    close: () => all.map((child) => child.kill()),
  };
}
