import type { Origin } from "@cupel/contract";
import {
  type Confidence,
  type Depth,
  DISCLAIMER,
  type Finding,
  type KnownBad,
  NATIVE_CODE,
  plural,
  type ResolvedTarget,
  riskRank,
  type ScanReport,
  type Unread,
  worstRisk,
} from "@cupel/contract";
import { lookalikeFindings, RULES_VERSION } from "@cupel/engine/catalog";
import type { Examination } from "./examine.ts";

const MOST_UNREAD = 200;

export interface Evidence {
  scanId: string;
  depth: Depth;
  origin: Origin;
  /** Missing for a listed package that could not be downloaded or opened. */
  examination?: Examination;
  knownBad: KnownBad;
  /** Indicators that are worth showing but could be innocent. */
  indicatorFindings: Finding[];
}

const MATCHES: Record<NonNullable<KnownBad["match_type"]>, string> = {
  malicious_package: "this package is listed as malware",
  exact_hash: "it is, or holds, a known-bad file",
  fuzzy_hash: "it holds a near copy of a known-bad file",
  embedded_ioc: "its code uses a known-bad address",
  known_publisher: "its publisher is known to publish malware",
};

function describeMatch({ match_type: type, sources = [] }: KnownBad): string {
  const named = [...sources.slice(0, 3), ...(sources.length > 3 ? [`${sources.length - 3} more`] : [])];
  return `Known malware: ${type ? MATCHES[type] : "it matches an indicator"} (${named.join(", ")}).`;
}

function describeFindings(findings: Finding[], depth: Depth, knownBad: KnownBad): string {
  const [worst] = findings;
  if (worst) {
    const others = findings.length > 1 ? ` (and ${plural(findings.length - 1, "other finding")})` : "";
    return `${worst.description.replace(/\.?\s*$/, "")}${others}.`.replace(/\s+/g, " ");
  }
  if (depth === "lookup")
    return knownBad.matched === null ? "The rules were not run." : "No known-bad match; the rules were not run.";
  return knownBad.matched === null ? "No rule fired." : "No known-bad match, and no rule fired.";
}

function summarise(findings: Finding[], unread: Unread[], { depth, knownBad }: Evidence): string {
  const reason = (knownBad.reason ?? "the advisory corpus could not be asked").replace(/\.$/, "");
  const onlyNative = unread.every((entry) => entry.reason === NATIVE_CODE);
  return [
    knownBad.matched === null && `Not checked against known malware: ${reason}.`,
    describeFindings(findings, depth, knownBad),
    unread.length > 0 &&
      (onlyNative ? `${plural(unread.length, "file")} of native code not read.` : "Part of it was not read."),
  ]
    .filter(Boolean)
    .join(" ");
}

function confidenceOf({ depth, knownBad }: Evidence, partial: boolean): Confidence {
  const doubts = Number(depth === "lookup") + Number(partial);
  if (knownBad.matched === null || doubts === 2) return "low";
  return doubts === 1 ? "medium" : "high";
}

function adviceOn([worst]: Finding[], partial: boolean, { depth, knownBad }: Evidence): string {
  if (worst?.risk === "critical") return "Do not install or run it, and replace your secrets if it has already run.";
  if (worst?.risk === "high") return "Do not install or run it until a person has read the findings.";
  if (knownBad.matched === null) return "Wait, and scan it again once it can be checked against known malware.";
  if (depth === "lookup") return "Run a full scan before you use it.";
  if (worst?.rule_id === "lookalike-name" && worst.advice) return worst.advice;
  if (partial) return "Use it only if you trust its publisher for the files that were not read.";
  if (worst) return "Use it if the findings fit its job, since honest code does these things too.";
  return "Nothing found stands in the way of using it.";
}

function nameFindings({ origin: { identity, imitates }, examination }: Evidence): Finding[] {
  const hasInstallHook = examination?.analysis?.capabilities.includes("install_script") ?? false;
  return identity && imitates ? lookalikeFindings(identity.name, imitates, hasInstallHook) : [];
}

/** What runs at install matters most and native code least, so that is the order in which a long list gives way. */
const urgencyOf = ({ at_install, reason }: Unread): number => (at_install ? 2 : 0) + Number(reason !== NATIVE_CODE);

function capUnread(unread: Unread[]): Unread[] {
  if (unread.length <= MOST_UNREAD) return unread;
  const listed = unread.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const rest = listed.splice(MOST_UNREAD);
  const more: Unread = {
    file: `(${plural(rest.length, "more file")})`,
    reason: rest.every(({ reason }) => reason === NATIVE_CODE) ? NATIVE_CODE : "too many to list",
    ...(rest.some(({ at_install }) => at_install) && { at_install: true }),
  };
  return [...listed, more];
}

/** Where GitHub's API did not name the commit, the archive does. */
const resolvedTarget = ({ type, ref, files }: ResolvedTarget, commit?: string): ResolvedTarget =>
  type === "github_repo" && commit && !/@[0-9a-f]{40,64}$/.test(ref ?? "")
    ? { type, ref: `${ref?.split("@")[0]}@${commit}` }
    : { type, ref, ...(files && { files }) };

/** Decides the verdict. */
export function buildReport(evidence: Evidence): ScanReport {
  const { scanId, depth, origin, examination, knownBad } = evidence;
  const { inspection, analysis } = examination ?? {};
  const matched: ScanReport = {
    scan_id: scanId,
    target: resolvedTarget(origin.target, inspection?.commit),
    target_hash: inspection?.targetHash ?? "",
    verdict: "malicious",
    confidence: "high",
    risk: "critical",
    risk_summary: describeMatch(knownBad),
    advice: "Do not install or run it, and treat any machine that has as compromised.",
    known_bad: knownBad,
    findings: [],
    capabilities: [],
    reputation: { publisher: "unknown", notes: [] },
    files: origin.files,
    dependencies: origin.dependencies,
    tool_fingerprint: inspection?.toolFingerprint,
    published_at: origin.publishedAt,
    rules_version: RULES_VERSION,
    scanned_at: new Date().toISOString(),
    disclaimer: DISCLAIMER,
  };
  if (knownBad.matched) return matched;

  const full = depth === "full";
  const findings = full
    ? [...nameFindings(evidence), ...(analysis?.findings ?? []), ...evidence.indicatorFindings]
    : [];
  findings.sort((a, b) => riskRank(b.risk) - riskRank(a.risk));
  const unread = [origin.unread, inspection?.unread, inspection?.traces.unread, analysis?.unread].flatMap(
    (list) => list ?? [],
  );
  const partial = unread.length > 0;
  return {
    ...matched,
    verdict: findings.length > 0 ? "flagged" : "clear",
    confidence: confidenceOf(evidence, partial),
    risk: worstRisk(findings.map(({ risk }) => risk)),
    risk_summary: summarise(findings, unread, evidence),
    advice: adviceOn(findings, partial, evidence),
    findings,
    capabilities: analysis?.capabilities ?? [],
    profile: analysis?.profile,
    declared_tools: analysis?.declaredTools,
    declared_tools_note: analysis?.declaredToolsNote,
    reputation: full ? { publisher: origin.publisher || "unknown", notes: origin.notes } : matched.reputation,
    ...(partial && { analysis_partial: true, unread: capUnread(unread) }),
  };
}
