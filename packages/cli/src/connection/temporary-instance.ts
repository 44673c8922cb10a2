import { setTimeout as sleep } from "node:timers/promises";
import { osvUrl, syncCorpus } from "@cupel/corpus/sync";
import { freePort } from "@cupel/embedded-stores";
import { address, type Env, integerSetting } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { recordInstance, runningInstance } from "../instance.ts";
import { readHealth, Supervisor } from "../supervisor/supervisor.ts";
import { say } from "../terminal.ts";
import { othersHoldLeases } from "./leases.ts";
import type { LocalInstance } from "./local-instance.ts";

const READY_MS = 30_000;

const settingsFor = (env: Env, port: number): Env => ({
  ...env,
  CUPEL_HOST: "127.0.0.1",
  CUPEL_PORT: String(port),
  // The issuer that `cupel up` would have, so that an attestation verifies whichever of the two made it.
  CUPEL_BASE_URL: address(env).baseUrl,
  CUPEL_RATE_LIMIT_FACTOR: "1000000",
  CUPEL_TRIALS: "off",
  CUPEL_METRICS_PORT: undefined,
  CUPEL_GATE_URL: undefined,
  CUPEL_LOG_LEVEL: "error",
});

/** The instance may have been off for weeks, and `/v1/ready` is content with any earlier sync. */
async function awaitCurrentCorpus(url: string): Promise<void> {
  const { synced_at: syncedAt } = (await readHealth(url)).corpus;
  const intervalMs = integerSetting(process.env, "CUPEL_SYNC_SECONDS") * 1000;
  if (syncedAt && Date.now() - Date.parse(syncedAt) < intervalMs) return;
  say(syncedAt ? "Updating the advisory corpus" : "Loading the advisory corpus; only the first time takes long");
  // This waits for the service's own sync, and then finds nothing left to do.
  await withDatabase((db) => syncCorpus(db, { url: osvUrl(process.env) })).catch((error: Error) =>
    say(`The advisory sync failed: ${error.message}`),
  );
}

async function awaitReady(url: string): Promise<void> {
  for (const limit = Date.now() + READY_MS; Date.now() < limit; await sleep(50)) {
    const reply = await fetch(`${url}/v1/ready`).catch(() => undefined);
    await reply?.arrayBuffer();
    if (reply?.ok) return;
  }
  throw new Error("The local instance did not become ready. Run `cupel up` to see why.");
}

/** Starts the whole service on a free port. It installs nothing, and ends by itself if this process is killed. */
export async function startTemporaryInstance(dir: string): Promise<LocalInstance> {
  say("Starting Cupel for this command. To skip this wait, keep `cupel up` running.");
  const env = settingsFor(process.env, await freePort());
  const supervisor = new Supervisor({ env, install: false, logs: false, temporary: true, say: () => {} });
  const { url } = supervisor;
  const publish = (shown: string | undefined): void => recordInstance(dir, { ...runningInstance(dir), url: shown });
  try {
    await supervisor.start();
    await awaitCurrentCorpus(url);
    await awaitReady(url);
  } catch (error) {
    await supervisor.stop();
    throw error;
  }
  publish(url);

  async function release(): Promise<void> {
    for (publish(undefined); othersHoldLeases(dir, "using"); publish(undefined)) {
      publish(url);
      say("Waiting for another command that uses this instance");
      while (othersHoldLeases(dir, "using")) await sleep(100);
    }
    await supervisor.stop();
  }
  return { url, release };
}
