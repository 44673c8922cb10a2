import { dropOldReplies, expireReservations } from "@cupel/billing";
import { isOutage, LOCKS, whileLeading } from "@cupel/db";
import { dropAbandonedCheckouts } from "@cupel/payments";
import { repeat } from "@cupel/runtime";
import { dropOldAudits, runAudits, trimAnalysisCache } from "@cupel/scans";
import type { Gateway } from "./gateway.ts";

/** Work that one gateway does for all. Two may overlap during a handover, so every chore is idempotent. */
export function startCoordinator({ db, log, dispatcher, settings, payments }: Gateway): () => Promise<void> {
  const { sql } = db;
  const every = (ms: number, chore: string, work: () => Promise<unknown>): (() => Promise<void>) =>
    repeat(ms, work, (err) => isOutage(err) || log.error({ err, chore }, "a chore failed"));

  return whileLeading(sql, LOCKS.coordinator, log, () => {
    const stops = [
      runAudits(sql, dispatcher, log),
      every(60_000, "analysis cache", () => trimAnalysisCache(sql, settings.cacheBytes)),
      every(600_000, "old audits", () => dropOldAudits(sql, settings.auditKeepDays)),
      every(1000, "reservations", () => expireReservations(sql)),
      every(1000, "payments", () => payments.reconcile()),
      every(3_600_000, "abandoned checkouts", () => dropAbandonedCheckouts(sql)),
      every(600_000, "stored replies", () => dropOldReplies(sql)),
    ];
    return () => Promise.all(stops.map((stop) => stop()));
  });
}
