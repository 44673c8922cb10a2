import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openArtifact } from "../../packages/artifact/src/index.ts";
import type { EngineInput } from "../../packages/engine/src/types.ts";

export interface LabelledFile {
  file: string;
  publisher: string;
  label: "benign" | "borderline" | "flag";
  isSkill: boolean;
  input: EngineInput;
}

async function inputOf(text: string, isSkill: boolean, instructions?: string): Promise<EngineInput> {
  const content = isSkill ? text : JSON.stringify({ ...JSON.parse(text), instructions });
  const part = isSkill ? ({ name: "SKILL.md", layout: "file" } as const) : ({ name: "tools", layout: "mcp" } as const);
  const { members, anomalies } = await openArtifact([{ ...part, bytes: Buffer.from(content) }]);
  return { kind: isSkill ? "inline" : "mcp_tools", members, anomalies };
}

/** The real tool lists, each with its server's instructions, and the real skills. */
export async function labelledFiles(data: string): Promise<LabelledFile[]> {
  const read = (name: string): string => readFileSync(join(data, "benign", name), "utf8");
  const instructions: Record<string, string> = JSON.parse(read("mcp-instructions.json"));
  const files: LabelledFile[] = [];
  for (const row of read("labels.tsv").trim().split("\n").slice(1)) {
    const [file = "", publisher = "", label] = row.split("\t");
    const isSkill = file.startsWith("skills/");
    const input = await inputOf(read(file), isSkill, instructions[file.replace("mcp-tools/", "")]);
    files.push({ file, publisher, label: label as LabelledFile["label"], isSkill, input });
  }
  return files;
}
