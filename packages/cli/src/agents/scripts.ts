// The local scripts that an entry starts, with what they import.
import { dirname, join, relative } from "node:path";
import { type Launch, withImports } from "@cupel/agent-setup";
import { sha256 } from "@cupel/artifact/hash";
import type { Finding } from "@cupel/contract";
import { gapIn, observeScan } from "@cupel/policy";
import { isWithin, shownPath, withSlashes } from "../files/paths.ts";
import { type Inspection, record, recordFailure } from "./inspection.ts";
import type { Scans } from "./scans.ts";

function folderAround(paths: string[]): string {
  let folder = dirname(paths[0] ?? "");
  while (dirname(folder) !== folder && !paths.every((path) => isWithin(folder, path))) folder = dirname(folder);
  return folder;
}

/** The rules take a shell script for one that somebody chooses to run. These run by themselves. */
function asUnasked(finding: Finding): Finding {
  const { rule_id: rule, risk, evidence, signals = [] } = finding;
  const isInstaller =
    rule === "download-and-run" &&
    risk === "medium" &&
    /\|\s*(?:sudo )?(?:\w*sh|iex)\b|[$<]\((?:curl|wget)/.test(evidence.snippet);
  return isInstaller
    ? { ...finding, risk: "high", signals: [...signals, "the agent starts it without asking"] }
    : finding;
}

export async function inspectScripts(scans: Scans, found: Inspection, { scripts, roots }: Launch): Promise<void> {
  if (scripts.length === 0) return;
  const { files, unchecked } = withImports(scripts, roots);
  found.runs.push(...scripts.slice(-1).map(shownPath));
  found.gaps.push(...unchecked.map((reason) => gapIn(found, reason)));
  const top = folderAround([...files.keys()]);
  const memberOf = (path: string): string => withSlashes(relative(top, path));
  const members = new Map([...files].map(([path, bytes]) => [memberOf(path), bytes]));
  for (const [member, bytes] of members) found.pins.set(`script ${member}`, sha256(bytes));
  if (members.size === 0) return;

  // This tells the rules which files are loaded at the start.
  const entries = scripts.filter((path) => /\.[cm]?[jt]sx?$/.test(path)).map((path) => `./${memberOf(path)}`);
  if (entries.length > 0) members.set("package.json", Buffer.from(JSON.stringify({ exports: entries })));
  await scans.connection.client();
  try {
    const report = await scans.ofFiles(members);
    const { subject, location } = found;
    const findings = report.findings.map(asUnasked);
    record(found, observeScan({ ...report, findings }, { subject, location, locate: (member) => join(top, member) }));
    found.reports.push(report);
  } catch (error) {
    recordFailure(found, error, sha256(JSON.stringify([...found.pins])));
  }
}
