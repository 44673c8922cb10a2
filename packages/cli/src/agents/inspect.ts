import type { Pins, Server, Skill, Source } from "@cupel/agent-setup";
import { sha256 } from "@cupel/artifact/hash";
import type { CupelClient } from "@cupel/client/client";
import type { ScanReport } from "@cupel/contract";
import {
  type Location,
  merge,
  nameAndVersion,
  type Observations,
  observeScan,
  onlyGap,
  ownRule,
  type Subject,
  targetSubject,
} from "@cupel/policy";
import { concernsOneTarget, explain } from "../connection/connect.ts";
import { localScannable, send } from "../files/target.ts";

/** What was learned of one server or skill. */
export interface Inspection extends Observations {
  id: string;
  subject: Subject;
  location: Location;
  pins: Pins;
  /** False when a scan failed, so that `pins` lacks what it would have given. */
  isComplete: boolean;
  reports: ScanReport[];
  /** For a server. */
  client?: string;
}

/** A remote server's path may be its secret, so only its origin is ever shown or written. */
const shownTarget = ({ target }: Pick<ScanReport, "target">): ScanReport["target"] =>
  target.type === "mcp_server" && target.ref ? { ...target, ref: new URL(target.ref).origin } : target;

function pinsOf(report: ScanReport): [string, string][] {
  const { type, ref = "" } = shownTarget(report);
  if (type !== "mcp_server") {
    const [name, version = ""] = nameAndVersion(ref);
    return [
      [`version of ${name}`, version],
      [`content of ${name}`, report.target_hash],
    ];
  }
  const { tools = {}, instructions } = report.tool_fingerprint ?? {};
  const pins = Object.entries(tools).map(([name, digest]): [string, string] => [`tool ${name}`, digest]);
  return [["origin", ref], ...pins, ...(instructions ? [["instructions", instructions] as [string, string]] : [])];
}

function observeSource(source: Source, report: ScanReport, { subject, location }: Inspection): Observations {
  const scanned = targetSubject(shownTarget(report));
  const named = { label: `${subject.label} (${scanned?.label})`, names: [...subject.names, ...(scanned?.names ?? [])] };
  const seen = observeScan(report, { subject: named, location });
  const version = nameAndVersion(report.target.ref ?? "")[1] ?? "";
  if (source.allows && !source.allows(version)) {
    const reason = `Its version range does not take ${version}, the release that was scanned. Pin an exact version.`;
    seen.gaps.push({ subject: named.label, location, reason });
  }
  return seen;
}

function observeUnpinned(
  { target }: Source,
  report: ScanReport | undefined,
  { subject, location }: Inspection,
): Observations {
  const message = `${target.ref} is unpinned, so each start may run code that nobody has checked.`;
  const notes = report ? [`pin it to ${report.target.ref}`] : [];
  const named = { ...subject, names: [...subject.names, ...(targetSubject(target)?.names ?? [])] };
  return {
    problems: [{ ...ownRule("unpinned-version"), risk: "medium", subject: named, location, message, notes }],
    gaps: [],
  };
}

/** Scans what servers and skills hold. Something that several of them share is scanned once. */
export class Inspector {
  private readonly scans = new Map<string, Promise<ScanReport>>();

  constructor(private readonly connect: () => Promise<CupelClient>) {}

  async server({ id, name, client, path, line, launch }: Server): Promise<Inspection> {
    const found = { ...blank(id, `server ${name}`, name, { file: path, line }), client };
    const where = { subject: found.subject.label, location: found.location };
    const parts = [
      ...launch.unchecked.map((reason) => onlyGap({ ...where, reason })),
      ...launch.withheld.map((reason) => onlyGap({ ...where, reason, skipped: true })),
    ];
    if (launch.unchecked.length > 0) found.pins.set("unchecked part", launch.unchecked.join(" "));
    for (const source of launch.sources) {
      const service = await this.connect();
      const report = await this.once(JSON.stringify(source.target), () => service.scan(source.target)).catch(
        (error) => {
          parts.push(failure(error, found));
          return undefined;
        },
      );
      if (!source.pinned) parts.push(observeUnpinned(source, report, found));
      if (!report) continue;
      found.reports.push({ ...report, target: shownTarget(report) });
      for (const [label, value] of pinsOf(report)) found.pins.set(label, value);
      parts.push(observeSource(source, report, found));
    }
    return { ...found, ...merge(parts) };
  }

  async skill({ id, name, path }: Skill): Promise<Inspection> {
    const found = blank(id, `skill ${name}`, name, { file: path });
    const service = await this.connect();
    try {
      const scannable = await localScannable(path);
      const { payload, contents, origin, gaps = [] } = scannable;
      const digest = sha256(Buffer.isBuffer(payload) ? payload : JSON.stringify(payload));
      for (const [file, value] of contents ?? []) found.pins.set(`file ${file}`, value);
      const report = await this.once(digest, () => send(service, scannable));
      if (!contents) found.pins.set(`file ${name}`, report.target_hash);
      const seen = observeScan(report, { ...origin, subject: found.subject, location: found.location });
      return { ...found, ...merge([seen, { problems: [], gaps }]), reports: [report] };
    } catch (error) {
      const gaps = failure(error, found);
      return { ...found, ...gaps };
    }
  }

  private once(key: string, scan: () => Promise<ScanReport>): Promise<ScanReport> {
    const report = this.scans.get(key) ?? scan();
    this.scans.set(key, report);
    return report;
  }
}

const blank = (id: string, label: string, name: string, location: Location): Inspection => ({
  ...{ id, location, problems: [], gaps: [], reports: [] },
  subject: { label, names: [name, id] },
  pins: new Map(),
  isComplete: true,
});

/** Marks the inspection as incomplete. A failure that every other scan would meet too is thrown. */
function failure(error: unknown, found: Inspection): Observations {
  if (!concernsOneTarget(error)) throw error;
  found.isComplete = false;
  return onlyGap({ subject: found.subject.label, location: found.location, reason: explain(error) });
}
