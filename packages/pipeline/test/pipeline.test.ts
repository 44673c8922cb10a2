import { randomBytes } from "node:crypto";
import { MiB } from "@cupel/contract";
import { createLogger } from "@cupel/runtime";
import { startTestStores } from "@cupel/testing/stores";
import { until } from "@cupel/testing/until";
import { afterAll, describe, expect, test } from "vitest";
import { announce, Blobs, connectRedis, countWorkers, Queues, Replies, startWorker } from "../src/index.ts";

const stores = await startTestStores({ migrated: false });
const redis = connectRedis(stores.redisUrl, "wait");
const queues = new Queues(redis);
const replies = new Replies(redis);
const log = createLogger("test", { CUPEL_LOG_LEVEL: "silent" });
await until(() => replies.listening, "the reply channel");
afterAll(async () => {
  replies.close();
  redis.disconnect();
  await stores.close();
});

const ticket = (fields = {}) => ({
  scanId: randomBytes(4).toString("hex"),
  depth: "full",
  urgency: "single",
  deadline: Date.now() + 60_000,
  issuer: "https://cupel.example.com",
  allowPrivate: false,
  replyTo: replies.channel,
  ...fields,
});
const part = (size) => ({ name: "p", layout: "file", bytes: randomBytes(size) });
const target = { type: "npm_package", ref: "a@1.0.0" };

describe("blobs", () => {
  const blobs = new Blobs(redis, 10 * MiB);

  test("carry several parts whole, and a missing chunk is never a shorter artifact", async () => {
    const parts = [part(1.5 * MiB), part(0), part(MiB)];
    const cargo = await blobs.put(parts, ticket());
    expect((await blobs.get(cargo)).map(({ bytes }, index) => bytes.equals(parts[index].bytes))).toEqual([
      true,
      true,
      true,
    ]);
    await redis.del(`cupel:blobs:${cargo.lease}:1`);
    expect(await blobs.get(cargo)).toBeUndefined();
    await blobs.release(cargo);
    expect([await blobs.leasedBytes(), await redis.keys("cupel:blobs:*")]).toEqual([0, []]);
  });

  test("bulk work waits for room, while a share is kept for single scans", async () => {
    const first = await blobs.put([part(5 * MiB)], ticket({ urgency: "audit" }));
    const hurried = ticket({ urgency: "audit", deadline: Date.now() + 200 });
    await expect(blobs.put([part(2 * MiB)], hurried)).rejects.toMatchObject({ status: 503 });
    await blobs.release(await blobs.put([part(4 * MiB)], ticket()));
    const waiting = blobs.put([part(2 * MiB)], ticket({ urgency: "audit" }));
    await blobs.release(first);
    await blobs.release(await waiting);
  });

  test("the lease of a writer that died expires", async () => {
    await blobs.put([part(9 * MiB)], ticket({ deadline: Date.now() + 500 }));
    await blobs.release(await blobs.put([part(9 * MiB)], ticket()));
    expect(await blobs.leasedBytes()).toBe(0);
  });
});

describe("workers", () => {
  test("take a batch before the audits that were queued earlier", async () => {
    for (const urgency of ["audit", "audit", "batch"])
      await queues.send("fetch", { ticket: ticket({ urgency }), target });
    const order = [];
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "bulk",
      concurrency: 1,
      process: async (job) => void order.push(job.ticket.urgency),
    });
    await until(() => order.length === 3, "three jobs");
    await drain();
    expect(order).toEqual(["batch", "audit", "audit"]);
  });

  test("end a job that keeps killing them, or that throws, with an error for the caller", async () => {
    const [killer, thrower] = [ticket(), ticket()];
    const endings = [killer, thrower].map((sent) =>
      replies.await(sent, [], () => queues.send("fetch", { ticket: sent, target })).catch((error) => error.code),
    );
    const key = `cupel:fetch:${killer.scanId}-${killer.deadline}-0`;
    await until(() => redis.exists(key), "the job");
    // BullMQ's count of starts, as three dead workers leave it.
    await redis.hset(key, "ats", 3);
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "single",
      concurrency: 1,
      process: () => Promise.reject(new Error("secret")),
    });
    expect(await Promise.all(endings)).toEqual(["worker_crashed", "stage_failed"]);
    await drain();
  });

  test("count while they are announced", async () => {
    const leave = announce(redis, "signer");
    await until(async () => (await countWorkers(redis, "signer")) === 1, "the worker");
    leave();
    await until(async () => (await countWorkers(redis, "signer")) === 0, "it to leave");
  });
});

test("a waiting scan ends at its deadline, and at once when Redis has lost its jobs", async () => {
  const send = async () => {};
  await expect(replies.await(ticket({ deadline: Date.now() + 20 }), [], send)).rejects.toMatchObject({
    code: "scan_timeout",
  });
  replies.review({ epoch: "a", workers: {} });
  const waiting = replies.await(ticket(), [], send);
  replies.review({ epoch: "b", workers: {} });
  await expect(waiting).rejects.toMatchObject({ status: 503, code: "queue_unavailable" });
});
