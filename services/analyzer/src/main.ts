import { Corpus } from "@cupel/corpus";
import { openDatabase } from "@cupel/db";
import { announce, Blobs, Bundles, DigestIndex, openRedis, Queues, startWorker } from "@cupel/pipeline";
import { blobBudgetBytes, corpusMaxAgeSeconds, runService } from "@cupel/runtime";
import { analyzeJob } from "./analyzer.ts";
import { AnalysisCache } from "./cache.ts";
import { SandboxPool } from "./sandbox/pool.ts";

await runService("analyzer", async (context) => {
  const { env, log, onStop } = context;
  // Single scans have children of their own, so they never wait for a batch.
  const pools = {
    single: new SandboxPool({ background: false }, 2),
    bulk: new SandboxPool({ background: true }, 1),
  };
  onStop(() => Object.values(pools).map((pool) => pool.close()));
  void pools.single.warm();
  const db = await openDatabase(context, { max: 4 });
  const redis = openRedis(context, "wait");
  const queues = new Queues(redis);
  const shared = {
    queues,
    bundles: new Bundles(queues),
    blobs: new Blobs(redis, blobBudgetBytes(env)),
    digests: new DigestIndex(redis),
    cache: new AnalysisCache(db.sql),
    corpus: new Corpus(db, { maxAgeSeconds: corpusMaxAgeSeconds(env) }),
  };

  // A few more jobs than children keep the child busy while others wait on the stores.
  const drains = (["single", "bulk"] as const).map((lane) =>
    startWorker(queues, log, {
      step: "analyze",
      lane,
      concurrency: lane === "single" ? 16 : 4,
      // Large ones should stay in the queue, for whichever analyzer is free first.
      weigh: ({ cargo }) => (lane === "single" && cargo?.lease ? 2 : 1),
      process: (job, _log, signal) =>
        analyzeJob({ ...shared, pool: pools[lane].for({ caller: job.ticket.caller, signal }) }, job),
      discard: ({ cargo }) => cargo && shared.blobs.release(cargo),
    }),
  );
  onStop(announce(redis, "analyzer"));
  onStop(() => Promise.all(drains.map((drain) => drain())));
});
