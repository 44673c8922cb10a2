import { join } from "node:path";
import { MiB } from "@cupel/contract";
import {
  address,
  corpusMaxAgeSeconds,
  dataDir,
  type Env,
  gatePort,
  integerSetting,
  rateLimitFactor,
  textSetting,
  urlSetting,
} from "@cupel/runtime";
import { type RegistrySettings, registrySettings } from "@cupel/sources/registries";

export interface GateSettings extends RegistrySettings {
  host: string;
  port: number;
  /** The gateway's public address, for links to reports. */
  baseUrl: string;
  /** The gate's own, where it differs from what a request's Host header says. */
  publicUrl?: string;
  policy: { file: string; required: boolean };
  shelf: { dir: string; bytes: number };
  waitMs: number;
  keepDays: number;
  keepsReports: boolean;
  corpusMaxAgeSeconds: number;
  maxWaiting: number;
  rateLimitFactor: number;
  metricsToken?: string;
}

export async function gateSettings(env: Env): Promise<GateSettings> {
  const { host, baseUrl } = address(env);
  const port = gatePort(env) ?? 8788;
  const policyFile = textSetting(env, "CUPEL_GATE_POLICY");
  return {
    ...(await registrySettings(env)),
    ...{ host, port, baseUrl },
    publicUrl: urlSetting(env, "CUPEL_GATE_URL"),
    policy: { file: policyFile ?? join(dataDir(env), "cupel.yaml"), required: policyFile !== undefined },
    shelf: {
      // The port tells the gates of one machine apart.
      dir: join(dataDir(env), `gate-${port}`),
      bytes: integerSetting(env, "CUPEL_GATE_CACHE_MB") * MiB,
    },
    waitMs: integerSetting(env, "CUPEL_GATE_WAIT_SECONDS") * 1000,
    keepDays: integerSetting(env, "CUPEL_GATE_KEEP_DAYS"),
    keepsReports: integerSetting(env, "CUPEL_REPORT_KEEP_DAYS") !== 0,
    corpusMaxAgeSeconds: corpusMaxAgeSeconds(env),
    maxWaiting: integerSetting(env, "CUPEL_MAX_QUEUE"),
    rateLimitFactor: rateLimitFactor(env),
    metricsToken: textSetting(env, "CUPEL_METRICS_TOKEN"),
  };
}
