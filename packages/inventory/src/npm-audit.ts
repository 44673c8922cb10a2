import { createHash } from "node:crypto";
import {
  invalidRequest,
  LIMITS,
  type LockfileCheck,
  type MaliciousPackage,
  type NpmBulkReply,
  type PnpmAuditReply,
  type SkippedEntry,
} from "@cupel/contract";
import type { Lockfile } from "@cupel/lockfiles";
import { checkLockfile, type PackageMatcher } from "./check.ts";

type Advisory = NpmBulkReply[string][number];

const advisoryFor = ({ name, version, ids, summary, advisory_url }: MaliciousPackage): Advisory => ({
  // npm wants a number, and keeps one range for each.
  id: createHash("sha256").update(`${ids[0]} ${name}@${version}`).digest().readUInt32BE() >>> 1,
  url: advisory_url ?? "",
  title: `Known malware (${ids.join(", ")}): ${summary}`,
  severity: "critical",
  vulnerable_versions: version,
  cwe: ["CWE-506"],
  cvss: { score: 0, vectorString: null },
});

/** npm and pnpm take silence about a package as clean, so an incomplete check is refused. */
function refuseIncomplete({ unverified, truncated }: LockfileCheck, skipped?: SkippedEntry): void {
  const unchecked = unverified[0] ?? skipped;
  if (!truncated && !unchecked) return;
  const cause = unchecked
    ? `${unchecked.name} could not be checked. ${unchecked.reason}`
    : `There are more than ${LIMITS.packagesPerCheck} packages.`;
  throw invalidRequest(`${cause} npm's audit format cannot say so: send the lockfile to POST /v1/lockfile instead.`);
}

/** The reply to `npm audit`. */
export async function npmBulkAudit(corpus: PackageMatcher, request: Lockfile): Promise<NpmBulkReply> {
  const check = await checkLockfile(corpus, request);
  refuseIncomplete(check, check.skipped.entries[0]);
  const byName = new Map<string, Advisory[]>();
  for (const hit of check.malicious) {
    const advisories = byName.get(hit.name) ?? [];
    advisories.push(advisoryFor(hit));
    byName.set(hit.name, advisories);
  }
  return Object.fromEntries(byName);
}

/** The reply to `pnpm audit` 10, in npm's older format. */
export async function pnpmAudit(corpus: PackageMatcher, request: Lockfile): Promise<PnpmAuditReply> {
  const check = await checkLockfile(corpus, request);
  refuseIncomplete(check);
  const advisories = check.malicious.map((hit) => ({
    ...advisoryFor(hit),
    module_name: hit.name,
    findings: [{ version: hit.version, paths: [[hit.workspace ?? ".", ...(hit.via ?? [hit.name])].join(">")] }],
    // To pnpm this means that there is no fix, so `--fix` writes no override.
    patched_versions: "<0.0.0",
    github_advisory_id: hit.ids.find((id) => id.startsWith("GHSA-")) ?? hit.ids[0],
    cves: [],
  }));
  return {
    actions: [],
    muted: [],
    advisories: Object.fromEntries(advisories.map((advisory) => [advisory.id, advisory])),
    metadata: {
      vulnerabilities: { info: 0, low: 0, moderate: 0, high: 0, critical: advisories.length },
      totalDependencies: check.checked,
    },
  };
}
