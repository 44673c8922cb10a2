import { MiB } from "@cupel/contract";
import { type PaymentSettings, paymentSettings } from "@cupel/payments";
import {
  type Address,
  address,
  blobBudgetBytes,
  corpusMaxAgeSeconds,
  type Env,
  egressAllow,
  gateUrl,
  integerSetting,
  listSetting,
  rateLimitFactor,
  setting,
  switchSetting,
  textSetting,
} from "@cupel/runtime";
import express from "express";
import { z } from "zod";

export interface GatewaySettings extends Address, PaymentSettings {
  corpusMaxAgeSeconds: number;
  egressAllow: string[];
  blobBudgetBytes: number;
  maxWaiting: number;
  cacheBytes: number;
  auditKeepDays: number;
  /** 0 keeps no reports but those of audits. */
  reportKeepDays: number;
  rateLimitFactor: number;
  gateUrl: string | null;
  /** As Express takes it: how many proxies stand in front, or their addresses. */
  trustProxy: false | number | string;
  trials: boolean;
  metricsToken?: string;
  contact?: string;
  mcpOrigins: string[];
}

const Proxies = z.string().transform((text, context) => {
  if (/^(off|false|no|0)$/i.test(text)) return false;
  // Believing every hop would let a caller choose its own address, so "on" means the nearest one.
  if (/^(on|true|yes)$/i.test(text)) return 1;
  if (/^\d+$/.test(text)) return Number(text);
  try {
    express().set("trust proxy", text);
    return text;
  } catch {
    context.addIssue("not a list of addresses");
    return z.NEVER;
  }
});

export const gatewaySettings = (env: Env): GatewaySettings => ({
  ...address(env),
  ...paymentSettings(env),
  corpusMaxAgeSeconds: corpusMaxAgeSeconds(env),
  egressAllow: egressAllow(env),
  blobBudgetBytes: blobBudgetBytes(env),
  maxWaiting: integerSetting(env, "CUPEL_MAX_QUEUE"),
  cacheBytes: integerSetting(env, "CUPEL_CACHE_MAX_MB") * MiB,
  auditKeepDays: integerSetting(env, "CUPEL_AUDIT_KEEP_DAYS"),
  reportKeepDays: integerSetting(env, "CUPEL_REPORT_KEEP_DAYS"),
  rateLimitFactor: rateLimitFactor(env),
  gateUrl: gateUrl(env),
  trustProxy:
    setting(
      env,
      "CUPEL_TRUST_PROXY",
      "off, the number of proxies in front, or their comma-separated addresses and subnets",
      Proxies,
    ) ?? false,
  trials: switchSetting(env, "CUPEL_TRIALS") ?? true,
  metricsToken: textSetting(env, "CUPEL_METRICS_TOKEN"),
  contact: textSetting(env, "CUPEL_CONTACT"),
  mcpOrigins: listSetting(env, "CUPEL_MCP_ORIGINS", "scheme://host[:port]", /^[a-z][a-z\d+.-]*:\/\/[^\s/*]+\/?$/i).map(
    (origin) => origin.toLowerCase().replace(/\/$/, ""),
  ),
});
