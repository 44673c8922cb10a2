import { z } from "zod";
import { ECOSYSTEMS } from "./identity.ts";

export const GateRefusal = z.object({
  ecosystem: z.enum(ECOSYSTEMS),
  name: z.string(),
  version: z.string(),
  rule: z.string().describe("The gravest rule that refused it, or `known-malware`, `min-age` or `unchecked`."),
  reason: z.string(),
  times: z.int(),
  first_at: z.string(),
  last_at: z.string(),
  scan_id: z.string().nullable(),
  report_url: z.string().nullable().describe("Takes the same key. Null when no report is stored."),
});
export type GateRefusal = z.infer<typeof GateRefusal>;

export const GateRefusalList = z.object({ refusals: z.array(GateRefusal), next_cursor: z.string().nullable() });
export type GateRefusalList = z.infer<typeof GateRefusalList>;

/** What the gate gives `cupel run` at its start. */
export interface GateRun {
  /** Stands in for the key, at the gate alone, until the run ends. */
  token: string;
  /** The host that npm reads, in a lockfile, as "whichever registry is configured". */
  npm_alias_host: string;
  pypi_index: string;
}

/** Something that the gate did not hand over during a run. */
export interface GateNotice {
  /** `failed`: there was no answer either way, as with a store that is down or a key without credits. */
  kind: "refused" | "left_out" | "failed";
  /** `name@version` or `name==version`. Empty when it is about the whole run. */
  subject: string;
  /** A line for each finding. */
  lines: string[];
  rule?: string;
  report_url?: string;
}
