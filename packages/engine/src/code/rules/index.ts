import { riskRank } from "@cupel/contract";
import { grade, type Signal } from "../../signals.ts";
import type { Hit } from "../../types.ts";
import type { Facts, Occasion } from "../model/facts.ts";
import { placeOf } from "../model/source.ts";
import { backgroundProcess } from "./background-process.ts";
import { bundledExecutable } from "./bundled-executable.ts";
import { cryptoMiner } from "./crypto-miner.ts";
import { decodeAndRun } from "./decode-and-run.ts";
import { destruction } from "./destruction.ts";
import { downloadAndRun } from "./download-and-run.ts";
import { dynamicCode } from "./dynamic-code.ts";
import { fixedDrop } from "./fixed-drop.ts";
import { hiddenCode } from "./hidden-code.ts";
import { hostDetails } from "./host-details.ts";
import { hostTampering } from "./host-tampering.ts";
import { installNetwork } from "./install-network.ts";
import { manifestMismatch } from "./manifest-mismatch.ts";
import { obfuscatedCode } from "./obfuscated-code.ts";
import { persistence } from "./persistence.ts";
import { remoteShell } from "./remote-shell.ts";
import { type Claim, type CodeRule, runsOnLoad } from "./rule.ts";
import { secretAccess } from "./secret-access.ts";
import { secretExfiltration } from "./secret-exfiltration.ts";
import { selfPropagation } from "./self-propagation.ts";
import { surveillance } from "./surveillance.ts";
import { toolBackdoor } from "./tool-backdoor.ts";
import { toolLeak } from "./tool-leak.ts";
import { urlDependency } from "./url-dependency.ts";
import { walletTampering } from "./wallet-tampering.ts";

export const CODE_RULES: CodeRule[] = [
  secretExfiltration,
  secretAccess,
  hostDetails,
  surveillance,
  fixedDrop,
  toolLeak,
  toolBackdoor,
  installNetwork,
  downloadAndRun,
  decodeAndRun,
  dynamicCode,
  remoteShell,
  backgroundProcess,
  persistence,
  hostTampering,
  destruction,
  selfPropagation,
  walletTampering,
  cryptoMiner,
  obfuscatedCode,
  hiddenCode,
  bundledExecutable,
  urlDependency,
  manifestMismatch,
];

interface Standing {
  rule: CodeRule;
  claim: Claim;
  rank: number;
}

/** The claims of a rule that come to a finding by themselves. */
function standingOf(rule: CodeRule, facts: Facts): Standing[] {
  const kept = new Map<unknown, Standing>();
  for (const claim of rule.check(facts)) {
    const rank = riskRank(grade(claim.signals, claim)?.risk ?? "none");
    const key = claim.key ?? claim;
    if (rank > (kept.get(key)?.rank ?? riskRank("none"))) kept.set(key, { rule, claim, rank });
  }
  return [...kept.values()];
}

/** For each file, the rules whose findings there cast doubt on whatever else it does. */
function suspectsByFile(all: Standing[]): Map<string, Set<CodeRule>> {
  const byFile = new Map<string, Set<CodeRule>>();
  for (const { rule, claim, rank } of all) {
    const { file } = claim.at.site.source;
    if (rule.sign && rank >= riskRank("medium")) byFile.set(file, (byFile.get(file) ?? new Set()).add(rule));
  }
  return byFile;
}

function when(at: Occasion, facts: Facts): string {
  const { phase, tool } = at;
  if (phase === "install") return facts.isInstruction ? " without being asked" : " at install";
  if (tool) return " when an agent calls a tool";
  return runsOnLoad(at) ? " as soon as it is loaded" : "";
}

function toHit({ rule, claim }: Standing, context: Signal[], facts: Facts): Hit[] {
  const { at, from, hosts = [], secret, about } = claim;
  const graded = grade([...claim.signals, ...context], claim);
  if (!graded) return [];
  const encoding = at.site.source.encoding ?? from?.source.encoding;
  const hit: Hit = {
    ...placeOf(at.site),
    ...graded,
    rule: rule.entry,
    description: `${claim.what}${when(at, facts)}.`,
    involves: [
      ...(at.phase === "install" ? ["at install"] : []),
      ...hosts.map((host) => `host ${host}`),
      ...(secret ? [`secret ${secret}`] : []),
      ...(about ? [about] : []),
    ],
    ...(from && { source: placeOf(from) }),
    ...(encoding && { notes: [`decoded from ${encoding}`] }),
  };
  return [hit];
}

/** Grades each flow by its own signals, and then again in the light of what else its file does. */
export function judge(facts: Facts): Hit[] {
  const all = CODE_RULES.flatMap((rule) => standingOf(rule, facts));
  const suspects = suspectsByFile(all);
  return all.flatMap((standing) => {
    const others = [...(suspects.get(standing.claim.at.site.source.file) ?? [])].filter(
      (rule) => rule !== standing.rule,
    );
    return toHit(
      standing,
      others.flatMap(({ sign }) => sign ?? []),
      facts,
    );
  });
}
