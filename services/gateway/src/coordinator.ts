import { dropOldReplies, dropOldReports, expireReservations } from "@cupel/billing";
import { outageCause, whileLeading } from "@cupel/db";
import { dropAbandonedCheckouts } from "@cupel/payments";
import { noteTrouble, repeat } from "@cupel/runtime";
import { dropOldAudits, runAudits, trimAnalysisCache } from "@cupel/scans";
import type { Gateway } from "./gateway.ts";

/** Work that one gateway does for all. Two may overlap during a handover, so every chore is idempotent. */
export function startCoordinator({ db, corpus, log, dispatcher, settings, payments }: Gateway): () => Promise<void> {
  const every = (ms: number, chore: string, work: () => Promise<unknown>): (() => Promise<void>) =>
    repeat(ms, work, (err) => {
      const outage = outageCause(err);
      if (outage) noteTrouble(log, `${outage}.`, err);
      else log.error({ err, chore }, "a chore failed");
    });

  return whileLeading(db, "coordinator", log, () => {
    const stops = [
      runAudits({ db, corpus }, dispatcher, log),
      every(60_000, "analysis cache", () => trimAnalysisCache(db, settings.cacheBytes)),
      every(600_000, "old audits", () => dropOldAudits(db, settings.auditKeepDays)),
      every(600_000, "old reports", () => dropOldReports(db, settings.reportKeepDays)),
      every(1000, "reservations", () => expireReservations(db)),
      every(1000, "payments", () => payments.reconcile()),
      every(3_600_000, "abandoned checkouts", () => dropAbandonedCheckouts(db)),
      every(600_000, "stored replies", () => dropOldReplies(db)),
    ];
    return () => Promise.all(stops.map((stop) => stop()));
  });
}
