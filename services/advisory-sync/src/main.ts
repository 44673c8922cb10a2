import { Corpus } from "@cupel/corpus";
import { keepSynced, osvUrl } from "@cupel/corpus/sync";
import { openDatabase } from "@cupel/db";
import { corpusMaxAgeSeconds, integerSetting, runService } from "@cupel/runtime";
import { reportOn } from "./metrics.ts";

await runService("advisory-sync", async (context) => {
  const { env, log, onStop } = context;
  const url = osvUrl(env);
  const intervalSeconds = integerSetting(env, "CUPEL_SYNC_SECONDS");
  const maxAgeSeconds = corpusMaxAgeSeconds(env);
  if (maxAgeSeconds > 0 && maxAgeSeconds <= intervalSeconds) {
    log.warn("CUPEL_CORPUS_MAX_AGE_SECONDS is not above CUPEL_SYNC_SECONDS, so the corpus goes stale between syncs");
  }
  const db = await openDatabase(context, { max: 2, query_timeout: 600 });
  const onEnd = reportOn(new Corpus(db, { maxAgeSeconds }));
  onStop(keepSynced(db, { url, log, intervalSeconds, onEnd }));
});
