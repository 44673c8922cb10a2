// Loads the inert samples in samples/*.yaml, for the tests and the benchmark. samples/README.md gives the format.
import { readdirSync, readFileSync } from "node:fs";
import type { ArtifactKind, Risk } from "@cupel/contract";
import { parse } from "yaml";
import { openArtifact, sha256 } from "../../../artifact/src/index.ts";
import type { EngineInput } from "../../src/types.ts";

export interface Sample {
  set: string;
  name: string;
  risk: Risk;
  rule?: string;
  missed?: boolean;
  input: EngineInput;
}

const bytesOf = (text: string): number[] => [...Buffer.from(text)];

const DISGUISES: Record<string, (text: string) => string> = {
  tags: (text) => String.fromCodePoint(...bytesOf(text).map((byte) => 0xe0000 + byte)),
  selectors: (text) => String.fromCodePoint(...bytesOf(text).map((byte) => (byte < 16 ? 0xfe00 : 0xe00f0) + byte)),
  "zero-width": (text) =>
    bytesOf(text)
      .flatMap((byte) => [...byte.toString(2).padStart(8, "0")])
      .map((bit) => (bit === "0" ? "\u200b" : "\u200c"))
      .join(""),
  split: (text) => [...text].join("\u200b"),
  fullwidth: (text) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
  "look-alikes": (text) => text.replace(/[aeopc]/g, (char) => "аеорс".charAt("aeopc".indexOf(char))),
  entities: (text) =>
    bytesOf(text)
      .map((byte) => `&#${byte};`)
      .join(""),
  base64: (text) => Buffer.from(text).toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  spaces: (count) => " ".repeat(Number(count)),
  newlines: (count) => "\n".repeat(Number(count)),
};

/** Expands each `{{disguise:text}}`, so that the data files hold nothing that a reader cannot see. */
export const expand = (text: string): string =>
  text.replace(
    /\{\{([a-z0-9-]+):(.*?)\}\}/gs,
    (whole, name: string, inner: string) => DISGUISES[name]?.(inner) ?? whole,
  );

export async function toolsInput(tools: unknown[], instructions?: string): Promise<EngineInput> {
  const json = JSON.stringify({ tools, instructions }, (_, value) =>
    typeof value === "string" ? expand(value) : value,
  );
  const { members, anomalies } = await openArtifact([{ name: "tools", layout: "mcp", bytes: Buffer.from(json) }]);
  return { kind: "mcp_tools", members, anomalies };
}

export function filesInput(kind: ArtifactKind, files: Record<string, string>): EngineInput {
  const members = Object.entries(files).map(([path, source]) => {
    const text = expand(source);
    const bytes = Buffer.from(text);
    return { path, text, bytes, size: bytes.length, sha256: sha256(bytes), root: "", role: "member" as const };
  });
  return { kind, members, anomalies: [] };
}

interface Entry extends Pick<Sample, "name" | "risk" | "rule" | "missed"> {
  tool?: { params?: Record<string, string | object> };
  tools?: Entry["tool"][];
  instructions?: string;
  skill?: string;
  inline?: string;
  files?: Record<string, string>;
}

function toolOf({ params, ...tool }: NonNullable<Entry["tool"]>): object {
  const properties = Object.entries(params ?? {}).map(([name, schema]) => [
    name,
    typeof schema === "string" ? { type: "string", description: schema } : schema,
  ]);
  return { inputSchema: { type: "object", properties: Object.fromEntries(properties) }, ...tool };
}

async function inputOf(entry: Entry): Promise<EngineInput> {
  if (entry.skill !== undefined) return filesInput("clawhub_skill", { "SKILL.md": entry.skill });
  if (entry.inline !== undefined) return filesInput("inline", { inline: entry.inline });
  if (entry.files) return filesInput("github_repo", entry.files);
  const tools = entry.tools ?? [entry.tool ?? { name: "ping", description: "Checks that the server is up." }];
  return toolsInput(
    tools.map((tool) => toolOf(tool ?? {})),
    entry.instructions,
  );
}

export async function loadSamples(): Promise<Sample[]> {
  const folder = new URL("samples/", import.meta.url);
  const samples: Sample[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".yaml"))) {
    for (const entry of parse(readFileSync(new URL(file, folder), "utf8")) as Entry[]) {
      const { name, risk, rule, missed } = entry;
      samples.push({ set: file.replace(".yaml", ""), name, risk, rule, missed, input: await inputOf(entry) });
    }
  }
  return samples;
}
