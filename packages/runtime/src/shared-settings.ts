// Settings that more than one process reads. The others stand beside the code that uses them.
import { MiB } from "@cupel/contract";
import { z } from "zod";
import { type Env, integerSetting, listSetting, setting, textSetting, urlSetting } from "./settings.ts";

export const databaseUrl = (env: Env): string | undefined =>
  urlSetting(env, "DATABASE_URL", ["postgres", "postgresql"]);

export const redisUrl = (env: Env): string | undefined => urlSetting(env, "REDIS_URL", ["redis", "rediss"]);

export const corpusMaxAgeSeconds = (env: Env): number => integerSetting(env, "CUPEL_CORPUS_MAX_AGE_SECONDS");

export const egressAllow = (env: Env): string[] =>
  listSetting(env, "CUPEL_EGRESS_ALLOW", "host:port", /^(\[[0-9a-f:.]+\]|[^\s:/]+):\d{1,5}$/i);

export const blobBudgetBytes = (env: Env): number => integerSetting(env, "CUPEL_BLOB_BUDGET_MB") * MiB;

export const rateLimitFactor = (env: Env): number =>
  setting(env, "CUPEL_RATE_LIMIT_FACTOR", "a number above 0", z.coerce.number().positive()) ?? 1;

export const gatePort = (env: Env): number | undefined => integerSetting(env, "CUPEL_GATE_PORT");

export interface Address {
  host: string;
  port: number;
  /** Where a process on this machine reaches the gateway. */
  localUrl: string;
  /** The public address, and the `iss` of attestations. */
  baseUrl: string;
}

export function address(env: Env): Address {
  const host = textSetting(env, "CUPEL_HOST") ?? "127.0.0.1";
  const port = integerSetting(env, "CUPEL_PORT");
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  const localUrl = `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
  return { host, port, localUrl, baseUrl: urlSetting(env, "CUPEL_BASE_URL") ?? localUrl };
}

/** Where package managers reach the gate: by default, on the gateway's public host. Null when nothing names one. */
export function gateUrl(env: Env): string | null {
  const port = gatePort(env);
  const beside = port && `http://${new URL(address(env).baseUrl).hostname}:${port}`;
  return urlSetting(env, "CUPEL_GATE_URL") ?? (beside || null);
}
