import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { report } from "./measure.ts";

/** CPU milliseconds so far, of each service with its children, and of the stores. Linux only. */
function cpuByService({ services }) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,comm="], { encoding: "utf8" }).trim().split("\n");
  const processes = new Map(
    rows.map((row) => row.trim().split(/\s+/)).map(([pid, parent, name]) => [pid, { parent, name }]),
  );
  const names = new Map(services.map(({ name, process }) => [String(process.pid), name]));
  const isOurs = (pid) => pid === String(process.pid) || (processes.has(pid) && isOurs(processes.get(pid).parent));
  const totals = {};
  for (const [pid, { parent, name }] of processes) {
    const label = names.get(pid) ?? (names.has(parent) ? "sandbox" : /^(postgres|redis|valkey)/.exec(name)?.[1]);
    if (!label || !isOurs(pid)) continue;
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
    totals[label] = (totals[label] ?? 0) + (Number(user) + Number(system)) * 10;
  }
  return totals;
}

/** Does `work`, which is `count` scans, and reports what one of them cost each service. */
export async function withCosts(system, label, count, work) {
  if (process.platform !== "linux") return work();
  const before = cpuByService(system);
  const result = await work();
  const costs = Object.entries(cpuByService(system)).map(
    ([name, ms]) => `${name} ${((ms - (before[name] ?? 0)) / count).toFixed(2)}`,
  );
  report(`CPU ms ${label}`, costs.join(", "));
  return result;
}
