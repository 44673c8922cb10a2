import { NATIVE_CODE, type Unread, worstRisk } from "@cupel/contract";
import { anomalyHit } from "./anomalies.ts";
import { analyzeCode } from "./code/index.ts";
import { byText, toFindings } from "./evidence.ts";
import { analyzeText } from "./text/index.ts";
import type { Analysis, EngineInput, EngineOptions, Pass } from "./types.ts";

export type * from "./types.ts";

/** One entry a file. "Native code" is the mildest reason, so any other replaces it. */
function distinctUnread(entries: Unread[]): Unread[] {
  const byFile = new Map<string, Unread>();
  for (const entry of entries) {
    const known = byFile.get(entry.file);
    if (!known || known.reason === NATIVE_CODE) byFile.set(entry.file, entry);
  }
  return [...byFile.values()].sort((a, b) => byText(a.file, b.file));
}

/** Runs every rule over an artifact. The same input gives the same analysis, unless it is `cutShort`. */
export async function analyze(input: EngineInput, options: EngineOptions = {}): Promise<Analysis> {
  // Text goes first: it is quick, so a deadline spent on a large bundle cannot keep a skill from being read.
  const passes = [await analyzeText(input, options), await analyzeCode(input, options)];
  const merged = (pick: (pass: Pass) => string[]): string[] => [...new Set(passes.flatMap(pick))].sort();
  const findings = toFindings([...passes.flatMap((pass) => pass.hits), ...input.anomalies.map(anomalyHit)]);
  const skipped = [...(options.skip ?? [])].map(([file, reason]) => ({ file, reason }));
  return {
    findings,
    risk: worstRisk(findings.map((finding) => finding.risk)),
    capabilities: merged((pass) => pass.capabilities),
    unread: distinctUnread([...skipped, ...passes.flatMap((pass) => pass.unread)]),
    profile: {
      installHooks: merged((pass) => pass.profile.installHooks),
      hosts: merged((pass) => pass.profile.hosts),
      secrets: merged((pass) => pass.profile.secrets),
    },
    cutShort: skipped.length > 0 || passes.some((pass) => pass.cutShort),
  };
}
