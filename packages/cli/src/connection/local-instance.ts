import { setTimeout as sleep } from "node:timers/promises";
import { runningInstance } from "../instance.ts";
import { say } from "../terminal.ts";
import { othersHoldLeases, takeLease } from "./leases.ts";

export interface LocalInstance {
  url: string;
  release(): Promise<void>;
}

function join(dir: string): LocalInstance | undefined {
  const { url, temporary, pid } = runningInstance(dir) ?? {};
  if (!url) return undefined;
  if (!temporary) return { url, release: async () => {} };
  // The owner withdraws its address and then looks for leases; this takes a lease and then looks for the address.
  const giveBack = takeLease(dir, "using");
  const now = runningInstance(dir);
  if (now?.url && now.pid === pid) return { url, release: async () => giveBack() };
  giveBack();
  return undefined;
}

/** Undefined when another command is about to start one. */
async function start(dir: string): Promise<LocalInstance | undefined> {
  const giveBack = takeLease(dir, "starting");
  try {
    if (othersHoldLeases(dir, "starting") || runningInstance(dir)) return undefined;
    return await (await import("./temporary-instance.ts")).startTemporaryInstance(dir);
  } finally {
    giveBack();
  }
}

/** The instance on this data folder: the one that runs, or else one started for the length of the command. */
export async function useLocalInstance(dir: string): Promise<LocalInstance> {
  let giveBack = (): void => {};
  for (let turn = 0; ; turn++) {
    const instance = runningInstance(dir) ? join(dir) : await start(dir);
    if (instance) return { url: instance.url, release: () => instance.release().finally(giveBack) };
    // Without a lease, a quick owner could finish and stop its instance between two looks.
    giveBack = takeLease(dir, "using");
    if (turn === 20) say(`Waiting for the instance that another process is starting or stopping on ${dir}`);
    // Two commands that met while starting must not meet again.
    await sleep(50 + Math.random() * 100);
  }
}
