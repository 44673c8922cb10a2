import type { AuditReport, AuditRow, ErroredRow } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import type { LockedPackage } from "@cupel/lockfiles";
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
import { leadingPin } from "./plan.ts";

/** Errors that the next run would meet again, such as a private package that the service cannot reach. */
const LASTING = /^(?:(?:package|version)_not_found|upstream_denied|\w+_too_large|\w+_archive)$/;

/** Nothing of such a package was read, so an acceptance holds for this one version. */
const natureOf = (ref: string, error?: ErroredRow): Partial<Gap> =>
  error && LASTING.test(error.error) ? { mark: `all of ${ref}` } : { outage: true };

const strongDigests = ({ integrity = "", hashes = [] }: LockedPackage): string[] =>
  integrity.match(/sha512-\S+/g) ?? hashes;

/** The service has held the leading pin against the bytes. Any other pin must agree with that one. */
function pinsOtherBytes(pin: LockedPackage, leading: LockedPackage, row: AuditRow): boolean {
  const [own, sent] = [strongDigests(pin), strongDigests(leading)];
  if (own.length === 0) return pin === leading && row.integrity_mismatch === true;
  return row.integrity_mismatch === true || !own.some((digest) => sent.includes(digest));
}

function observeRow(row: AuditRow, attribution: Attribution): Observations {
  const observed = observeScan({ ...row, findings: row.findings ?? [] }, attribution);
  if (row.findings || row.verdict !== "flagged") return observed;
  const reason = "It was flagged, but the service no longer has the report. Run again with --restart.";
  return merge([observed, onlyGap({ ...gapIn(attribution, reason), outage: true })]);
}

const NOT_MATCHED_AGAIN: Gap = {
  subject: "advisory corpus",
  reason: "The audit could not be matched against today's advisories.",
  outage: true,
};

/** Goes by what the lockfiles pin, so that a package which no audit answered for is a gap. */
export function observeAudits({ packages }: ParsedLockfiles, audits: AuditReport[], policy: Policy): Observations {
  const rows = new Map(audits.flatMap(({ results }) => results).map((row) => [packageRef(row), row]));
  const errors = new Map(audits.flatMap(({ errored }) => errored).map((row) => [packageRef(row), row]));
  const unscanned = audits.some(({ status }) => status === "paused")
    ? "The key ran out of credits. Add some, and run the same command again to resume."
    : "The audit has not scanned it.";
  const minAgeOf = minAgeUnder(policy);
  const parts = [...packages].flatMap(([ref, pins]) => {
    const [row, error] = [rows.get(ref), errors.get(ref)];
    return pins.flatMap((pin): Observations[] => {
      const subject = packageSubject(pin);
      const location = { file: pin.file, line: pin.line };
      const attribution: Attribution = { subject, location, via: (row ?? error)?.via };
      if (!row) return [onlyGap({ ...gapIn(attribution, error?.detail ?? unscanned), ...natureOf(ref, error) })];
      return [
        observeRow(row, attribution),
        ...(pinsOtherBytes(pin, leadingPin(pins) ?? pin, row)
          ? [onlyGap(gapIn(attribution, "The lockfile pins other bytes than those that were scanned."))]
          : []),
        ...(row.verdict === "malicious" ? [] : [observeAge(row.published_at, minAgeOf(subject), attribution)]),
      ];
    });
  });
  return merge([...parts, ...(audits.every(({ rechecked }) => rechecked) ? [] : [onlyGap(NOT_MATCHED_AGAIN)])]);
}
