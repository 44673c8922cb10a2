import { z } from "zod";
import { Name } from "./account.ts";
import { ECOSYSTEMS } from "./identity.ts";
import { LockfileCheck, LockfileRequest, UnverifiedEntry } from "./lockfile.ts";

export const WatchRequest = LockfileRequest.extend({
  name: Name.optional(),
  webhook_url: z.string().optional().describe("An https URL. It is stored and never called."),
});

export const WatchCreated = LockfileCheck.extend({
  watch_id: z.string(),
  name: z.string().optional(),
  watch_token: z.string().describe("Shown once. Send it as `x-watch-token`."),
  watching: z.int().describe("How many packages are watched."),
  webhook_note: z.string().optional().describe("With a `webhook_url`: that it is never called."),
});
export type WatchCreated = z.infer<typeof WatchCreated>;

const WatchedPackage = z.object({ name: z.string(), version: z.string(), ecosystem: z.enum(ECOSYSTEMS) });

export const WatchHit = WatchedPackage.extend({
  ids: z.array(z.string()),
  advisory_url: z.string().nullable(),
  summary: z.string(),
});
export type WatchHit = z.infer<typeof WatchHit>;

export const WatchReport = z.object({
  watch_id: z.string(),
  name: z.string().optional(),
  created_at: z.string(),
  all_clear: z.boolean(),
  degraded: z.boolean().describe("The corpus could not be consulted, so nothing was acknowledged."),
  acknowledged: z.boolean().describe("False for `?peek=true`."),
  checked: z.int(),
  newly_malicious: z.array(WatchHit.extend({ was: z.enum(["clean", "unverified"]) })),
  still_malicious: z.array(WatchHit),
  no_longer_malicious: z.array(WatchedPackage).describe("Their advisories were withdrawn or corrected."),
  unverified: z.array(UnverifiedEntry),
  skipped: z.object({ count: z.int(), reason: z.string() }),
  truncated: z.boolean(),
  corpus_synced_at: z.string().nullable(),
});
export type WatchReport = z.infer<typeof WatchReport>;

export const WatchDeleted = z.object({ watch_id: z.string(), deleted: z.literal(true) });
export type WatchDeleted = z.infer<typeof WatchDeleted>;

export const WatchList = z.object({
  watches: z.array(
    WatchReport.pick({ watch_id: true, name: true, created_at: true }).extend({
      entries: z.int().describe("Its packages, and the entries that could not be verified."),
    }),
  ),
  next_cursor: z.string().nullable(),
});
export type WatchList = z.infer<typeof WatchList>;
