import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Queue } from "bullmq";
import { build } from "esbuild";
import { Redis } from "ioredis";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Bundled and started as the services are, so that a baseline pays for no loader that they are spared. */
async function startBare(name, args = []) {
  const outfile = here(`../../.cache/bench/${name}.mjs`);
  const external = Object.keys(JSON.parse(readFileSync(here("../../package.json"), "utf8")).dependencies);
  await build({ entryPoints: [here(`${name}.ts`)], outfile, bundle: true, format: "esm", platform: "node", external });
  const child = fork(outfile, args, { execArgv: ["--max-semi-space-size=32"] });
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
