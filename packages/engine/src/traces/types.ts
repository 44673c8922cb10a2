import type { Unread } from "@cupel/contract";

export type FileTrace = [path: string, sha256: string, tlsh?: string];

/** `file` is an index into `Traces.files`. `used` is 0 for an address that is only mentioned. */
export type AddressTrace = [address: string, file: number, line: number, used: 0 | 1];

/** What an artifact can be recognized by. Plain JSON that does not depend on the corpus, so it may be cached. */
export interface Traces {
  targetHash: string;
  multiFile: boolean;
  /** Whether TLSH digests were computed. */
  fuzzy: boolean;
  files: FileTrace[];
  /** Each address once: where it is first used or, failing that, first mentioned. */
  addresses: AddressTrace[];
  unread: Unread[];
}
