import { Worker } from "node:worker_threads";
import { MiB } from "@cupel/contract";
import { PROGRESS_FD } from "./protocol.ts";

const MOST_BYTES = 1400 * MiB;

/**
 * Kills this process when it outgrows its memory or its parent dies, and shows the parent with an empty line each
 * second that it is not frozen. It is a thread, as the main one may be spinning.
 */
export function startWatchdog(): void {
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid} || process.memoryUsage.rss() > ${MOST_BYTES}) process.kill(process.pid, "SIGKILL");
  }, 100);
  setInterval(() => require("node:fs").writeSync(${PROGRESS_FD}, "\\n"), 1000)`;
  new Worker(watch, { eval: true }).unref();
}
