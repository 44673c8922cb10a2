import type {
  Anomaly,
  ArtifactKind,
  DeclaredTool,
  Finding,
  Member,
  Profile,
  RegistryManifest,
  Risk,
  RuleEntry,
  ToolFields,
  Unread,
} from "@cupel/contract";

export interface EngineInput {
  kind: ArtifactKind;
  members: Member[];
  anomalies: Anomaly[];
  registryManifest?: RegistryManifest;
  /** What opening the artifact left unread. The analysis takes it into its own list. */
  unread?: Unread[];
}

export interface EngineOptions {
  /** Paths to report as unread, with the reason, because reading them killed an earlier attempt. */
  skip?: ReadonlyMap<string, string>;
  /** Called before any work on a file, so that the caller knows which one to blame for a crash. */
  onFile?: (path: string) => void;
  /** Epoch milliseconds after which the remaining files are reported as unread. */
  deadline?: number;
}

export type { Profile };

export interface Analysis {
  findings: Finding[];
  risk: Risk;
  capabilities: string[];
  unread: Unread[];
  profile: Profile;
  declaredTools?: DeclaredTool[];
  /** Says so when it is an MCP server whose tools could not all be worked out. */
  declaredToolsNote?: string;
  /** The declared tools' texts, as `compare` takes them. */
  toolFields?: ToolFields;
  /** Time or a crash decided part of the result, so it may not repeat and must not be cached. */
  cutShort: boolean;
}

/** `snippet` is the artifact's raw text; it is shortened, masked and made visible when it becomes a finding. */
export interface Place {
  file: string;
  line: number;
  snippet: string;
}

/** One firing of a rule. */
export interface Hit extends Place {
  rule: RuleEntry;
  risk: Exclude<Risk, "none">;
  /** Our own words on this firing, never the artifact's. Defaults to the rule's description. */
  description?: string;
  source?: Place;
  confidence?: Finding["confidence"];
  /** What raised it and what lowered it, in our own words. */
  signals?: string[];
  /** The hosts, secrets and paths that it is about. */
  involves?: string[];
  /** What to do, where the rule's own advice does not fit this firing. */
  advice?: string;
  /** Added to `sanitizer_notes`, such as "decoded from base64". */
  notes?: string[];
}

/** What the code analysis or the text analysis gives; `analyze` merges the two. */
export interface Pass {
  hits: Hit[];
  capabilities: string[];
  unread: Unread[];
  profile: Profile;
  cutShort: boolean;
}

/** A text for an agent, with the line of the source on which it starts. */
export interface SourceText {
  text: string;
  file: string;
  line: number;
}

export interface SourceTool {
  name: string;
  file: string;
  line: number;
  /** The description first, then the title. */
  descriptions: SourceText[];
  /** `values` are defaults, examples and the members of an enum. The name is empty for the schema as a whole. */
  parameters: { name: string; texts: SourceText[]; values: SourceText[] }[];
}

/** What the source of an MCP server will advertise. */
export interface DeclaredServer {
  tools: SourceTool[];
  instructions: SourceText[];
  /** Descriptions whose tool is not known, or is one of a test or an example. */
  looseTexts: SourceText[];
  /** What its handlers return or throw. */
  answers: SourceText[];
  /** The files that register tools which could not be worked out. */
  gaps: string[];
}

/** Code that stands inside other text, such as a fenced block of a skill. */
export interface Snippet {
  language: "javascript" | "python" | "shell" | "powershell";
  text: string;
  file: string;
  /** The line of `file` on which `text` starts. */
  line: number;
  /** True when it runs without being asked for, as a front matter hook does. */
  automatic: boolean;
}
