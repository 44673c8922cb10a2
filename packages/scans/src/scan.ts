import type { Delivered } from "@cupel/attestation";
import { type Customer, newId, type Till } from "@cupel/billing";
import { CupelError, type Depth, type ScanReport } from "@cupel/contract";
import type { ScanResult } from "@cupel/pipeline";
import type { Logger } from "@cupel/runtime";
import type { Dispatcher, ScanOrder } from "./dispatcher.ts";
import type { Subject } from "./subject.ts";

export interface Scanner {
  dispatcher: Dispatcher;
  till: Till;
  log: Logger;
}

export const newScanId = (): string => newId("scan");

export const deliveryOf = (result: ScanResult, subject: Subject): Delivered => ({
  ...result,
  named: "named" in subject && subject.named,
});

/** What a key brings to its scans. One with an Idempotency-Key runs on after a hang-up, for the retry to collect. */
export const orderedBy = ({ key, repeatable, gone }: Customer): Pick<ScanOrder, "allowPrivate" | "caller"> => ({
  allowPrivate: key.private,
  caller: { id: key.id, gone: repeatable ? undefined : gone },
});

/** Runs a scan through the pipeline and logs how it ended. Paying for it is the caller's business. */
export async function runScan({ dispatcher, log }: Scanner, order: ScanOrder): Promise<ScanResult> {
  const { scanId: scan_id } = order;
  try {
    const result = await dispatcher.run(order);
    log.info({ scan_id, verdict: result.report.verdict }, "scan done");
    return result;
  } catch (error) {
    log.info({ scan_id, error: error instanceof CupelError ? error.code : "unknown" }, "scan failed");
    throw error;
  }
}

/** One scan, for one credit of a key. */
export function scanWithKey(scanner: Scanner, customer: Customer, subject: Subject, depth: Depth): Promise<ScanReport> {
  const scanId = newScanId();
  return scanner.till.sell(customer, {
    ids: [scanId],
    async work() {
      const result = await runScan(scanner, { scanId, subject, depth, ...orderedBy(customer) });
      return { earned: [scanId], verdicts: [deliveryOf(result, subject)], deliver: () => result.report };
    },
  });
}
