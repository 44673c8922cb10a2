// Scans what its parent names, in a process of its own, since a native parser can take the process down.
import { openArtifact } from "@cupel/artifact";
import type { Finding, Risk, Unread } from "@cupel/contract";
import { analyze } from "@cupel/engine";
import { KINDS, type Kind, partOf } from "./inputs.ts";

export interface Outcome {
  /** `error` when the input was refused, or crashed the scan. */
  risk: Risk | "error";
  findings: Finding[];
  unread: Unread[];
  /** For a tool list, how many tools it has. */
  tools?: number;
}

const DEADLINE_MS = 300_000;

async function scan(path: string, kind: Kind): Promise<Outcome> {
  const { members, anomalies, unread, toolFingerprint } = await openArtifact([await partOf(path, kind)]);
  const input = { kind: KINDS[kind], members, anomalies, unread };
  const analysis = await analyze(input, { deadline: Date.now() + DEADLINE_MS });
  return {
    risk: analysis.risk,
    findings: analysis.findings,
    unread: analysis.unread,
    tools: toolFingerprint && Object.keys(toolFingerprint.tools).length,
  };
}

process.on("message", async ({ path, kind }: { path: string; kind: Kind }) => {
  const failure = (error: unknown): Outcome => ({
    risk: "error",
    findings: [],
    unread: [{ file: ".", reason: String(error) }],
  });
  process.send?.(await scan(path, kind).catch(failure));
});
