import { z } from "zod";
import { RuleEntry } from "./report.ts";

export const Health = z.object({
  status: z.enum(["ok", "degraded"]),
  problems: z.array(z.string()).describe("Why the status is degraded."),
  version: z.string(),
  gate_url: z.string().nullable().describe("The install gate's address, if there is one."),
  latency_ms: z.object({ p50: z.number(), p95: z.number() }).describe("Of this gateway's last 1,024 API requests."),
  corpus: z.object({
    ready: z.boolean(),
    advisories: z.int(),
    indicators: z.int(),
    synced_at: z.string().nullable(),
    newest_advisory_at: z.string().nullable(),
    bad_records: z.int(),
    reason: z.string().optional().describe("Why it is not ready."),
    last_error: z.string().nullable().describe("Why the last sync failed."),
  }),
  workers: z.object({ fetcher: z.int(), analyzer: z.int(), signer: z.int() }),
  queues: z.record(z.string(), z.object({ waiting: z.int(), active: z.int(), oldest_seconds: z.number() })),
  usage: z.object({
    scans_24h: z.int().nullable().describe("Verdicts delivered by all gateways."),
    requests: z.int().describe("Answered by this gateway since it started."),
    uptime_seconds: z.int(),
  }),
});
export type Health = z.infer<typeof Health>;

export const Readiness = z.object({ ready: z.literal(true) });

export const RuleCatalog = z.object({
  rules_version: z.string(),
  categories: z.array(z.string()),
  rules: z.array(RuleEntry),
});
export type RuleCatalog = z.infer<typeof RuleCatalog>;
