import type { Depth, ScanReport } from "@cupel/contract";
import { originOf, resolveTarget, send } from "../files/target.ts";
import type { CommonOptions } from "../options.ts";
import { observeScan } from "../report/from-scan.ts";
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

export const scan = (argument: string, options: CommonOptions & { depth?: Depth }): Promise<void> =>
  runCommand("scan", { ...options, artifacts: [argument] }, async ({ connection }) => {
    const scannable = await resolveTarget(argument);
    const report = await send(await connection.client(), scannable, options.depth);
    const origin = originOf(scannable, report);
    const { problems, gaps } = observeScan(report, origin);
    return {
      problems,
      gaps: [...gaps, ...(scannable.gaps ?? [])],
      summary: summarize(report, origin.subject.label, options.depth),
      details: report,
    };
  });
