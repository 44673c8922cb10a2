// The packages, repositories and remote servers that an entry names.
import type { Source } from "@cupel/agent-setup";
import type { ScanReport } from "@cupel/contract";
import { gapIn, nameAndVersion, observeScan, ownRule, type Problem, targetSubject } from "@cupel/policy";
import { type Inspection, record, recordFailure } from "./inspection.ts";
import type { Scans } from "./scans.ts";

/** A remote server's path may be its secret, so only its origin is ever shown or written. */
const shownTarget = ({ type, ref }: ScanReport["target"]): ScanReport["target"] =>
  type === "mcp_server" && ref ? { type, ref: new URL(ref).origin } : { type, ref };

function pinsOf({ target, target_hash: hash, tool_fingerprint: fingerprint }: ScanReport): [string, string][] {
  const { type, ref = "" } = target;
  if (type !== "mcp_server") {
    const [name, version = ""] = nameAndVersion(ref);
    return [
      [`version of ${name}`, version],
      [`content of ${name}`, hash],
    ];
  }
  const { tools = {}, instructions } = fingerprint ?? {};
  const pins = Object.entries(tools).map(([name, digest]): [string, string] => [`tool ${name}`, digest]);
  return [["origin", ref], ...pins, ...(instructions ? [["instructions", instructions] as [string, string]] : [])];
}

function unpinned({ target }: Source, report: ScanReport | undefined, { subject, location }: Inspection): Problem {
  return {
    ...{ ...ownRule("unpinned-version"), risk: "medium", location, involves: [target.ref] },
    subject: { ...subject, names: [...subject.names, ...(targetSubject(target)?.names ?? [])] },
    message: `${target.ref} is unpinned, so each start may run code that nobody has checked.`,
    notes: report ? [`pin it to ${report.target.ref}`] : [],
  };
}

function recordReport(found: Inspection, source: Source, report: ScanReport): void {
  const { subject: own, location } = found;
  const scanned = targetSubject(report.target);
  const subject = {
    ...own,
    label: `${own.label} (${scanned?.label})`,
    names: [...own.names, ...(scanned?.names ?? [])],
  };
  found.reports.push(report);
  for (const [label, value] of pinsOf(report)) {
    found.pins.set(label, value);
    if (!source.isWrapped) found.earlyPins.add(label);
  }
  record(found, observeScan(report, { subject, location }));
  const version = nameAndVersion(report.target.ref ?? "")[1] ?? "";
  if (source.allows && !source.allows(version)) {
    const reason = `Its version range does not take ${version}, the release that was scanned. Pin an exact version.`;
    found.gaps.push(gapIn({ subject, location }, reason));
  }
}

export async function inspectSource(scans: Scans, found: Inspection, source: Source): Promise<void> {
  let report: ScanReport | undefined;
  await scans.connection.client();
  try {
    const scanned = await scans.of(source.target);
    report = { ...scanned, target: shownTarget(scanned.target) };
    recordReport(found, source, report);
  } catch (error) {
    recordFailure(found, error, shownTarget(source.target).ref ?? "");
  }
  found.runs.push((report?.target ?? shownTarget(source.target)).ref ?? "");
  if (!source.pinned) found.problems.push(unpinned(source, report, found));
}
