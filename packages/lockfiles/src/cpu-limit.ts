import { Worker } from "node:worker_threads";

/** The signal with which a parser process ends itself. */
export const OUT_OF_TIME = "SIGUSR2";

/** A parser holds its own thread, so another keeps the time. It also ends a parser whose parent has died. */
const WATCHDOG = `
  const { deadline, parent } = require("node:worker_threads").workerData;
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    if (deadline[0] > 0 && ((user + system) / 1000 > deadline[0] || process.ppid !== parent)) {
      process.kill(process.pid, "${OUT_OF_TIME}");
    }
  }, 200);`;

/** Gives a function that runs work, and ends this process if the work takes more than `cpuMs` of processor time. */
export function startCpuLimit(): <Result>(cpuMs: number, work: () => Result) => Result {
  const deadline = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  new Worker(WATCHDOG, { eval: true, workerData: { deadline, parent: process.ppid } }).unref();
  return (cpuMs, work) => {
    const { user, system } = process.cpuUsage();
    deadline[0] = (user + system) / 1000 + cpuMs;
    try {
      return work();
    } finally {
      deadline[0] = 0;
    }
  };
}
