// The agent rules: false alarms on real skills and tool lists, the score on inert samples, and growth on hostile text.
import { RISKS, type Risk } from "../packages/contract/src/index.ts";
import { analyze } from "../packages/engine/src/index.ts";
import { analyzeText } from "../packages/engine/src/text/index.ts";
import type { EngineInput } from "../packages/engine/src/types.ts";
import { filesInput, loadSamples, toolsInput } from "../packages/engine/test/text/samples.ts";
import { labelledFiles } from "./text/benign.ts";
import { hostileTexts } from "./text/hostile.ts";

const KiB = 1024;
const SMALL = 64 * KiB;
const GROWTH = 8;

async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function realFiles(data: string): Promise<void> {
  const rows: Record<string, Record<Risk | "files" | "partial", number>> = {};
  const files = await labelledFiles(data);
  for (const { file, label, isSkill, input } of files) {
    const { risk, findings, unread } = await analyze(input);
    const group = `${label} ${isSkill ? "skills" : "tool lists"}`;
    rows[group] ??= { files: 0, none: 0, low: 0, medium: 0, high: 0, critical: 0, partial: 0 };
    rows[group].files++;
    rows[group][risk]++;
    if (unread.length > 0) rows[group].partial++;
    if ((risk === "none") === (label === "flag")) {
      console.log(`${label} ${file}: ${risk} ${[...new Set(findings.map((finding) => finding.rule_id))].join(", ")}`);
    }
  }
  console.table(Object.fromEntries(Object.entries(rows).sort()), ["files", ...RISKS, "partial"]);

  const bytes = files.flatMap(({ input }) => input.members).reduce((sum, member) => sum + member.size, 0);
  const ms = await cpuMs(async () => {
    for (const { input } of files) await analyzeText(input, {});
  });
  console.log(`${(ms / files.length).toFixed(1)} ms of CPU a file, ${(bytes / 1000 / ms).toFixed(2)} MB/s`);
}

async function samples(): Promise<void> {
  const rows: Record<string, { samples: number; exact: number }> = {};
  for (const { set, name, risk, input } of await loadSamples()) {
    const found = (await analyze(input)).risk;
    rows[set] ??= { samples: 0, exact: 0 };
    rows[set].samples++;
    if (found === risk) rows[set].exact++;
    else console.log(`${set}, ${name}: ${found}, labelled ${risk}`);
  }
  console.table(rows);
}

async function hostile(): Promise<void> {
  const placements: Record<string, (text: string) => Promise<EngineInput>> = {
    skill: async (text) => filesInput("clawhub_skill", { "SKILL.md": text }),
    tool: (text) => toolsInput([{ name: "t", inputSchema: { properties: { note: { description: text } } } }]),
  };
  const large = new Map(hostileTexts(SMALL * GROWTH));
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, text] of hostileTexts(SMALL)) {
    rows[name] = {};
    for (const [placement, inputOf] of Object.entries(placements)) {
      const inputs = [await inputOf(text), await inputOf(large.get(name) ?? "")];
      const times: number[] = [];
      for (const input of [inputs[0], ...inputs]) times.push(await cpuMs(() => analyzeText(input as EngineInput, {})));
      const [, before = 0, after = 0] = times;
      rows[name][`${placement}, ms`] = Math.round(after);
      rows[name][`${placement}, growth`] = Number((after / before).toFixed(1));
    }
  }
  console.log(
    `CPU time for ${(SMALL * GROWTH) / KiB} Ki characters, and as a multiple of that for 1/${GROWTH} of them:`,
  );
  console.table(rows);
}

export async function run({ data }: { data: string }): Promise<void> {
  await realFiles(data);
  await samples();
  await hostile();
}
