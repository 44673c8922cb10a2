import type { Setup } from "@cupel/agent-setup";
import { worstRisk } from "@cupel/contract/risk";
import { plural } from "@cupel/contract/text";
import { merge, targetSubject } from "@cupel/policy";
import { table } from "../table.ts";
import type { Inspection } from "./inspection.ts";

const fileOf = ({ id }: Inspection): string => id.split("#", 1)[0] ?? "";

function stateOf(found: Inspection): { risk: string; isUnchecked: boolean } {
  const { problems, gaps } = merge([found, ...found.inherited]);
  return { risk: worstRisk(problems.map(({ risk }) => risk)), isUnchecked: gaps.some(({ skipped }) => !skipped) };
}

function shownRisk(found: Inspection): string {
  const { risk, isUnchecked } = stateOf(found);
  if (!isUnchecked) return risk;
  const words = found.reports.length > 0 ? "not wholly checked" : "not checked";
  return risk === "none" ? words : `${risk}, ${words}`;
}

const capabilitiesOf = ({ reports }: Inspection): string[] =>
  [...new Set(reports.flatMap((report) => report.capabilities))].sort();

/** A line for one entry. */
export function describe(found: Inspection): string {
  const { subject, reports, runs } = found;
  const scanned = reports.map(
    ({ target, verdict }) => `${targetSubject(target)?.label ?? "its content"} is ${verdict}`,
  );
  const { risk, isUnchecked } = stateOf(found);
  const missing = isUnchecked ? [reports.length > 0 ? "not wholly checked" : "not checked"] : [];
  const parts = [...scanned, ...missing];
  const place = found.name === found.id ? "" : ` (${fileOf(found)})`;
  return `${subject.label}${place}: ${parts.join("; ") || runs[0] || (risk === "none" ? "clear" : "flagged")}`;
}

export function serverTable(inspections: Inspection[]): string[] {
  const rows = inspections
    .filter(({ kind }) => kind === "server")
    .map((found) => [
      found.name,
      fileOf(found),
      found.runs.join(", ") || "-",
      found.tools ? `${found.tools.size}${found.lacksTools ? "+" : ""}` : "?",
      capabilitiesOf(found).join(", ") || "-",
      shownRisk(found),
    ]);
  // A name may hold a line break.
  const flat = rows.map((row) => row.map((cell) => cell.replaceAll("\n", " ")));
  return rows.length > 0
    ? ["", ...table([["Server", "In", "Runs", "Tools", "Capabilities", "Risk"], ...flat]).split("\n"), ""]
    : [];
}

export function countsOf({ servers, configs, skills, hooks, instructions, plugins }: Setup, started: number): string {
  const found = [
    `${plural(servers.length, "MCP server")} in ${plural(configs.length, "config")}`,
    plural(skills.length, "skill"),
    plural(hooks.length, "hook"),
    plural(instructions.length, "instruction file"),
  ];
  const run = started > 0 ? `Started ${plural(started, "server")} to list tools.` : "None was run.";
  return `Found ${found.join(", ")} and ${plural(plugins.length, "plugin")}. ${run}`;
}

/** An entry of the JSON format. */
export function detailsOf(found: Inspection): object {
  const { id, kind, name, client, runs, tools, reports } = found;
  const { risk, isUnchecked } = stateOf(found);
  return {
    ...{ id, kind, name, client, runs, risk, wholly_checked: !isUnchecked },
    ...{ tools: tools && [...tools.keys()], capabilities: capabilitiesOf(found), reports },
  };
}
