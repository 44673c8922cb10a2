import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { writeSecret } from "@cupel/runtime";
import { Redis } from "ioredis";
import { dockerRun } from "./installers/docker.ts";
import type { Store, StoreOptions } from "./kinds.ts";
import { freePort } from "./machine.ts";
import { obtainProgram } from "./obtain.ts";
import { Server } from "./server.ts";

async function probe(url: string): Promise<void> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null }).on("error", () => {});
  await redis.connect();
  redis.disconnect();
}

/** A private Redis on a loopback port, behind a new password. It saves nothing: Postgres is the record. */
export async function startRedis(options: StoreOptions): Promise<Store> {
  const program = await obtainProgram({ kind: "redis" }, options);
  const home = join(options.dir, "redis");
  const port = await freePort();
  const password = randomBytes(24).toString("hex");
  const config = [
    `bind ${"image" in program ? "0.0.0.0" : "127.0.0.1"}`,
    `port ${port}`,
    `requirepass ${password}`,
    `dir ${JSON.stringify("image" in program ? "/store" : home)}`,
    'save ""',
    "appendonly no",
    "maxmemory-policy noeviction",
  ];
  writeSecret(join(home, "redis.conf"), `${config.join("\n")}\n`);

  const user = `${process.getuid?.()}:${process.getgid?.()}`;
  const launch =
    "image" in program
      ? {
          command: [...dockerRun(home, port, user), "--entrypoint", "redis-server", program.image, "/store/redis.conf"],
          env: process.env,
        }
      : { command: [program.binary, join(home, "redis.conf")], env: { LC_ALL: "C", ...program.env } };
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const server = new Server({ ...launch, name: "Redis", url, probe: () => probe(url), say: options.say });
  await server.start();
  return server;
}
