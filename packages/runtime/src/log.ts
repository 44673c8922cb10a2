import { visible } from "@cupel/contract";
import { type Logger, pino } from "pino";
import { z } from "zod";
import { type Env, setting } from "./settings.ts";

export type { Logger };

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** Libraries hang queries, parameters and request headers on their errors, so only these fields are logged. */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { message: visible(String(error).slice(0, 300)) };
  if (error.cause instanceof Error) return describeError(error.cause);
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: visible(error.message.slice(0, 300)),
    at: error.stack
      ?.match(/^ +at .*$/gm)
      ?.slice(0, 4)
      .map((frame) => frame.trim()),
  };
}

export const logLevel = (env: Env): string =>
  setting(env, "CUPEL_LOG_LEVEL", `one of ${LEVELS.join(", ")}`, z.enum(LEVELS)) ?? "info";

/** JSON lines on stdout. Log an error as `{ err }`. */
export const createLogger = (service: string, env: Env = process.env): Logger =>
  pino({
    level: logLevel(env),
    base: { service, pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
  });
