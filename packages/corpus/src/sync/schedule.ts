import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@cupel/db";
import { SyncError } from "./errors.ts";
import { type SyncOptions, syncCorpus } from "./sync-corpus.ts";

export interface ScheduleOptions extends Pick<SyncOptions, "url" | "log"> {
  intervalSeconds: number;
  onEnd?(outcome: "ok" | "failed"): void;
}

const FIRST_RETRY_SECONDS = 2;

/** After a failure the wait starts short and doubles, up to the interval. */
export const secondsUntilNext = (intervalSeconds: number, failuresInARow: number): number =>
  failuresInARow === 0 ? intervalSeconds : Math.min(intervalSeconds, FIRST_RETRY_SECONDS * 2 ** (failuresInARow - 1));

/** Syncs now and then for ever. The result stops it, abandoning a sync that is under way. */
export function keepSynced(db: Database, { url, log, intervalSeconds, onEnd }: ScheduleOptions): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  async function loop(): Promise<void> {
    let failures = 0;
    while (!signal.aborted) {
      try {
        const { lastError } = await syncCorpus(db, { url, log, signal });
        if (lastError) throw new SyncError(lastError);
        failures = 0;
      } catch (err) {
        if (signal.aborted) return;
        failures++;
        log?.warn({ err, retryInSeconds: secondsUntilNext(intervalSeconds, failures) }, "the advisory sync failed");
      }
      onEnd?.(failures === 0 ? "ok" : "failed");
      await sleep(secondsUntilNext(intervalSeconds, failures) * 1000, undefined, { signal }).catch(() => {});
    }
  }
  const running = loop();
  return () => {
    stopper.abort();
    return running;
  };
}
