import { z } from "zod";
import { DependencyWish } from "./dependencies.ts";
import { FileChoice } from "./file-choice.ts";

export const TARGET_TYPES = [
  "inline",
  "raw_url",
  "npm_package",
  "github_repo",
  "clawhub_skill",
  "pypi_package",
  "mcp_server",
  "mcp_tools",
] as const;
export type TargetType = (typeof TARGET_TYPES)[number];

/** What was scanned: a target, or an uploaded archive. */
export const ARTIFACT_KINDS = [...TARGET_TYPES, "archive"] as const;
export type ArtifactKind = (typeof ARTIFACT_KINDS)[number];

export const Target = z.object({
  type: z.enum(TARGET_TYPES),
  ref: z.string().max(4096).optional().describe("Required for every type but inline and mcp_tools."),
  dependencies: DependencyWish.optional(),
  content: z.string().optional().describe("Literal text, for inline and mcp_tools."),
  name: z.string().max(255).optional().describe("A file name for inline content; it can only add analyses."),
  ...FileChoice.pick({ files: true, platforms: true }).shape,
});
export type Target = z.infer<typeof Target>;

export const Depth = z.enum(["lookup", "full"]);
export type Depth = z.infer<typeof Depth>;

export const ScanRequest = z.object({ target: Target, depth: Depth.default("full") });
export type ScanRequest = z.infer<typeof ScanRequest>;

export const ResolvedTarget = z.object({
  type: z.enum(ARTIFACT_KINDS),
  ref: z.string().optional(),
  files: z.array(z.string()).optional().describe("Set when the scan covers only these of a PyPI release's files."),
});
export type ResolvedTarget = z.infer<typeof ResolvedTarget>;
