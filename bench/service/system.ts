import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { startSystem } from "@cupel/testing/system";

/** The services at their default log level, with the real advisories loaded, and a metered key. */
export async function startBenchSystem(data, { analyzers = 1, env = {} } = {}) {
  const system = await startSystem({
    keepLogs: false,
    env: { CUPEL_OSV_URL: pathToFileURL(join(data, "osv")).href, ...env },
  });
  for (let count = 1; count < analyzers; count++) await system.spawn("analyzer");
  if (!(await system.get("/v1/health")).body.corpus.ready) throw new Error(`No advisories were loaded from ${data}.`);
  return { system, key: await system.key({ credits: 100_000_000 }) };
}

export async function startMirror(releases) {
  const mirror = fork(new URL("mirror.ts", import.meta.url));
  mirror.send(releases);
  const [url] = await once(mirror, "message");
  return { url, close: () => mirror.kill() };
}

export async function auditAll(system, key, releases, onPoll = () => {}) {
  const packages = releases.map(({ name, version }) => ({ name, version }));
  const { audit_id } = (await system.post("/v1/audits", { packages }, { key })).body;
  for (let wait = 50; ; wait = Math.min(500, wait + 5)) {
    await sleep(wait);
    const { body } = await system.get(`/v1/audits/${audit_id}?limit=0`, { key });
    onPoll();
    if (body.status !== "done") continue;
    if (body.errored_count > 0) console.log(`${body.errored_count} of ${body.total} packages errored`);
    return;
  }
}
