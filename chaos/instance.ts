import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createKey } from "@cupel/billing";
import { connect } from "@cupel/db";
import { entryPath } from "@cupel/runtime";
import { apiAt } from "@cupel/testing/api";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startOsvBucket } from "@cupel/testing/osv";
import { descendants } from "@cupel/testing/processes";
import { offlineEnv } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { ADVISORIES, publishPackages } from "./load.ts";

/** The mount is seen by this command alone, and goes with it. Postgres will not run as the root of a user namespace. */
function onSmallDisk(dir, diskMiB, command) {
  const isRoot = process.getuid() === 0;
  const asUser = isRoot ? [] : ["unshare", `--map-user=${process.getuid()}`, `--map-group=${process.getgid()}`];
  const script = `mount -t tmpfs -o size=${diskMiB}m,mode=700 tmpfs "$0" && exec "$@"`;
  return ["unshare", isRoot ? "-m" : "-Urm", "sh", "-c", script, dir, ...asUser, ...command];
}

/** Runs `work` beside a `cupel up` of its own, since it is the supervisor that replaces what is stuck. */
export async function withInstance(work, { diskMiB } = {}) {
  const [registry, bucket] = [await startNpmRegistry(), await startOsvBucket(ADVISORIES)];
  await publishPackages(registry);
  const dir = mkdtempSync(join(tmpdir(), "cupel-chaos-"));
  const env = {
    ...(await offlineEnv(dir)),
    CUPEL_ANALYZERS: "1",
    CUPEL_LOG_LEVEL: "warn",
    CUPEL_NPM_REGISTRY: registry.url,
    CUPEL_OSV_URL: bucket.url,
    // The shares must hold without the rate limits' help.
    CUPEL_RATE_LIMIT_FACTOR: "1000000",
  };
  const up = [process.execPath, entryPath("cupel"), "up"];
  const [program, ...args] = diskMiB ? onSmallDisk(dir, diskMiB, up) : up;
  const child = spawn(program, args, { env });
  const exited = once(child, "exit");
  const logs = [];
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => logs.push(line));
  let db;
  try {
    await until(() => logs.includes("Check a lockfile:") || child.exitCode !== null, "cupel up", 180_000);
    if (child.exitCode !== null) throw new Error("cupel up did not start.");
    const api = apiAt(`http://127.0.0.1:${env.CUPEL_PORT}`);
    await until(async () => (await api.get("/v1/health")).body.status === "ok", "health to be ok");
    const seenDir = diskMiB ? `/proc/${child.pid}/root${dir}` : dir;
    db = connect(JSON.parse(readFileSync(join(seenDir, "instance.json"), "utf8")).databaseUrl);
    logs.length = 0;
    return await work({
      ...api,
      child,
      exited,
      logs,
      db,
      dir: seenDir,
      key: async () => (await createKey(db, { kind: "operator", credits: 10_000_000 })).secret,
      pidOf: (pattern) => descendants(child.pid).find(({ command }) => pattern.test(command))?.pid,
    });
  } catch (error) {
    console.error(
      logs
        .slice(-15)
        .map((line) => `  | ${line.slice(0, 400)}`)
        .join("\n"),
    );
    throw error;
  } finally {
    await db?.close();
    child.kill();
    await Promise.all([exited, registry.close(), bucket.close()]);
    rmSync(dir, { recursive: true, force: true });
  }
}
