import { Worker } from "node:worker_threads";

/** A process that has not answered for this long is replaced. Seconds are counted as ticks, so a pause of the whole machine is none. */
export const HANG_SECONDS = 20;

const WATCH = `
const { workerData: { silence, most, line } } = require("node:worker_threads");
setInterval(() => {
  if (Atomics.add(silence, 0, 1) < most) return;
  try { require("node:fs").writeSync(2, line); } finally { process.kill(process.pid, "SIGKILL"); }
}, 1000);`;

/** For a service with no supervisor of ours: a thread ends it when its main one is stuck, so that it is restarted. */
export function endWhenHung(service: string, most = HANG_SECONDS): void {
  const silence = new Int32Array(new SharedArrayBuffer(4));
  const line = `${JSON.stringify({ level: "error", service, msg: `stuck for ${most} s; ending it` })}\n`;
  new Worker(WATCH, { eval: true, workerData: { silence, most, line }, execArgv: [] }).unref();
  setInterval(() => Atomics.store(silence, 0, 0), 250).unref();
}
