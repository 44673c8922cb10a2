import { join } from "node:path";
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
