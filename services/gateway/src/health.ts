import { setTimeout as sleep } from "node:timers/promises";
import { countRecentAttestations } from "@cupel/attestation";
import type { Health } from "@cupel/contract";
import type { CorpusState } from "@cupel/corpus";
import { recentTroubles, repeat, VERSION } from "@cupel/runtime";
import type { Gateway } from "./gateway.ts";
import { isCrowded } from "./http/holding.ts";

const PATIENCE_MS = 2000;
/** Health is free and unlimited, so a count that took long to make is reused for many times that long. */
const REUSE_FACTOR = 200;

/** Workers that start beside the gateway are missing for less than this. */
const NOTABLE_SECONDS = 4;

const NO_DATABASE = "Postgres is unreachable.";

/** Health must answer even when a store hangs. */
const promptly = <T>(answer: Promise<T>): Promise<T | undefined> =>
  Promise.race([answer.catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]);

let scans: { count: Promise<number | undefined>; until: number } | undefined;

function recentScans({ db }: Gateway): Promise<number | undefined> {
  if (scans && Date.now() < scans.until) return scans.count;
  const started = Date.now();
  const fresh = { count: promptly(countRecentAttestations(db.sql)), until: Number.POSITIVE_INFINITY };
  void fresh.count.then((count) => {
    fresh.until = count === undefined || count < 1000 ? 0 : started + (Date.now() - started) * REUSE_FACTOR;
  });
  scans = fresh;
  return fresh.count;
}

/** Why scans cannot run or the first sync is still going; empty when the service is ready. */
export async function obstacles({ corpus, dispatcher }: Gateway): Promise<string[]> {
  const [state] = await Promise.all([promptly(corpus.state()), promptly(dispatcher.monitor.refresh())]);
  const syncing = state && !state.firstSyncEnded && "The first advisory sync is still running.";
  return [!state && NO_DATABASE, dispatcher.outage()?.message, syncing].filter((text) => typeof text === "string");
}

/** What keeps every caller's scans or uploads from being served just now. */
const stoppages = ({ dispatcher }: Gateway): string[] =>
  [
    dispatcher.outage()?.message,
    dispatcher.isBackedUp() && "The scan queue is full.",
    isCrowded() && "Large requests and unread replies hold most of this gateway's memory for them.",
  ].filter((text) => typeof text === "string");

/** Logs each stoppage that has lasted some seconds, and its end. The result stops that. */
export function logStoppages(gateway: Gateway): () => Promise<void> {
  const seconds = new Map<string, number>();
  async function look(): Promise<void> {
    const now = stoppages(gateway);
    for (const [problem, lasted] of seconds) {
      if (now.includes(problem)) continue;
      if (lasted >= NOTABLE_SECONDS) gateway.log.warn({ problem, seconds: lasted }, "a stoppage has ended");
      seconds.delete(problem);
    }
    for (const problem of now) {
      seconds.set(problem, (seconds.get(problem) ?? 0) + 1);
      if (seconds.get(problem) === NOTABLE_SECONDS) gateway.log.warn({ problem }, "requests are being refused");
    }
  }
  return repeat(1000, look, () => {});
}

const describeCorpus = (state: CorpusState | undefined): Health["corpus"] => ({
  ready: state?.ready ?? false,
  advisories: state?.advisories ?? 0,
  indicators: state?.indicators ?? 0,
  synced_at: state?.syncedAt ?? null,
  newest_advisory_at: state?.newestAdvisoryAt ?? null,
  bad_records: state?.badRecords ?? 0,
  reason: state ? state.reason : NO_DATABASE,
  last_error: state?.lastError ?? null,
});

export async function health(gateway: Gateway): Promise<Health> {
  const { dispatcher, traffic } = gateway;
  const [state, scansToday] = await Promise.all([
    promptly(gateway.corpus.state()),
    recentScans(gateway),
    promptly(dispatcher.monitor.refresh()),
  ]);
  const corpus = describeCorpus(state);
  const failedSync = corpus.last_error && `The last advisory sync failed: ${corpus.last_error}`;
  const problems = [...stoppages(gateway), ...recentTroubles(), corpus.reason, failedSync].filter(
    (text) => typeof text === "string",
  );
  const { workers, queues } = dispatcher.monitor.state;
  return {
    status: problems.length === 0 ? "ok" : "degraded",
    problems,
    version: VERSION,
    gate_url: gateway.settings.gateUrl,
    latency_ms: traffic.percentiles(),
    corpus,
    workers,
    queues,
    usage: { scans_24h: scansToday ?? null, requests: traffic.requests, uptime_seconds: Math.floor(process.uptime()) },
  };
}
