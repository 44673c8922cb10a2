import type {
  Anomaly,
  ArtifactKind,
  CarriedPackage,
  Depth,
  Part,
  RegistryManifest,
  ToolFingerprint,
  Unread,
} from "@cupel/contract";
import type { Analysis } from "@cupel/engine";
import type { ToolFields } from "@cupel/engine/compare";
import type { Traces } from "@cupel/engine/traces";
import type { Failure } from "@cupel/pipeline";

/** The child writes a JSON line here before it starts on a file, so that a crash can be blamed on that file. */
export const PROGRESS_FD = 4;

/**
 * With a young generation this large, most syntax trees die before a collection has to copy them. There is an
 * analyzer for each core, so the collector's helper threads would only add their own cost.
 */
export const SANDBOX_FLAGS = ["--max-old-space-size=1100", "--max-semi-space-size=64", "--single-threaded-gc"];

/** Every input of an analysis but the bytes. */
export interface Circumstances {
  kind: ArtifactKind;
  depth: Depth;
  anomalies: Anomaly[];
  registryManifest?: RegistryManifest;
}

export interface Assignment extends Circumstances {
  parts: Part[];
  /** Whether there are digests to compare TLSH with; computing it is slow. */
  fuzzy: boolean;
  /** Epoch milliseconds at which the rules stop. */
  deadline: number;
  skip?: Map<string, string>;
}

/** What opening an artifact shows, at either depth. */
export interface Inspection {
  targetHash: string;
  multiFile: boolean;
  unread: Unread[];
  traces: Traces;
  carried?: CarriedPackage[];
  toolFingerprint?: ToolFingerprint;
  toolFields?: ToolFields;
  /** The commit that a GitHub archive names. */
  commit?: string;
}

export type ChildMessage =
  | { type: "ready" }
  | { type: "opened"; inspection: Inspection }
  | { type: "finished"; analysis?: Analysis }
  | { type: "refused"; failure: Failure };
