import { randomBytes } from "node:crypto";
import { MiB } from "@cupel/contract";
import { signalTree } from "@cupel/embedded-stores";
import { createLogger } from "@cupel/runtime";
import { startTestStores } from "@cupel/testing/stores";
import { until } from "@cupel/testing/until";
import { afterAll, describe, expect, test, vi } from "vitest";
import {
  Admission,
  announce,
  Blobs,
  clockOf,
  connectRedis,
  countWorkers,
  Queues,
  Replies,
  startWorker,
} from "../src/index.ts";

const stores = await startTestStores({ migrated: false, local: true });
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

  test("one caller cannot lease it all", async () => {
    const soon = (caller) => ticket({ caller, deadline: Date.now() + 300 });
    const first = await blobs.put([part(7 * MiB)], ticket({ caller: "greedy" }));
    await expect(blobs.put([part(MiB)], soon("greedy"))).rejects.toMatchObject({ status: 503 });
    await blobs.release(await blobs.put([part(3 * MiB)], soon("honest")));
    await blobs.release(first);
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
    // BullMQ's count of stalls, as three dead workers leave it.
    await redis.hset(key, "stc", 3);
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "single",
      concurrency: 1,
      process: () => Promise.reject(new Error("secret")),
    });
    expect(await Promise.all(endings)).toEqual(["worker_crashed", "stage_failed"]);
    await drain();
  });

  test("keep slots for others while one caller's jobs hold theirs, and lose none that they put back", async () => {
    const [started, endings] = [[], []];
    const send = (caller, rank) => queues.send("fetch", { ticket: ticket({ caller, rank }), target });
    // Its scans of the first rank can arrive last, as uploads do, and then are the ones that are put back.
    for (let n = 0; n < 10; n++) await send("greedy", n < 5 ? 0 : 1);
    let holding = true;
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "single",
      concurrency: 4,
      async process({ ticket: { caller } }) {
        started.push(caller);
        if (caller === "greedy" && holding) await new Promise((end) => endings.push(end));
      },
    });
    await until(() => started.length >= 3, "the greedy caller's share");
    await send("honest", 1);
    await until(() => started.includes("honest"), "the honest job");
    expect(started).toEqual(["greedy", "greedy", "greedy", "honest"]);
    holding = false;
    for (const end of endings) end();
    await until(() => started.length === 11, "the rest");
    await drain();
  });

  test("give a caller half as many of the jobs that weigh double", async () => {
    const [started, endings] = [[], []];
    for (const caller of [...Array(5).fill("greedy"), "honest"])
      await queues.send("fetch", { ticket: ticket({ caller }), target });
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "single",
      concurrency: 8,
      weigh: () => 2,
      async process({ ticket: { caller } }) {
        if (started.push(caller) <= 3) await new Promise((end) => endings.push(end));
      },
    });
    await until(() => started.includes("honest"), "the honest job");
    expect(started).toEqual(["greedy", "greedy", "greedy", "honest"]);
    for (const end of endings) end();
    await until(() => started.length === 6, "the rest");
    await drain();
  });

  test("stop a running job and drop a waiting one when their caller has left", async () => {
    const [processed, discarded] = [[], []];
    const drain = startWorker(queues, log, {
      step: "fetch",
      lane: "single",
      concurrency: 1,
      process(job, _log, signal) {
        processed.push(job.ticket.scanId);
        return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
      },
      discard: async (job) => discarded.push(job.ticket.scanId),
    });
    const [running, waiting] = [ticket(), ticket()];
    const gone = new Set();
    const endings = [running, waiting].map((sent) =>
      replies
        .await(
          sent,
          [],
          () => queues.send("fetch", { ticket: sent, target }),
          () => gone.has(sent),
        )
        .catch((error) => error.code),
    );
    await until(
      async () => processed.length && (await redis.pubsub("NUMSUB", "cupel:0:abandoned"))[1],
      "the first job",
    );
    for (const sent of [waiting, running]) {
      gone.add(sent);
      replies.review({ workers: {} });
    }
    expect(await Promise.all(endings)).toEqual(["client_closed", "client_closed"]);
    await until(() => discarded.length, "the second job");
    await drain();
    expect([processed, discarded]).toEqual([[running.scanId], [waiting.scanId]]);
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

test("a caller's later scans rank behind, never ahead of its earlier ones, and leave room for others", () => {
  const admission = new Admission(40);
  const stays = Array.from({ length: 31 }, () => {
    const rank = admission.nextRank("greedy");
    return { rank, leave: admission.enter("greedy", rank) };
  });
  expect([0, 1, 2, 7, 8].map((n) => stays[n].rank)).toEqual([0, 0, 1, 1, 2]);
  expect(stays.filter(({ leave }) => leave)).toHaveLength(30);
  expect([admission.nextRank("honest"), admission.enter("honest", 0)]).toEqual([0, expect.any(Function)]);
  for (const { leave } of stays.slice(0, 29)) leave();
  expect(admission.nextRank("greedy")).toBe(2);
  stays[29].leave();
  expect(admission.nextRank("greedy")).toBe(0);
});

test.each([90_000, -90_000])(
  "a clock that is off by %i ms neither hides workers nor moves a deadline",
  async (offset) => {
    const leave = announce(redis, "fetcher");
    await until(() => countWorkers(redis, "fetcher"), "the worker");
    const { now } = Date;
    const wrongClock = vi.spyOn(Date, "now").mockImplementation(() => now() + offset);
    const other = connectRedis(stores.redisUrl, "wait");
    await clockOf(other).known;
    expect(await countWorkers(other, "fetcher")).toBe(1);
    await new Queues(other).send("fetch", { ticket: ticket(), target });
    wrongClock.mockRestore();
    other.disconnect();
    leave();

    await until(() => Math.abs(clockOf(redis).skew) < 1000, "this clock to be right again");
    expect((await queues.state("fetch")).oldest_seconds).toBeLessThan(30);
    let left;
    const process = async (job) => {
      left = job.ticket.deadline - Date.now();
    };
    const drain = startWorker(queues, log, { step: "fetch", lane: "single", concurrency: 1, process });
    await until(() => left, "the job");
    await drain();
    expect(left).toBeGreaterThan(30_000);
    expect(left).toBeLessThan(62_000);
  },
);

test("a frozen Redis ends the scans that wait, fails commands at once, and is taken up again", async () => {
  const lines = [];
  const hasty = connectRedis(stores.redisUrl, "fail-fast", {
    warn: (entry) => lines.push(entry.err?.message ?? entry),
  });
  const listener = new Replies(hasty);
  await until(() => listener.listening && hasty.status === "ready", "the connections");
  const waiting = listener.await(ticket(), [], async () => {}).catch((error) => error.code);
  signalTree(stores.redis.pid, "SIGSTOP");
  try {
    expect(await waiting).toBe("queue_unavailable");
    await expect(hasty.get("a")).rejects.toThrow(/enableOfflineQueue/);
  } finally {
    signalTree(stores.redis.pid, "SIGCONT");
  }
  await until(async () => listener.listening && (await hasty.ping()), "Redis to be back");
  expect(lines).toEqual([expect.stringContaining("said nothing"), "Redis answers again"]);
  listener.close();
  hasty.disconnect();
});
