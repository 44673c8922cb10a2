import { DISCLAIMER } from "@cupel/contract";
import { createLogger } from "@cupel/runtime";
import { startTestStores } from "@cupel/testing/stores";
import { until } from "@cupel/testing/until";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { announce, Bundles, channel, connectRedis, Queues, Replies, startWorker, subscribe } from "../src/index.ts";

const stores = await startTestStores({ migrated: false, local: true });
const redis = connectRedis(stores.redisUrl, "wait");
const [queues, replies] = [new Queues(redis), new Replies(redis)];
const leave = announce(redis, "signer");
const signers = async () => (await redis.pubsub("NUMSUB", channel(redis, "workers:signer")))[1];
await until(async () => replies.listening && (await signers()) === 1, "the subscriptions");
afterAll(async () => {
  leave();
  replies.close();
  redis.disconnect();
  await stores.close();
});

const report = {
  target: { type: "inline" },
  target_hash: `sha256:${"a".repeat(64)}`,
  verdict: "clear",
  confidence: "high",
  risk: "none",
  risk_summary: "",
  known_bad: { matched: false },
  findings: [],
  capabilities: [],
  reputation: { publisher: "unknown", notes: [] },
  rules_version: "1",
  scanned_at: "2026-01-02T03:04:05.678Z",
  disclaimer: DISCLAIMER,
};

/** Sends the scans, and gives how many jobs they made and how each ended. */
async function pass(scans) {
  const bundles = new Bundles(queues);
  const jobs = scans.map(([scanId, fields]) => ({
    ticket: {
      ...{ scanId, depth: "full", urgency: "single", issuer: "i", allowPrivate: false, replyTo: replies.channel },
      ...{ deadline: Date.now() + 60_000, caller: "busy", rank: 1, ...fields },
    },
    result: { report: { ...report, scan_id: scanId }, private: false, corpusSyncedAt: null },
  }));
  const endings = jobs.map(({ ticket }) =>
    replies
      .await({ ...ticket, deadline: Date.now() + 60_000 }, [], async () => {})
      .then(
        (result) => result.report.scan_id,
        (error) => error.code,
      ),
  );
  await Promise.all(jobs.map((job) => bundles.send(job)));
  const { waiting } = await queues.state("sign");
  const drain = startWorker(queues, createLogger("test", { CUPEL_LOG_LEVEL: "silent" }), {
    step: "sign",
    lane: "single",
    concurrency: 4,
    process: ({ ticket, result }) =>
      ticket.scanId === "throws" ? Promise.reject(new Error("no")) : queues.deliver({ ticket, result }),
  });
  return [waiting, await Promise.all(endings).finally(drain)];
}

test("a busy caller's reports share a job, and each ends by itself", async () => {
  const scans = [["late", { deadline: 1 }], ["throws"], ["a"], ["b"]];
  expect(await pass(scans)).toEqual([1, ["overloaded", "stage_failed", "a", "b"]]);
});

test("other callers' reports, and a caller's first ones, travel apart", async () => {
  const scans = [["a"], ["b", { caller: "other" }], ["c", { rank: 0 }], ["d", { urgency: "batch" }]];
  expect(await pass(scans)).toEqual([4, ["a", "b", "c", "d"]]);
});

test("nothing is bundled while a signer of release 0.1.0 runs", async () => {
  const old = subscribe(redis, channel(redis, "workers:signer"));
  onTestFinished(() => old.disconnect());
  await until(async () => (await signers()) === 2, "the old signer");
  expect(await pass([["a"], ["b"]])).toEqual([2, ["a", "b"]]);
});
