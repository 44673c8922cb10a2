import type { ArtifactKind, Target, TargetType } from "@cupel/contract";
import type { VNode } from "preact";
import { namedTargetIn } from "../pasted.ts";
import { Field } from "./form.tsx";

export const KINDS: Record<ArtifactKind, { name: string; asks: string; example: string }> = {
  npm_package: { name: "npm package", asks: "Package", example: "esbuild@0.28.2" },
  pypi_package: { name: "PyPI package", asks: "Package", example: "requests==2.32.3" },
  github_repo: { name: "GitHub repository", asks: "Repository", example: "owner/repo@main" },
  clawhub_skill: { name: "ClawHub skill", asks: "Skill", example: "owner/slug@1.0.0" },
  mcp_server: { name: "MCP server", asks: "Endpoint", example: "https://mcp.example.com/mcp" },
  mcp_tools: { name: "MCP tool list", asks: "Tools", example: "Paste a tools/list reply" },
  raw_url: { name: "File at a URL", asks: "URL", example: "https://example.com/install.sh" },
  inline: { name: "Pasted code or skill", asks: "Text", example: "Paste a script, or a SKILL.md" },
  archive: { name: "Archive to upload", asks: "A tar, tar.gz or zip", example: "" },
};

export const isPasted = (kind: ArtifactKind): boolean => kind === "inline" || kind === "mcp_tools";

export const targetOf = (type: TargetType, text: string): Target =>
  isPasted(type) ? { type, content: text } : namedTargetIn(text, type);

export function KindPicker<K extends ArtifactKind>({
  kinds,
  value,
  onChange,
}: {
  kinds: K[];
  value: K;
  onChange(kind: K): void;
}): VNode {
  return (
    <label class="field narrow">
      <span>Kind</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as K)}>
        {kinds.map((kind) => (
          <option value={kind}>{KINDS[kind].name}</option>
        ))}
      </select>
    </label>
  );
}

interface TargetFieldProps {
  kind: TargetType;
  label?: string;
  value: string;
  onChange(value: string): void;
}

export const TargetField = ({ kind, label = KINDS[kind].asks, ...rest }: TargetFieldProps): VNode => (
  <Field label={label} placeholder={KINDS[kind].example} rows={isPasted(kind) ? 8 : undefined} {...rest} />
);
