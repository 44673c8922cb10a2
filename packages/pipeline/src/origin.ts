import type { Origin, ResolvedTarget } from "@cupel/contract";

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
