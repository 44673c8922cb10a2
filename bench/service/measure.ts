import { execFileSync } from "node:child_process";
import http from "node:http";

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs `count` operations from `clients` closed loops. */
export async function drive(count, clients, operation) {
  const latencies = [];
  let next = 0;
  const client = async () => {
    for (let n = next++; n < count; n = next++) latencies.push(await timed(() => operation(n)));
  };
  const ms = await timed(() => Promise.all(Array.from({ length: clients }, client)));
  return { perSecond: (count / ms) * 1000, latencies };
}

/** A client that costs less than `fetch`, since it shares the cores with what it measures. Gives the status. */
export function leanClient(url, key) {
  const { hostname, port } = new URL(url);
  // It drops an idle connection before the server does, or a request could meet the server's closing.
  const agent = new http.Agent({ keepAlive: true, maxFreeSockets: 1024, timeout: 30_000 });
  const options = { hostname, port, agent, method: "POST", path: "/v1/scan", headers: { "x-api-key": key } };
  return (content) =>
    new Promise((resolve, reject) => {
      http
        .request(options, (response) => response.resume().on("end", () => resolve(response.statusCode)))
        .on("error", reject)
        .end(JSON.stringify({ target: { type: "inline", content } }));
    });
}

export async function expectVerdict(status) {
  if ((await status) !== 200) throw new Error(`A scan was answered with ${await status}.`);
}

/** The resident memory, in MiB, of a system's services and their children. */
export function residentMiB({ services }) {
  const pids = new Set(services.map(({ process }) => process.pid));
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const ours = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => pids.has(pid) || pids.has(parent));
  return Math.round(ours.reduce((sum, [, , kib]) => sum + kib, 0) / 1024);
}

/** Ordinary code, enough of it that analysis is the whole cost of a scan. */
export const heavySource = (n, functions = 1500) =>
  Array.from(
    { length: functions },
    (_, i) =>
      `export function step${i}(list) { return list.filter((x) => x.size > ${n}).map((x) => x.name + "-${i}").join(); }`,
  ).join("\n");

export function report(label, figure, target) {
  console.log(`${label.padEnd(62)} ${figure}${target ? `   (target: ${target})` : ""}`);
}
