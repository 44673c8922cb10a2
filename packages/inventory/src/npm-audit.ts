import { createHash } from "node:crypto";
import { invalidRequest, LIMITS, type MaliciousPackage, type NpmBulkReply } from "@cupel/contract";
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

/** The reply to `npm audit`. npm takes silence about a package as clean, so an incomplete check is refused. */
export async function npmBulkAudit(corpus: PackageMatcher, request: Lockfile): Promise<NpmBulkReply> {
  const { malicious, unverified, skipped, truncated } = await checkLockfile(corpus, request);
  const unchecked = unverified[0] ?? skipped.entries[0];
  if (truncated || unchecked) {
    const cause = unchecked
      ? `${unchecked.name} could not be checked. ${unchecked.reason}`
      : `There are more than ${LIMITS.packagesPerCheck} packages.`;
    throw invalidRequest(`${cause} npm's audit format cannot say so: send the lockfile to POST /v1/lockfile instead.`);
  }
  const byName = new Map<string, Advisory[]>();
  for (const hit of malicious) {
    const advisories = byName.get(hit.name) ?? [];
    advisories.push(advisoryFor(hit));
    byName.set(hit.name, advisories);
  }
  return Object.fromEntries(byName);
}
