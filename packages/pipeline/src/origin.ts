import type { ResolvedTarget } from "@cupel/contract";
import type { Origin } from "@cupel/sources/refs";

/** The origin of something that no upstream described: a paste, an upload, or a fetch that failed. */
export const bareOrigin = (target: ResolvedTarget): Origin => ({
  target,
  publisher: "",
  publisherIds: [],
  notes: [],
  private: false,
  unread: [],
  anomalies: [],
});
