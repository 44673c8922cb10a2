import { balanceOf, type Customer } from "@cupel/billing";
import { type BatchReport, CupelError, DISCLAIMER, LIMITS, plural } from "@cupel/contract";
import { packageRef, packageTarget } from "@cupel/ecosystems";
import type { LockedPackage, Lockfile } from "@cupel/lockfiles";
import { errorOf, type Failure, failureOf, type ScanResult } from "@cupel/pipeline";
import { batchRowOf, erroredRowOf, gapsOf, hasGaps, isComplete, rankOf } from "./rows.ts";
import { newScanId, orderedBy, runScan, type Scanner } from "./scan.ts";
import { packageSubject, subjectOf } from "./subject.ts";

interface Attempt {
  locked: LockedPackage;
  result?: ScanResult;
  failure?: Failure;
}

async function attempt(scanner: Scanner, customer: Customer, scanId: string, locked: LockedPackage): Promise<Attempt> {
  try {
    const subject = subjectOf(packageTarget(locked), []);
    if ("fetch" in subject) subject.fetch.choice = packageSubject(locked).choice;
    return {
      locked,
      result: await runScan(scanner, { scanId, subject, depth: "full", ...orderedBy(customer), urgency: "batch" }),
    };
  } catch (error) {
    if (error instanceof CupelError) return { locked, failure: failureOf(error) };
    throw error;
  }
}

function notScanned({ packages, totals }: Lockfile, attempted: number): BatchReport["not_scanned"] {
  const cap = Math.max(0, totals.packages - LIMITS.packagesPerBatch);
  const credits = totals.packages - attempted - cap;
  const reasons = [
    cap > 0 && `One call scans ${LIMITS.packagesPerBatch} packages. Send the rest again, or start an audit.`,
    credits > 0 && `The key's credits covered only ${plural(attempted, "package")}.`,
  ];
  return {
    count: cap + credits,
    packages: packages.slice(attempted).map(packageRef),
    by_reason: { cap, credits, time: 0 },
    reasons: reasons.filter((reason) => reason !== false),
  };
}

function reportOn(lockfile: Lockfile, attempts: Attempt[], credits: number | null): BatchReport {
  const results = attempts.flatMap(({ locked, result }) => (result ? batchRowOf(locked, result) : []));
  results.sort((a, b) => rankOf(b) - rankOf(a));
  const gaps = gapsOf(lockfile);
  return {
    requested: lockfile.totals.packages,
    scanned: results.length,
    billed_credits: credits === null ? 0 : results.length,
    remaining_credits: credits,
    complete_coverage: results.length === lockfile.totals.packages && results.every(isComplete) && !hasGaps(gaps),
    worst_verdict: results[0] ?? null,
    results,
    errored: attempts.flatMap(({ locked, failure }) => (failure ? erroredRowOf(locked, failure) : [])),
    partly_readable: results.filter(({ analysis_partial }) => analysis_partial).length,
    not_scanned: notScanned(lockfile, attempts.length),
    ...gaps,
    disclaimer: DISCLAIMER,
  };
}

/** Scans the first packages of a lockfile in parallel, as many as the limit and the key's credits allow. */
export function scanBatch(scanner: Scanner, customer: Customer, lockfile: Lockfile): Promise<BatchReport> {
  const chosen = new Map(lockfile.packages.slice(0, LIMITS.packagesPerBatch).map((locked) => [newScanId(), locked]));
  return scanner.till.sell(customer, {
    ids: [...chosen.keys()],
    least: Math.min(1, chosen.size),
    async work(reserved) {
      const covered = [...chosen].filter(([scanId]) => reserved.includes(scanId));
      const attempts = await Promise.all(covered.map(([scanId, locked]) => attempt(scanner, customer, scanId, locked)));
      // When the service itself is what failed, the caller should retry the call rather than read its rows.
      const outage = attempts.every(({ failure }) => failure?.status === 503) && attempts[0]?.failure;
      if (outage) throw errorOf(outage);
      const delivered = attempts.flatMap(({ result }) => result ?? []);
      return {
        earned: delivered.map(({ report }) => report.scan_id),
        verdicts: delivered,
        deliver: async (tx) => reportOn(lockfile, attempts, (await balanceOf(tx, customer.key.id)).credits),
      };
    },
  });
}
