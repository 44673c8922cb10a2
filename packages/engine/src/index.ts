import { worstRisk } from "@cupel/contract";
import { anomalyHit } from "./anomalies.ts";
import { callsItselfServer } from "./code/artifact/about.ts";
import { analyzeCode } from "./code/index.ts";
import { describeServer } from "./declared-tools.ts";
import { toFindings } from "./evidence.ts";
import { Ledger } from "./ledger.ts";
import { analyzeText, judgeDeclaredTools } from "./text/index.ts";
import { selectMembers } from "./text/select.ts";
import type { Analysis, DeclaredServer, EngineInput, EngineOptions, Pass } from "./types.ts";

export { carriedPackages } from "./code/artifact/carried.ts";
export type * from "./types.ts";

const NO_SERVER: DeclaredServer = { tools: [], instructions: [], looseTexts: [], answers: [], gaps: [] };

/** Runs every rule over an artifact. The same input gives the same analysis, unless it is `cutShort`. */
export async function analyze(
  input: EngineInput,
  options: EngineOptions = {},
  ledger = new Ledger(input),
): Promise<Analysis> {
  const skipped = [...(options.skip ?? [])].map(([file, reason]) => ({ file, reason }));
  // Text goes first: it is quick, so a deadline spent on a large bundle cannot keep a skill from being read.
  const text = await analyzeText(input, options);
  const { server = NO_SERVER, ...code } = await analyzeCode(input, options, ledger);
  const passes = [text, code, await judgeDeclaredTools(server, options)];
  for (const [member, role] of selectMembers(input)) if (role !== "readme") ledger.read(member);
  ledger.unread([...skipped, ...passes.flatMap((pass) => pass.unread)]);

  const merged = (pick: (pass: Pass) => string[]): string[] => [...new Set(passes.flatMap(pick))].sort();
  const findings = toFindings([...passes.flatMap((pass) => pass.hits), ...input.anomalies.map(anomalyHit)]);
  return {
    findings,
    risk: worstRisk(findings.map((finding) => finding.risk)),
    capabilities: merged((pass) => pass.capabilities),
    unread: ledger.close(),
    profile: {
      installHooks: merged((pass) => pass.profile.installHooks),
      hosts: merged((pass) => pass.profile.hosts),
      secrets: merged((pass) => pass.profile.secrets),
    },
    ...describeServer(server, callsItselfServer(input.members)),
    cutShort: skipped.length > 0 || passes.some((pass) => pass.cutShort),
  };
}
