import type { Target } from "@cupel/contract";
import { changeProblems, findingProblem, gapsOfScan, knownBadProblem } from "@cupel/policy";
import { originOf, resolveTarget, type Scannable } from "../files/target.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

function targetOf({ payload }: Scannable, argument: string): Target {
  if (!Buffer.isBuffer(payload)) return payload;
  throw new Error(`compare takes no folder, archive or binary file, as "${argument}" is. Run \`cupel scan\` on it.`);
}

export const compare = (first: string, second: string, options: CommonOptions): Promise<void> =>
  runCommand("compare", { ...options, artifacts: [first, second] }, async ({ connection }) => {
    const [before, after] = [await resolveTarget(first), await resolveTarget(second)];
    const targets = [targetOf(before, first), targetOf(after, second)] as const;
    if (targets[0].type !== targets[1].type) throw new Error("compare takes two targets of one kind.");
    const comparison = await (await connection.client()).compare(...targets);
    const { base, head, risk, changes, new_findings: findings, gained_capabilities: gained } = comparison;
    const [baseOrigin, headOrigin] = [originOf(before, base), originOf(after, head)];
    const [baseLabel, headLabel] = [baseOrigin.subject.label, headOrigin.subject.label];
    const unanalyzed = { subject: baseLabel, reason: "It is known malware, so it was not analyzed for comparison." };
    return {
      problems: [
        ...(head.verdict === "malicious" ? [knownBadProblem(head.known_bad, head.risk_summary, headOrigin)] : []),
        ...findings.map((finding) => findingProblem(finding, headOrigin)),
        ...changeProblems(changes, baseLabel, headOrigin),
      ],
      gaps: [
        ...(base.verdict === "malicious" ? [unanalyzed] : []),
        ...gapsOfScan(base, baseOrigin),
        ...gapsOfScan(head, headOrigin),
      ],
      summary: [
        `Compared ${baseLabel} with ${headLabel}: the change has risk ${risk}.`,
        `On its own, ${headLabel} is ${head.verdict}, risk ${head.risk}.`,
        ...(gained.length > 0 ? [`Gained capabilities: ${gained.join(", ")}`] : []),
      ],
      details: comparison,
    };
  });
