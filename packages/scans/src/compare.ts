import type { Customer, KeptReport } from "@cupel/billing";
import { type Comparison, CupelError } from "@cupel/contract";
import { type ComparedScan, compareScans } from "@cupel/engine/compare";
import type { ScanResult } from "@cupel/pipeline";
import { deliveryOf, newScanId, orderedBy, runScan, type Scanner } from "./scan.ts";
import type { Subject } from "./subject.ts";

/** A known-bad side was never analyzed, so it has no profile. */
function comparable({ report, comparison }: ScanResult): ComparedScan {
  const { profile = { installHooks: [], hosts: [], secrets: [] }, toolFields } = comparison ?? {};
  return { report, profile, toolFields };
}

/** Scans two targets for two credits, and says what the second gained. If either fails, neither is billed. */
export function compareWithKey(
  scanner: Scanner,
  customer: Customer,
  subjects: Record<"base" | "head", Subject>,
): Promise<Comparison> {
  const ids = { base: newScanId(), head: newScanId() };
  const scan = (side: "base" | "head"): Promise<ScanResult> =>
    runScan(scanner, {
      scanId: ids[side],
      subject: subjects[side],
      depth: "full",
      ...orderedBy(customer),
      forComparison: true,
    }).catch((error: unknown) => {
      if (!(error instanceof CupelError)) throw error;
      throw new CupelError(error.status, error.code, `In ${side}: ${error.message}`, { side }, error.headers);
    });
  return scanner.till.sell(customer, {
    ids: [ids.base, ids.head],
    async work(reserved) {
      const [base, head] = await Promise.all([scan("base"), scan("head")]);
      const comparison = { ...compareScans(comparable(base), comparable(head)), base: base.report };
      // Kept with the head's report, the comparison is listed, read and shared as that is.
      const kept: KeptReport = { ...head.report, comparison };
      return {
        earned: reserved,
        verdicts: [deliveryOf(base, subjects.base), deliveryOf({ ...head, report: kept }, subjects.head)],
        deliver: () => ({ ...comparison, head: head.report }),
      };
    },
  });
}
