// Loads the inert samples in this folder. README.md describes their format.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { ArtifactKind, Member, Risk } from "@cupel/contract";
import type { Analysis, EngineInput } from "../../src/types.ts";

export interface Sample {
  /** The data file that it comes from, without `.txt`. */
  set: string;
  name: string;
  risk: Risk;
  /** The rule that must give that risk. For `none`, the rule that it nearly fires. */
  rule: string;
  /** The rules are known to get it wrong. The benchmark counts it against them. */
  missed: boolean;
  input: EngineInput;
}

const KINDS: Record<string, ArtifactKind> = {
  inline: "inline",
  npm: "npm_package",
  pypi: "pypi_package",
  skill: "clawhub_skill",
  github: "github_repo",
};

const MACROS: Record<string, (text: string) => string> = {
  base64: (text) => Buffer.from(text).toString("base64"),
  utf16: (text) => Buffer.from(text, "utf16le").toString("base64"),
  zlib: (text) => deflateSync(text).toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  codes: (text) => [...Buffer.from(text)].join(","),
  reversed: (text) => [...text].reverse().join(""),
  spaces: (count) => " ".repeat(Number(count)),
  char: (code) => String.fromCodePoint(Number.parseInt(code, 16)),
  elf: () => "\x7fELF\x02\x01\x01\0\0\0\0\0",
};

const expand = (text: string): string =>
  text.replace(/«(\w+):?([^»]*)»/g, (_, name: string, argument: string) => {
    const macro = MACROS[name];
    if (!macro) throw new Error(`Unknown macro ${name}`);
    return macro(argument);
  });

export function memberOf(path: string, text: string): Member {
  const bytes = Buffer.from(text);
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  return { path, sha256, size: bytes.length, bytes, text: text.includes("\0") ? null : text, root: "", role: "member" };
}

export const inputOf = (kind: ArtifactKind, files: Record<string, string>): EngineInput => ({
  kind,
  members: Object.entries(files).map(([path, text]) => memberOf(path, text)),
  anomalies: [],
});

function parseSample(set: string, block: string): Sample {
  const [header = "", ...lines] = expand(block).split("\n");
  const [risk, rule = "", kindName = "", name = "", mark] = header.split("|").map((field) => field.trim());
  const kind = KINDS[kindName];
  if (!kind) throw new Error(`Unknown kind in ${set}: ${header}`);
  const [lone = "", ...parts] = `\n${lines.join("\n")}`.split(/\n--- (.+)/);
  const files: Record<string, string> = kind === "inline" && parts.length === 0 ? { inline: lone.slice(1) } : {};
  for (let index = 0; index < parts.length; index += 2) files[parts[index] ?? ""] = parts[index + 1]?.slice(1) ?? "";
  const { "(registry)": registry, ...members } = files;
  const input = { ...inputOf(kind, members), ...(registry && { registryManifest: JSON.parse(registry) }) };
  return { set, name, risk: risk as Risk, rule, missed: mark === "missed", input };
}

export function loadSamples(): Sample[] {
  const folder = new URL(".", import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) => {
      const [, ...blocks] = readFileSync(new URL(file, folder), "utf8").split(/^=== /m);
      return blocks.map((block) => parseSample(file.slice(0, -".txt".length), block));
    });
}

export const isGradedRight = (sample: Sample, { risk, findings }: Analysis): boolean =>
  risk === sample.risk && (risk === "none" || findings.some((one) => one.rule_id === sample.rule && one.risk === risk));
