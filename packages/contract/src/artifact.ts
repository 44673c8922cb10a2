// What the stages hand each other: sources make parts, the artifact package makes members, the engine reads them.
import { z } from "zod";
import type { PackageId } from "./identity.ts";

/** How a part's bytes are laid out, which decides how they are opened and hashed. */
export const LAYOUTS = ["file", "npm", "github", "sdist", "wheel", "clawhub", "upload", "mcp"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** One download, upload or pasted text. Only a PyPI release has several. */
export interface Part {
  name: string;
  layout: Layout;
  bytes: Uint8Array;
  /** For `sdist` and `wheel`: the release has other files too, though this may be the only one taken. */
  oneOfSeveral?: boolean;
  /** For `github`: take only this folder, as for a GitHub-backed skill. */
  subdirectory?: string;
  /** For `github`: every file in the commit's tree, which reveals those that the archive hides. */
  expectedPaths?: string[];
}

export interface Member {
  path: string;
  sha256: string;
  size: number;
  /** Null when the file is too large for the rules. */
  bytes: Uint8Array | null;
  /** The bytes of such a file if it is native code, which no rule would read at any size. */
  largeProgram?: Uint8Array;
  /** The decoded text, or null for a binary or oversized file. May be a lazy getter. */
  readonly text: string | null;
  /** The prefix of `path` at which this member's package starts: "" unless in a PyPI file or a nested archive. */
  root: string;
  /** `shadowed` (an earlier duplicate) and `nested` members are analyzed but are not part of `target_hash`. */
  role: "member" | "shadowed" | "nested";
}

/** Another package that comes with an artifact: a copy under `node_modules`, or a pin of its shrinkwrap. */
export interface CarriedPackage extends PackageId {
  file: string;
  how: "bundled" | "pinned" | "fixture";
}

export const ANOMALY_KINDS = ["link_escape", "path_traversal", "duplicate_path", "hub_blocked", "hub_flagged"] as const;

/** Something wrong with an artifact's packaging or listing rather than with its text. Each becomes a finding. */
export const Anomaly = z.object({ kind: z.enum(ANOMALY_KINDS), file: z.string(), detail: z.string() });
export type Anomaly = z.infer<typeof Anomaly>;

const TextByName = z.record(z.string(), z.string()).optional();

/** The fields of the registry's copy of package.json that npm acts on; they may differ from the tarball's. */
export const RegistryManifest = z.object({
  scripts: TextByName,
  dependencies: TextByName,
  optionalDependencies: TextByName,
});
export type RegistryManifest = z.infer<typeof RegistryManifest>;

/** What an artifact does, findings or not: what `compare` sets side by side. Sorted and distinct. */
export const Profile = z.object({
  installHooks: z.array(z.string()),
  hosts: z.array(z.string()),
  secrets: z.array(z.string()),
});
export type Profile = z.infer<typeof Profile>;

/** Lists rather than objects, because tool names and field paths are hostile and may be `__proto__`. */
export const ToolFields = z.object({
  /** Each field is its path and the digest of its value. */
  tools: z.array(z.object({ name: z.string(), fields: z.array(z.tuple([z.string(), z.string()])) })),
  instructions: z.string().optional(),
});
export type ToolFields = z.infer<typeof ToolFields>;
