import { announce, Blobs, DigestIndex, openRedis, Queues, startWorker } from "@cupel/pipeline";
import { blobBudgetBytes, runService } from "@cupel/runtime";
import { createSources } from "@cupel/sources";
import { fetchJob } from "./fetcher.ts";
import { sourceSettings } from "./settings.ts";

await runService("fetcher", async (context) => {
  const { env, log, onStop } = context;
  const sources = createSources(await sourceSettings(env));
  const redis = openRedis(context, "wait");
  const queues = new Queues(redis);
  const fetcher = { sources, queues, blobs: new Blobs(redis, blobBudgetBytes(env)), digests: new DigestIndex(redis) };

  const drains = (["single", "bulk"] as const).map((lane) =>
    startWorker(queues, log, {
      step: "fetch",
      lane,
      concurrency: lane === "single" ? 80 : 40,
      process: (job) => fetchJob(fetcher, job),
    }),
  );
  onStop(announce(redis, "fetcher"));
  onStop(() => Promise.all(drains.map((drain) => drain())));
});
