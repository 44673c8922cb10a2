import { z } from "zod";
import { ECOSYSTEMS } from "./identity.ts";

const Held = z.object({
  name: z.string(),
  version: z.string(),
  through: z.enum(["watch", "audit", "gate"]),
  from: z.string().describe("When the watch was made, or the time of the first audit or download that held it."),
  to: z.string().nullable().describe("The time of the last audit or download. Null for a watch, which holds it still."),
  held_by: z.string().optional().describe("The name of the watch or the audits. Audits of one name make one entry."),
  watch_id: z.string().optional(),
  audit_id: z.string().optional().describe("The last that held it."),
  key_id: z.string(),
  key_name: z.string().optional(),
});

export const Exposure = Held.extend({
  ecosystem: z.enum(ECOSYSTEMS),
  ids: z.array(z.string()),
  summary: z.string(),
  advisory_url: z.string().nullable(),
});
export type Exposure = z.infer<typeof Exposure>;

export const UnverifiedHolding = Held.extend({ ecosystem: z.enum(ECOSYSTEMS).optional(), reason: z.string() });
export type UnverifiedHolding = z.infer<typeof UnverifiedHolding>;

export const ExposureReport = z.object({
  all_clear: z.boolean().describe("Nothing is listed or unverified, and the corpus is current."),
  exposures: z.array(Exposure),
  unverified: z.array(UnverifiedHolding).describe("Entries of which it cannot be told whether they are listed."),
  truncated: z.boolean().describe("One of the two lists was cut at its limit."),
  checked: z.object({ watches: z.int(), audits: z.int(), gate_downloads: z.int() }),
  oldest_at: z.string().nullable().describe("The first of these. Nothing is known of the time before."),
  corpus_synced_at: z.string().nullable(),
});
export type ExposureReport = z.infer<typeof ExposureReport>;
