import { isOutage } from "@cupel/db";
import { type ScanEnding, startWorker } from "@cupel/pipeline";
import { coalesce, type Logger, repeat } from "@cupel/runtime";
import type { Dispatcher } from "../dispatcher.ts";
import type { Stores } from "../stored-scans.ts";
import { Feeder } from "./feeder.ts";
import { recordEndings } from "./recorder.ts";

/** The coordinator's share of audits: feeds them and records their results, until the result is called. */
export function runAudits(stores: Stores, dispatcher: Dispatcher, log: Logger): () => Promise<unknown> {
  const feeder = new Feeder(stores, dispatcher);
  const report = (err: unknown): void => log[isOutage(err) ? "debug" : "warn"]({ err }, "could not feed the audits");
  const feed = coalesce(async (callers: null[]) => {
    await feeder.round().catch(report);
    return callers;
  });
  const record = coalesce(async (endings: ScanEnding[]) => {
    await recordEndings(stores.db, endings).catch((error: unknown) => {
      feeder.doubt();
      throw error;
    });
    void feed(null);
    return endings;
  });

  const stopFeeding = repeat(200, () => feed(null), report);
  const stopRecording = startWorker(dispatcher.queues, log, {
    step: "results",
    lane: "bulk",
    concurrency: 64,
    process: async (ending) => void (await record(ending)),
  });
  return () => Promise.all([stopFeeding(), stopRecording()]);
}
