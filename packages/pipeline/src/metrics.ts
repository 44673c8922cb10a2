import { Gauge } from "@cupel/runtime";
import type { Blobs } from "./blobs.ts";
import type { Monitor } from "./monitor.ts";

const gauge = (name: string, help: string, ...labelNames: string[]): Gauge => new Gauge({ name, help, labelNames });

const waiting = gauge("cupel_queue_waiting", "Jobs waiting in a queue.", "queue");
const active = gauge("cupel_queue_active", "Jobs that workers hold.", "queue");
const oldest = gauge("cupel_queue_oldest_seconds", "How long the job at the front has waited.", "queue");
const workers = gauge("cupel_workers", "Live workers of a stage.", "stage");
const leased = gauge("cupel_blob_bytes", "Artifact bytes in transit through Redis.", "store");

/** Brings the gauges up to date. Without Redis they vanish, rather than show an empty queue. */
export async function recordPipelineMetrics(monitor: Monitor, blobs: Blobs): Promise<void> {
  const [state, bytes] = await Promise.all([monitor.refresh(), blobs.leasedBytes().catch(() => undefined)]);
  for (const metric of [waiting, active, oldest, leased]) metric.reset();
  for (const [queue, counts] of Object.entries(state.queues)) {
    waiting.set({ queue }, counts.waiting);
    active.set({ queue }, counts.active);
    oldest.set({ queue }, counts.oldest_seconds);
  }
  for (const [stage, count] of Object.entries(state.workers)) workers.set({ stage }, count);
  if (bytes !== undefined) leased.set({ store: "redis" }, bytes);
}
