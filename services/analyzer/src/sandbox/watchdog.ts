import { Worker } from "node:worker_threads";
import { MiB } from "@cupel/contract";

const MOST_BYTES = 1400 * MiB;

/** Kills this process when it outgrows its memory or its parent dies. It is a thread, as the main one may be spinning. */
export function startWatchdog(): void {
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid} || process.memoryUsage.rss() > ${MOST_BYTES}) process.kill(process.pid, "SIGKILL");
  }, 100)`;
  new Worker(watch, { eval: true }).unref();
}
