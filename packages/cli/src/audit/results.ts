import { sha256 } from "@cupel/artifact/hash";
import type { CupelClient } from "@cupel/client/client";
import type { AuditReport, PackageRow, ScanReport } from "@cupel/contract";
import { packageRef, packageTarget } from "@cupel/ecosystems";
import {
  type Attribution,
  changeProblems,
  gapsOfScan,
  merge,
  type Observations,
  onlyGap,
  packageSubject,
} from "@cupel/policy";
import { explain } from "../connection/connect.ts";
import { inParallel } from "../in-parallel.ts";
import type { ParsedLockfiles } from "../lockfiles/parse.ts";
import { observeAge, observeRow } from "./observe.ts";
import type { Upgrade } from "./plan.ts";

type Pins = ParsedLockfiles["packages"];

/** Few enough to stay within a minute's rate limit. */
const MOST_REPORTS = 60;

const sha512In = (integrity = ""): string | undefined => /sha512-\S+/.exec(integrity)?.[0];

/** Whole reports of the worst flagged rows. Each is a scan of its own, so they are only for a key that pays nothing. */
export async function fetchEvidence(client: CupelClient, rows: PackageRow[]): Promise<Map<string, ScanReport>> {
  const reports = new Map<string, ScanReport>();
  await inParallel(
    rows.filter(({ verdict }) => verdict === "flagged").slice(0, MOST_REPORTS),
    "reports read",
    async (row) => {
      const report = await client.scan(packageTarget(row)).catch(() => undefined);
      if (report?.target_hash === row.target_hash && report.risk === row.risk) reports.set(packageRef(row), report);
    },
  );
  return reports;
}

export interface AuditFacts {
  audits: AuditReport[];
  reports: Map<string, ScanReport>;
  minAge?: number;
}

/** Goes by what the lockfiles pin, so that a package which no audit answered for is a gap. */
export function observeAudits(packages: Pins, { audits, reports, minAge }: AuditFacts): Observations {
  const rows = new Map(audits.flatMap(({ results }) => results).map((row) => [packageRef(row), row]));
  const errors = new Map(audits.flatMap(({ errored }) => errored).map((row) => [packageRef(row), row.detail]));
  const unscanned = audits.some(({ status }) => status === "paused")
    ? "The key ran out of credits. Add some, and run the same command again to resume."
    : "The audit has not scanned it.";
  const parts = [...packages].flatMap(([ref, pins]) => {
    const row = rows.get(ref);
    const sent = sha512In(pins.find(({ integrity }) => integrity)?.integrity);
    return pins.flatMap((pin): Observations[] => {
      const origin: Attribution = { subject: packageSubject(pin), location: { file: pin.file, line: pin.line } };
      const gap = (reason: string): Observations => onlyGap({ subject: ref, location: origin.location, reason });
      if (!row) return [gap(errors.get(ref) ?? unscanned)];
      const own = sha512In(pin.integrity);
      const pinsOtherBytes = own !== undefined && (row.integrity_mismatch || own !== sent);
      return [
        observeRow(row, reports.get(ref), origin),
        ...(pinsOtherBytes ? [gap("The lockfile pins other bytes than those that were scanned.")] : []),
        ...(minAge && row.verdict !== "malicious" ? [observeAge(row, minAge, origin)] : []),
      ];
    });
  });
  return merge(parts);
}

/** The new version's own findings come from the audit; this adds what it gained. */
export async function compareUpgrades(
  client: CupelClient,
  upgrades: Upgrade[],
  packages: Pins,
  auditIds: string[],
): Promise<Observations> {
  const parts = await inParallel(upgrades, "upgrades compared", async ({ from, to }): Promise<Observations> => {
    const [pin] = packages.get(packageRef(to)) ?? [];
    const origin: Attribution = { subject: packageSubject(to), location: pin && { file: pin.file, line: pin.line } };
    try {
      // A resumed audit repeats the key, and so does not pay again.
      const idempotencyKey = sha256(JSON.stringify([auditIds, from, to]));
      const { changes, base } = await client.compare(packageTarget(from), packageTarget(to), { idempotencyKey });
      // Leaving known malware is no fault of the change, and against an unanalyzed base everything looks gained.
      if (base.verdict === "malicious") {
        const reason = `It replaces ${packageRef(from)}, which is known malware, so the two were not compared.`;
        return onlyGap({ subject: packageRef(to), location: origin.location, reason, skipped: true });
      }
      const gaps = gapsOfScan(base, { ...origin, subject: packageSubject(from) });
      return { problems: changeProblems(changes, from.version, origin), gaps };
    } catch (error) {
      const reason = `It could not be compared with ${from.version}. ${explain(error)}`;
      return onlyGap({ subject: packageRef(to), location: origin.location, reason });
    }
  });
  return merge(parts);
}
