import type { Origin, Part } from "@cupel/contract";
import type { Allowance, Network, TimeLimit } from "@cupel/http";
import type { FetchContext, SourceSettings } from "./types.ts";

export type Wishes = Omit<FetchContext, "deadline">;

export interface Fetched {
  parts: Part[];
  /** Replaces those fields of the origin. It must not depend on whether reputation was asked for. */
  revealed?: Partial<Origin>;
}

export interface Listing {
  origin: Origin;
  digest?: string;
  fetch(timeLimit: TimeLimit, allowance: Allowance): Promise<Fetched>;
}

/** One target type. `ref` has been through `parseRef`. Deadlines and sharing are not its business. */
export type Source = (ref: string, wishes: Wishes, timeLimit: TimeLimit) => Promise<Listing>;

export type SourceFactory = (settings: SourceSettings, network: Network) => Source;

export const originOf = (fields: Pick<Origin, "target"> & Partial<Origin>): Origin => ({
  publisher: "",
  publisherIds: [],
  notes: [],
  private: false,
  unread: [],
  anomalies: [],
  ...fields,
});

/** A caller's URL as reports may show it: without its query string, which can hold a secret. */
export const urlOrigin = (type: "raw_url" | "mcp_server", url: URL): Origin =>
  originOf({ target: { type, ref: `${url.origin}${url.pathname}` }, publisher: url.hostname });
