import type { DependencyWish, Origin, Part } from "@cupel/contract";
import type { FileChoice } from "@cupel/contract/file-choice";
import type { NpmRegistry } from "./npm/configuration.ts";

export interface SourceSettings {
  npmRegistry: string;
  /** A bearer token, or `Basic <base64>`. */
  npmToken?: string;
  /** A scope's own registry, where it has one. */
  npmScopes?(scope: string): NpmRegistry | undefined;
  /** May hold a user and a password. */
  pypiUrl: string;
  githubApiUrl: string;
  githubToken?: string;
  clawhubUrl: string;
  /** `host:port` that callers may name although private. */
  egressAllow: string[];
}

export interface FetchContext {
  /** Epoch milliseconds. */
  deadline: number;
  /** Whether the caller may read content that only the operator's upstream tokens reach. */
  allowPrivate: boolean;
  /** Whether to gather reputation notes, which can cost further requests. */
  reputation: boolean;
  choice?: FileChoice;
  dependencies?: DependencyWish;
}

export interface Download {
  parts: Part[];
  /** The origin again, with whatever the download revealed. */
  origin: Origin;
  /**
   * Call this once the parts are stored or dropped. Only a few large downloads may be in memory at once, and this one
   * keeps its place until then, or until the deadline.
   */
  release(): void;
}

export interface Resolution {
  origin: Origin;
  /**
   * Strong digests that `download` verifies and that fix every part's name and bytes, when there are such.
   * Knowing a digest is no right to the content: do not remember one whose download came back `private`.
   */
  digest?: string;
  download(): Promise<Download>;
}

/**
 * Both `resolve` and `download` fail with a `CupelError` of status 422. Where the package is known,
 * `identityOf` still names it, so that a listed package is `malicious` although it cannot be fetched.
 */
export interface Sources {
  resolve(target: { type: string; ref: string }, context: FetchContext): Promise<Resolution>;
}
