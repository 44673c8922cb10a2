import type { Depth, ScanReport } from "@cupel/contract";
import type { Gap } from "@cupel/policy";
import { observeScan } from "@cupel/policy";
import { originOf, resolveTarget, type Scannable, send } from "../files/target.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

function summarize(report: ScanReport, label: string, depth: Depth | undefined): string[] {
  const { verdict, risk, confidence, target_hash: hash, capabilities, reputation } = report;
  return [
    `Scanned ${label}: ${verdict}, risk ${risk}, confidence ${confidence}.`,
    ...(depth === "lookup" ? ["At depth lookup it was matched against known malware, and no rule ran."] : []),
    ...(hash ? [`Hash: ${hash}`] : []),
    ...(capabilities.length > 0 ? [`Capabilities: ${capabilities.join(", ")}`] : []),
    ...reputation.notes.map((note) => `Reputation: ${note}`),
  ];
}

/** A config's text can be clear while the servers that it starts are malware. */
async function configGaps({ payload }: Scannable, subject: string): Promise<Gap[]> {
  if (Buffer.isBuffer(payload) || payload.type !== "inline") return [];
  const { content = "", name = "" } = payload;
  // The readers are slow to load.
  if (!/mcp/i.test(name) && !/mcp/i.test(content)) return [];
  if (!(await import("@cupel/agent-setup")).isMcpConfig(Buffer.from(content), name)) return [];
  return [
    { subject, reason: "Only its text was scanned, not the MCP servers that it lists. Run `cupel agents` on it." },
  ];
}

export const scan = (argument: string, options: CommonOptions & { depth?: Depth }): Promise<void> =>
  runCommand("scan", { ...options, artifacts: [argument] }, async ({ connection }) => {
    const scannable = await resolveTarget(argument);
    const report = await send(await connection.client(), scannable, options.depth);
    const origin = originOf(scannable, report);
    const { problems, gaps } = observeScan(report, origin);
    return {
      problems,
      gaps: [...gaps, ...(scannable.gaps ?? []), ...(await configGaps(scannable, origin.subject.label))],
      summary: summarize(report, origin.subject.label, options.depth),
      details: report,
    };
  });
