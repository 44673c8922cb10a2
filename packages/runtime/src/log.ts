import { MiB, visible } from "@cupel/contract";
import { type DestinationStream, type Logger, pino } from "pino";
import { z } from "zod";
import { type Env, setting } from "./settings.ts";

export type { Logger };

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
/** Services may share a pipe, which mixes writes that are longer than this. */
const WHOLE_WRITE_BYTES = 4096;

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

/** Each write wakes whoever collects the logs, so the lines of one turn of the event loop share one. */
function gatheredStdout(): DestinationStream {
  // A log on a full disk loses lines, and must not take the service with it.
  const stdout = pino.destination({ sync: true, maxLength: MiB }).on("error", () => {});
  let lines = "";
  function flush(): void {
    if (lines) stdout.write(lines);
    lines = "";
  }
  process.on("exit", flush);
  return {
    write(line) {
      if (Buffer.byteLength(lines + line) > WHOLE_WRITE_BYTES) flush();
      if (!lines) setImmediate(flush);
      lines += line;
    },
  };
}

/** JSON lines on stdout. Log an error as `{ err }`. */
export const createLogger = (service: string, env: Env = process.env): Logger =>
  pino(
    {
      level: logLevel(env),
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    gatheredStdout(),
  );
