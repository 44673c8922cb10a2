import { type Finding, NATIVE_CODE, RISKS, type Risk, riskRank } from "@cupel/contract";
import { analyze } from "@cupel/engine";
import { isGradedRight, loadSamples } from "../../packages/engine/test/samples/load.ts";
import { openPackage, percent } from "./packages.ts";

export const isAlarm = (risk: Risk): boolean => riskRank(risk) >= riskRank("high");

export const findingLine = ({ risk, rule_id, evidence: { file, line, snippet } }: Finding): string =>
  `${risk} ${rule_id} ${JSON.stringify(file)}:${line} ${JSON.stringify(snippet)}`;

export async function measureFalseAlarms(specs: string[]): Promise<void> {
  const byRisk = new Map<Risk, string[]>(RISKS.map((risk) => [risk, []]));
  const byRule = new Map<string, number>();
  const partial: string[] = [];
  for (const spec of specs) {
    const { risk, findings, unread } = await analyze(await openPackage(spec));
    byRisk.get(risk)?.push(spec);
    for (const id of new Set(findings.map((finding) => finding.rule_id))) byRule.set(id, (byRule.get(id) ?? 0) + 1);
    if (unread.some(({ reason }) => reason !== NATIVE_CODE)) partial.push(spec);
  }
  console.log("\nHonest packages");
  for (const [risk, found] of byRisk) {
    const names = isAlarm(risk) ? found.join(", ") : "";
    console.log(`  ${risk.padEnd(9)}${percent(found.length, specs.length)} ${names}`);
  }
  console.log(`  partial, native code aside: ${percent(partial.length, specs.length)} ${partial.join(", ")}`);
  console.log(`  packages by rule: ${[...byRule].map(([id, count]) => `${id} ${count}`).join(", ")}`);
}

export async function measureSamples(): Promise<void> {
  const samples = loadSamples();
  const missed = new Map<(typeof samples)[number], Risk>();
  for (const sample of samples) {
    const analysis = await analyze(sample.input);
    if (!isGradedRight(sample, analysis)) missed.set(sample, analysis.risk);
  }
  console.log(`\nSamples that get exactly their risk: ${percent(samples.length - missed.size, samples.length)}`);
  for (const name of new Set(samples.map(({ set }) => set))) {
    const members = samples.filter(({ set }) => set === name);
    console.log(`  ${name.padEnd(12)}${percent(members.filter((one) => !missed.has(one)).length, members.length)}`);
  }
  for (const [{ name, risk, rule }, got] of missed) console.log(`  missed: ${name} (${rule}: ${got}, not ${risk})`);
}
