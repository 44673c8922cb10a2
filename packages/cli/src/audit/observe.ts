import type { AuditReport, ErroredRow, Finding, PackageRow, ScanReport } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import {
  type Attribution,
  type Gap,
  gapIn,
  merge,
  minAgeUnder,
  type Observations,
  observeAge,
  observeScan,
  onlyGap,
  type Policy,
  packageSubject,
} from "@cupel/policy";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";

const sha512In = (integrity = ""): string | undefined => /sha512-\S+/.exec(integrity)?.[0];

/** Errors that the next run would meet again, such as a private package that the service cannot reach. */
const LASTING = /^(?:(?:package|version)_not_found|upstream_denied|\w+_too_large|\w+_archive)$/;

/** Nothing of such a package was read, so an acceptance holds for this one version. */
const natureOf = (ref: string, error?: ErroredRow): Partial<Gap> =>
  error && LASTING.test(error.error) ? { mark: `all of ${ref}` } : { outage: true };

const findingOf = (rule_id: string, { risk, risk_summary: description }: PackageRow): Finding => ({
  ...{ rule_id, risk, description, category: "", severity: "info" },
  evidence: { file: "", line: 0, snippet: "", sanitizer_notes: [] },
});

/** Goes by what the lockfiles pin, so that a package which no audit answered for is a gap. */
export function observeAudits(
  { packages }: ParsedLockfiles,
  audits: AuditReport[],
  policy: Policy,
  reports: Map<string, ScanReport>,
): Observations {
  const rows = new Map(audits.flatMap(({ results }) => results).map((row) => [packageRef(row), row]));
  const errors = new Map(audits.flatMap(({ errored }) => errored).map((row) => [packageRef(row), row]));
  const unscanned = audits.some(({ status }) => status === "paused")
    ? "The key ran out of credits. Add some, and run the same command again to resume."
    : "The audit has not scanned it.";
  const minAgeOf = minAgeUnder(policy);
  const parts = [...packages].flatMap(([ref, pins]) => {
    const [row, error] = [rows.get(ref), errors.get(ref)];
    const sent = sha512In(pins.find(({ integrity }) => integrity)?.integrity);
    return pins.flatMap((pin): Observations[] => {
      const subject = packageSubject(pin);
      const attribution: Attribution = { subject, location: { file: pin.file, line: pin.line } };
      if (!row) return [onlyGap({ ...gapIn(attribution, error?.detail ?? unscanned), ...natureOf(ref, error) })];
      const own = sha512In(pin.integrity);
      const pinsOtherBytes = row.integrity_mismatch
        ? own !== undefined || sent === undefined
        : own !== undefined && own !== sent;
      return [
        observeScan(
          reports.get(ref) ?? { ...row, findings: row.rule_ids.map((rule_id) => findingOf(rule_id, row)) },
          attribution,
        ),
        ...(pinsOtherBytes
          ? [onlyGap(gapIn(attribution, "The lockfile pins other bytes than those that were scanned."))]
          : []),
        ...(row.verdict === "malicious" ? [] : [observeAge(row.published_at, minAgeOf(subject), attribution)]),
      ];
    });
  });
  return merge(parts);
}
