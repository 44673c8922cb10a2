import { type Delivered, storeAttestations } from "@cupel/attestation";
import { type Customer, newId, type Till } from "@cupel/billing";
import type { Depth, ScanReport } from "@cupel/contract";
import type { ScanResult } from "@cupel/pipeline";
import type { Logger } from "@cupel/runtime";
import type { Dispatcher } from "./dispatcher.ts";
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

/** One scan, for one credit of a key. */
export function scanWithKey(
  { dispatcher, till, log }: Scanner,
  customer: Customer,
  subject: Subject,
  depth: Depth,
): Promise<ScanReport> {
  const scanId = newScanId();
  return till.sell(customer, {
    ids: [scanId],
    async work() {
      const result = await dispatcher
        .run({ scanId, subject, depth, allowPrivate: customer.key.private })
        .catch((error) => {
          log.info({ scan_id: scanId, key_id: customer.key.id, error: error.code }, "scan failed");
          throw error;
        });
      log.info({ scan_id: scanId, key_id: customer.key.id, verdict: result.report.verdict }, "scan done");
      return {
        earned: [scanId],
        async deliver(sql) {
          await storeAttestations(sql, [deliveryOf(result, subject)]);
          return result.report;
        },
      };
    },
  });
}
