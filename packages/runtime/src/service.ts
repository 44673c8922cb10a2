import { setFlagsFromString } from "node:v8";
import { LIMITS } from "@cupel/contract";
import { collectDefaultMetrics } from "prom-client";
import { endWhenHung } from "./hang.ts";
import { createLogger, type Logger } from "./log.ts";
import { serveMetrics } from "./metrics.ts";
import type { ServiceName } from "./setting-table.ts";
import { type Env, SetupError } from "./settings.ts";

/** sysexits' EX_CONFIG: a restart would not help. */
export const EXIT_BAD_SETUP = 78;

export interface ServiceContext {
  env: Env;
  log: Logger;
  /** Registers a step of the drain on SIGTERM. Steps run one at a time, the last registered first. */
  onStop(step: () => unknown): void;
  /** Ends the service if this check of its setup fails. Start-up waits for those that are given by then. */
  vet(check: Promise<unknown>): void;
}

/** Runs one service as this process: logs, metrics, a graceful drain, and an end when its supervisor dies. */
export async function runService(name: ServiceName, start: (context: ServiceContext) => Promise<void>): Promise<void> {
  // These heaps are small beside the bodies that pass through, which would set off a full collection every few requests.
  if (name !== "advisory-sync") setFlagsFromString("--heap-growing-percent=200");
  // A supervisor that was killed takes the stores with it, so there is nothing to drain into.
  process.on("disconnect", () => process.exit(0));
  if (process.send && !process.connected) process.exit(0);
  // The supervisor asks every second, and replaces a service that stops answering.
  if (process.send) process.on("message", () => process.send?.("alive", () => {}));
  else endWhenHung(name);

  const steps: (() => unknown)[] = [];
  let log: Logger | undefined;
  let stopping = false;
  async function stop(): Promise<void> {
    if (stopping) return;
    stopping = true;
    log?.info("draining");
    setTimeout(() => process.exit(1), LIMITS.scanMs + 5000);
    for (const step of steps.reverse()) {
      await Promise.resolve()
        .then(step)
        .catch((err: unknown) => log?.warn({ err }, "a shutdown step failed"));
    }
    process.exit(0);
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);

  function giveUp(err: unknown): never {
    if (err instanceof SetupError) {
      console.error(`cupel ${name}: ${err.message}`);
      process.exit(EXIT_BAD_SETUP);
    }
    log?.error({ err }, "could not start");
    process.exit(1);
  }
  let vetted: Promise<unknown> | undefined;
  function vet(check: Promise<unknown>): void {
    vetted = Promise.all([vetted, check.catch(giveUp)]).then(() => {});
  }

  try {
    log = createLogger(name);
    process.on("unhandledRejection", (err) => log?.error({ err }, "unhandled rejection"));
    collectDefaultMetrics();
    await serveMetrics(process.env);
    await start({ env: process.env, log, onStop: (step) => steps.push(step), vet });
    await vetted;
    log.info("started");
    process.send?.("started");
  } catch (err) {
    giveUp(err);
  }
}
